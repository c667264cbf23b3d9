/** One number, with or without a unit: "3/4", "36 cm²", "v = 20 m/s". `text/quantity.ts` reads it. */

import { isContent } from '../../languages/word-classes.js';
import type { Passage, Term } from '../../text/passage.js';
import { compareQuantities } from '../../text/quantity.js';
import { conflict, match, type Finding } from '../finding.js';
import type { Setting } from '../read/task.js';
import { isMatch } from '../reasons.js';
import { compareTerms, isOtherValue, quantityOf } from '../rules/compare-terms.js';
import { isOwnWord, soleValue } from './frame.js';
import type { Found, Kind } from './kind.js';
import { isListed } from './words.js';

interface Given {
  term: Term;
  /** The word after it may make another number of it: "3 pairs", "one of them". */
  counts: boolean;
  /** It is given as an estimate. */
  rough: boolean;
}

/** An estimate may be off by this share. */
const ROUGHLY = 0.05;

function findNumbers({ terms }: Passage, setting: Setting): Found<Given>[] {
  return terms.flatMap((term, at) => {
    const quantity = quantityOf(term, false);
    if (!quantity) return [];
    const next = terms[at + 1];
    const runsOn = next !== undefined && next.kind === 'word' && !next.pause && next.gloss !== 'or';
    const isLoose = quantity.spelled && quantity.value <= 2 && !quantity.unit && terms.length > 4;
    // After "degrees", a word that is not known may be the scale.
    const isOpen = !quantity.unit || quantity.unit.dimension === '°';
    const counts =
      (runsOn && isOpen && isOwnWord(next, setting)) ||
      (quantity.spelled && !quantity.unit && runsOn && !isContent(next)) ||
      (isLoose && !runsOn);
    // The "v =" of "v = 20 m/s" only names it.
    const [label, sign] = [terms[at - 2], terms[at - 1]];
    const named = at === 2 && sign!.text === '=' && label!.kind === 'word';
    const rough = sign !== undefined && isListed('roughly', sign, setting);
    return {
      start: named ? label!.start : term.start,
      end: term.end,
      value: { term, counts, rough },
    };
  });
}

/** The same value in another notation, where the question may be about that: "Simplify 6/8". */
function judgeNotation(key: Term, given: Term, { question, asked }: Setting): Finding | undefined {
  const isEqual = ({ quantity }: Term) =>
    quantity && compareQuantities(key.quantity!, quantity) === 'equal';
  if (!isEqual(given) || given.quantity!.spelled || asked.has(given.root)) return undefined;
  const converts = question.terms.some(
    (term) => isEqual(term) && term.root !== key.root && !term.quantity!.spelled,
  );
  return converts ? conflict('wrong-form', { unsure: true }) : undefined;
}

export const NUMBER: Kind<Term, Given> = {
  name: 'number',
  read(key, setting, stated) {
    const { term } = soleValue(key, findNumbers(key, setting), setting) ?? {};
    // Alone, "second" may be a unit and "MIX" a word.
    const isWord = !term?.quantity || (term.quantity.spelled && term.quantity.ordinal);
    return stated || !isWord ? term : undefined;
  },
  find: (text, _, setting) => findNumbers(text, setting),
  compare(key, { term, counts, rough }, setting) {
    // "Every second" is half.
    const ranks = term.quantity?.spelled && term.quantity.ordinal && !key.quantity?.ordinal;
    if (counts || ranks) return undefined;
    const relation = compareTerms(key, term, setting);
    if (isMatch(relation)) return match('same-number');
    // "About 80%" does not deny 78%.
    const isNear =
      Math.abs(Number(term.quantity?.value) / Number(key.quantity?.value) - 1) <= ROUGHLY;
    if (isOtherValue(relation)) return conflict(relation, { unsure: rough && isNear });
    return key.quantity && judgeNotation(key, term, setting);
  },
};
