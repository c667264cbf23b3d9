/** True or false, yes or no. The answer's first verdict counts, whatever reason follows it. */

import { valueWords } from '../../languages/index.js';
import { isA, isContent, isFunctionWord, isNegation } from '../../languages/word-classes.js';
import type { Passage, Term } from '../../text/passage.js';
import { conflict, match } from '../finding.js';
import type { Setting } from '../read/task.js';
import { isOwnWord } from './frame.js';
import type { Found, Kind } from './kind.js';
import { hasCue, isListed, matchAt } from './words.js';

interface Truth {
  value: boolean;
  family: 'true' | 'yes';
}

/** "I would say that it is" is as long as a lead gets. */
const MAX_LEAD = 7;
const SIGNS: Record<string, boolean> = {
  '✓': true,
  '✔': true,
  '✅': true,
  '✗': false,
  '✘': false,
  '❌': false,
};

function truthAt({ text }: Passage, term: Term, { language }: Setting): Found<Truth> | undefined {
  const { start } = term;
  const signed = SIGNS[term.text[0]!];
  if (signed !== undefined)
    return { start, end: term.end, value: { value: signed, family: 'true' } };
  for (const { pattern, value, family } of valueWords(language).flatMap((it) => it.truth)) {
    const found = matchAt(pattern, text, start);
    if (found) return { start, end: start + found[0].length, value: { value, family } };
  }
  return undefined;
}

function findTruths(passage: Passage, setting: Setting): Found<Truth>[] {
  const found: Found<Truth>[] = [];
  for (const term of passage.terms) {
    const truth =
      term.start < (found.at(-1)?.end ?? 0) ? undefined : truthAt(passage, term, setting);
    if (truth) found.push(truth);
  }
  return found;
}

/** Whether terms that only restate the question agree with it; `undefined` if they say more. */
function restated(terms: readonly Term[], setting: Setting): boolean | undefined {
  const { question } = setting;
  const places = terms
    .filter(isContent)
    .map((term) => question.terms.findIndex((it) => it.root === term.root));
  const echoes = places.every((place, at) => place > (places[at - 1] ?? -1));
  if (terms.length < 2 || !question.text || !echoes || !setting.language.hasGrammar)
    return undefined;
  return terms.some(isNegation) === question.terms.some(isNegation);
}

export const BOOLEAN: Kind<Truth> = {
  name: 'boolean',
  read(key, setting, stated) {
    const [first] = key.terms;
    const truth = first && truthAt(key, first, setting);
    if (!truth || key.terms.at(-1)!.end > truth.end) return undefined;
    if (stated) return truth.value;
    // "F" is also fluorine, "NO" a gas, "right" a side and "True" a keyword.
    const unclear = first.text.length === 1 || /^(NO|right|wrong|ne|jo)$/i.test(first.text);
    const plain = /^(No|no)$/.test(first.text) && !hasCue('chemistry', setting);
    if (/^(right|ne|jo)$/.test(first.lower) || setting.expects.spelling) return undefined;
    return unclear && !plain && hasCue('wh', setting) ? undefined : truth.value;
  },
  find(text, _, setting) {
    const found = findTruths(text, setting);
    const [first] = found;
    if (!first) return [];
    const lead = text.terms.filter((term) => term.end <= first.start);
    const rest = text.terms.filter((term) => term.start >= first.end);
    const isLead = (term: Term) =>
      !isNegation(term) &&
      !isA('connective', term) &&
      (isFunctionWord(term) ||
        !isOwnWord(term, setting) ||
        /^(say|statement|claim|aussage)$/.test(term.bare));
    if (lead.length > MAX_LEAD || !lead.every(isLead)) return [];
    const rival = found.find(({ value }) => value.value !== first.value.value);
    if (rival) return [first, rival];
    // "True north" and "yes, but only if…" give no plain verdict.
    const [next] = rest;
    const runsOn =
      next &&
      !next.pause &&
      next.kind === 'word' &&
      (isOwnWord(next, setting) || /^(is|to)$/.test(next.gloss));
    const wavers =
      next && (isA('hedge', next) || isListed('shift', next, setting) || next.gloss === 'but');
    // Nor does "yes, it isn't".
    const takesBack =
      rest.some((term) => isA('retracting', term)) ||
      restated(rest, setting) === !first.value.value;
    return runsOn || wavers || takesBack ? [] : [{ ...first, start: 0, end: text.text.length }];
  },
  compare(key, given, setting) {
    // To "Sound can't cross a vacuum", a "no" may agree.
    const unsure = key.family !== given.family && setting.question.terms.some(isNegation);
    if (key.value !== given.value) return conflict('wrong-choice', { unsure });
    // In code, "yes" is not True.
    return setting.expects.caseSensitive ? undefined : match('same-value', { unsure });
  },
};
