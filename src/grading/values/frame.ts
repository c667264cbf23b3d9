/** The words around a value: whether they only frame it, as "I think it ended in" does. */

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
  if (isNegation(term)) return true;
  // The other guess is one that the reader doesn't know.
  if (term.gloss === 'or') return values.length === 1;
  if (term.gloss === 'and') return values.length === 1 && term.start === values[0]!.end + 1;
  // To "How much more…?", "£3 more" is £3, but "more than £3" is not.
  const leads = values.some(({ start }) => start > term.start && start - term.end <= 1);
  return isListed('shift', term, setting) && (leads || !setting.asked.has(term.root));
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
    around.filter((term) => isOwnWord(term, setting)).length <= ownWords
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
  const isIdle = (term: Term): boolean =>
    term.kind === 'word' &&
    !alters(term, found, setting) &&
    !isA('connective', term) &&
    (isFunctionWord(term) ||
      isListed('filler', term, setting) ||
      (mayEcho && asked.has(term.root)));
  return termsOutside(key.terms, found).every(isIdle) ? only.value : undefined;
}
