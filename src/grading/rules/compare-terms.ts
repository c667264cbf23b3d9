/** Compares one term of a key with one of the answer. */

import distance from 'leven';

import { looksLike } from '../../languages/en/spelling.js';
import { hasCue } from '../../languages/index.js';
import { isA } from '../../languages/word-classes.js';
import type { Term } from '../../text/passage.js';
import { compareQuantities, type Quantity } from '../../text/quantity.js';
import { romanValue } from '../../text/roman.js';
import { swapPrefixCase } from '../../text/units.js';
import type { Setting } from '../read/task.js';
import type { Conflict, Match } from '../reasons.js';

/** The last two are real words like the key's; see `WordRelation`. */
export type Relation = Match | Conflict | 'look-alike' | 'homophone';

/** "Bb" and "AaBb": in a genotype the case is the content. */
const GENOTYPE = /^(?:([a-hj-lnp-tw-y])\1){1,3}$/;
/** A name in code. */
const CAMEL_CASE = /^[a-z]{2,}[A-Z]/;
/** "Mb" may be bits, or bytes typed carelessly. */
const BITS = /^[\d., ]*[kKMG]b(?![a-z]{3})/;
/** An acronym or a sequence of bases. */
const ACRONYM = /^([A-Z]{2,5}|[ACGTU]+)$/;

export function isOtherValue(
  relation: Relation | undefined,
): relation is 'wrong-number' | 'wrong-unit' {
  return relation === 'wrong-number' || relation === 'wrong-unit';
}

/** A number, or a Roman numeral. A single letter is one only after a name, as in "Henry V". */
export function quantityOf(term: Term, named: boolean): Quantity | undefined {
  if (term.kind !== 'word') return term.quantity;
  const plain = /^[ivx]+$/.test(term.bare) && (named || term.bare.length > 1);
  const capital = term.bare.length > 2 && term.text === term.text.toUpperCase();
  const value =
    plain || capital || /^(xl|lx|xc)$/.test(term.bare) ? romanValue(term.bare) : undefined;
  return value ? { value, ordinal: false, spelled: false, ambiguous: false } : undefined;
}

/** Neither key nor answer need repeat a unit that the question names. */
function isAskedUnit({ unit }: Quantity, setting: Setting): boolean {
  return setting.askedUnits.some(
    (it) => it.dimension === unit?.dimension && it.factor === unit.factor,
  );
}

function compareNumbers(key: Quantity, given: Quantity, setting: Setting): Relation | undefined {
  const oneHasUnit = !key.unit !== !given.unit;
  if (oneHasUnit && isAskedUnit(key.unit ? key : given, setting)) {
    [key, given] = [
      { ...key, unit: undefined },
      { ...given, unit: undefined },
    ];
  }
  const otherScale = key.unit && given.unit && key.unit.offset !== given.unit.offset;
  // A rise of 10 °C is one of 10 K, so the scales' zeros play no part.
  if (otherScale && (setting.expects.change || hasCue('change', setting.input.answer ?? '')))
    return undefined;
  const result = compareQuantities(key, given, setting.input.tolerance);
  if (result === 'equal') return 'same-number';
  // For the key "2", "120 minutes" may be right.
  const unknownUnit = given.unit && !key.unit && setting.askedUnits.length === 0;
  return result === 'unclear' || unknownUnit ? undefined : result;
}

/** "Simplify 6/8" and "Convert 2 km to metres" ask for a notation, so equal value is not enough. */
function notationCounts(key: Quantity, setting: Setting): boolean {
  return (
    setting.expects.notation ||
    setting.question.terms.some((term) => {
      const quantity = quantityOf(term, false);
      return quantity && compareQuantities(key, quantity) === 'equal';
    })
  );
}

function compareSpelling(
  key: Term,
  given: Term,
  setting: Setting,
  named: boolean,
): Relation | undefined {
  if (key.bare === given.bare) {
    if (setting.expects.spelling) return 'misspelled';
    const isSubject = !named || setting.question.terms.some((term) => term.bare === key.bare);
    if (isA('apostropheCounts', key) && isSubject) return 'different-term';
    const unmarked = (term: Term) => term.lower.replace(/['.^]/g, '');
    return unmarked(key) === unmarked(given) ? 'same-words' : 'accents';
  }
  if (setting.language.areOpposites(key.bare, given.bare)) return 'opposite';
  // HTTPS is not the plural of HTTP.
  if (ACRONYM.test(key.text) && given.text !== `${key.text}s` && !setting.expects.spelling)
    return undefined;
  const relation = setting.language.compareWords(key, given, named);
  if (relation === 'contrast') return 'different-term';
  if (relation === 'look-alike' || relation === 'homophone') return relation;
  if (setting.expects.spelling) {
    if (relation === 'variant') return 'same-words';
    const near = !named && key.bare.length >= 4 && distance(key.bare, given.bare) <= 2;
    return relation || near || looksLike(key.bare, given.bare) ? 'misspelled' : undefined;
  }
  // A word of the question was not mistyped, nor inflected by chance.
  const copied = setting.question.terms.some((term) => term.bare === given.bare);
  if (copied && !setting.asked.has(key.root)) return undefined;
  // Nor is the word that is given for a gap the form that the gap wants.
  if (copied && setting.question.text.includes('__')) return undefined;
  return relation === 'variant' ? 'same-words' : relation;
}

/** For two words that differ in case at most. */
function compareCase(
  key: Term,
  given: Term,
  { input, expects }: Setting,
  named: boolean,
): Relation {
  if (input.expect?.caseSensitive === false) return 'exact-match';
  if (swapPrefixCase(key.text) === given.text) return 'wrong-case';
  const mixed = (term: Term) => /[a-z][A-Z]|[A-Z][a-z]/.test(term.text);
  // "Co" is cobalt and "CO" is carbon monoxide; "co" only shows that no capitals were typed.
  const symbol = expects.symbol && !named && key.text.length < 3 && given.text !== key.lower;
  const genotype = GENOTYPE.test(key.lower);
  const counts =
    expects.caseSensitive ||
    symbol ||
    CAMEL_CASE.test(key.text) ||
    (genotype && (mixed(key) || mixed(given)));
  // "bB" is the genotype "Bb".
  const letters = (term: Term) => (genotype ? [...term.text].sort().join('') : term.text);
  return counts && letters(key) !== letters(given) ? 'wrong-case' : 'exact-match';
}

/**
 * `undefined` where the terms are unrelated, or where only the model can tell.
 *
 * @param named Another word stands before them in the key, as in "Henry VIII".
 */
export function compareTerms(
  key: Term,
  given: Term,
  setting: Setting,
  named = false,
): Relation | undefined {
  if (BITS.test(key.text) !== BITS.test(given.text)) return undefined;
  if (key.kind === 'word' && key.lower === given.lower)
    return compareCase(key, given, setting, named);
  if (key.text === given.text) return 'exact-match';
  const [a, b] = [quantityOf(key, named), quantityOf(given, named)];
  if (a && b) {
    const relation = compareNumbers(a, b, setting);
    // Calculators show 9,806 as 9.806.
    const marks = (term: Term) => term.lower.replace(',', '.');
    if (
      setting.language.mixesDecimalMarks &&
      relation !== 'same-number' &&
      marks(key) === marks(given)
    )
      return undefined;
    if (relation !== 'same-number') return relation;
    if (key.lower === given.lower) return 'exact-match';
    // Alone, "second" is not 2.
    if (a.ordinal !== b.ordinal && !named && (a.spelled || b.spelled)) return undefined;
    if (setting.expects.spelling && (a.spelled || b.spelled)) return undefined;
    const digits = (term: Term) =>
      term.lower.replace(/(?<=\d)[, ](?=\d{3})/g, '').match(/^[-\d./ ]*\d/)?.[0];
    const sameNotation = digits(key) !== undefined && digits(key) === digits(given);
    const withinTolerance =
      setting.input.tolerance !== undefined &&
      a.value !== b.value &&
      a.unit?.factor === b.unit?.factor;
    return sameNotation || withinTolerance || !notationCounts(a, setting) ? relation : undefined;
  }
  if (key.kind === 'word' && given.kind === 'word')
    return compareSpelling(key, given, setting, named);
  return key.bare === given.bare ? 'same-words' : undefined;
}
