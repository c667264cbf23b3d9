/** The words around a value: whether they only frame it, as "I think it ended in" does. */

import { hasPhrase } from '../../languages/index.js';
import { isA, isContent, isFunctionWord, isNegation } from '../../languages/word-classes.js';
import type { Range } from '../../text/clean-text.js';
import type { Passage, Term } from '../../text/passage.js';
import type { Setting } from '../read/task.js';
import type { Found } from './kind.js';
import { isListed } from './words.js';

/** Other signs, such as "≈" or an emoji, change no value. */
const OPERATOR = /[-+*/×÷^<>≤≥≠±%:√|!£$€]/;

export function termsOutside(terms: readonly Term[], ranges: readonly Range[]): Term[] {
  return terms.filter(
    (term) => !ranges.some((range) => range.start <= term.start && term.end <= range.end),
  );
}

/** A word with a meaning that neither the question has nor any answer might. */
export function isOwnWord(term: Term, setting: Setting): boolean {
  const idle = isA('idle', term) || isA('hedge', term) || isListed('filler', term, setting);
  return isContent(term) && !idle && !setting.asked.has(term.root);
}

/** Whether a term beside the values denies them or makes others of them: "not", "before", "+". */
function alters(term: Term, values: readonly Range[], setting: Setting): boolean {
  if (term.kind === 'symbol') return OPERATOR.test(term.text);
  if (term.kind === 'number') return !isA('looseNumber', term) && !setting.asked.has(term.root);
  // The "i" of "2i" is no pronoun, and the end of "Earth-Sun" no negative product.
  const touches = values.some(({ start, end }) => end === term.start || start === term.end);
  if (isNegation(term) || touches) return true;
  // The other guess is one that the reader doesn't know.
  if (term.gloss === 'or') return values.length === 1;
  if (term.gloss === 'and') return values.length === 1 && term.start === values[0]!.end + 1;
  // To "How much more…?", "£3 more" is £3, but "more than £3" is not.
  const leads = values.some(({ start }) => start > term.start && start - term.end <= 1);
  return isListed('shift', term, setting) && (leads || !setting.asked.has(term.root));
}

/**
 * Whether a word of the learner's own stands where it may relate a value to another, and not just
 * give it: "a factor of 56", "56 is too big", "oxygen, CO2".
 */
function mayRelate(
  terms: readonly Term[],
  value: Range,
  isName: boolean,
  setting: Setting,
): boolean {
  const isOwn = (term?: Term) => term?.kind === 'word' && isOwnWord(term, setting);
  const before = terms.filter((term) => term.end <= value.start);
  const after = terms.filter((term) => term.start >= value.end);
  // Before a name, the question's words do too: "the teacher of Socrates".
  const relates = (term?: Term) => isOwn(term) || (isName && term !== undefined && isContent(term));
  const opensClause = terms[before.length]?.pause;
  return (
    (isA('relating', before.at(-1)) && relates(before.at(-2))) ||
    (isA('copula', after[0]) && isOwn(after[1])) ||
    (Boolean(opensClause) && before.length === 1 && isOwn(before[0]))
  );
}

/** Whether the terms give the values, with no more than so many words of their own. */
export function onlyFrames(
  terms: readonly Term[],
  values: readonly Range[],
  ownWords: number,
  setting: Setting,
): boolean {
  const around = termsOutside(terms, values);
  return (
    !around.some((term) => alters(term, values, setting)) &&
    !values.some((value) => mayRelate(terms, value, ownWords === 0, setting)) &&
    around.filter((term) => isOwnWord(term, setting)).length <= ownWords
  );
}

/**
 * Whether words of the learner's own may change what is claimed. A verb before the value seldom
 * does ("it leaves at 7"); another subject, or a word after it, may: "a pentagon has 6", "5 km longer".
 */
export function mayQualify(
  terms: readonly Term[],
  values: readonly Range[],
  setting: Setting,
): boolean {
  const around = termsOutside(terms, values);
  const isVerb = (term: Term, before?: Term) =>
    term.end <= values.at(-1)!.start &&
    before !== undefined &&
    !term.pause &&
    !/^(an?|the)$/.test(before.gloss) &&
    !isListed('turning', term, setting);
  const names = (term: Term) =>
    term.end <= values[0]!.start
      ? hasPhrase('quantity', term.bare)
      : isListed('measuring', term, setting);
  return around.some(
    (term, at) => isOwnWord(term, setting) && !isVerb(term, around[at - 1]) && !names(term),
  );
}

/** The value that a key is: its only one, with no word beside it that an answer would need too. */
export function soleValue<Value>(
  key: Passage,
  found: readonly Found<Value>[],
  setting: Setting,
): Value | undefined {
  const [only, second] = found;
  if (!only || second) return undefined;
  const { question, asked } = setting;
  // The question's words are given, unless it offers a choice of them or the value is given too.
  const mayEcho =
    !question.terms.some((term) => isA('offering', term)) &&
    !question.text.includes(key.text.slice(only.start, only.end));
  // After the value, a word may be the answer's other half: "100% red".
  const counts = question.terms.some((term) => /^(many|much)$/.test(term.gloss));
  const isIdle = (term: Term): boolean =>
    term.kind === 'word' &&
    !alters(term, found, setting) &&
    !isA('connective', term) &&
    (isFunctionWord(term) ||
      isListed('filler', term, setting) ||
      (mayEcho && asked.has(term.root) && (counts || term.end <= only.start)));
  return termsOutside(key.terms, found).every(isIdle) ? only.value : undefined;
}
