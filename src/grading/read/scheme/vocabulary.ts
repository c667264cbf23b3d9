/**
 * The scheme words of all languages together. A scheme is too short to show its language, and
 * teachers mix them: "Wien (1 mark)".
 */

import { LANGUAGES } from '../../../languages/index.js';
import type { SchemeWords } from '../../../languages/scheme-words.js';

type Phrase = keyof SchemeWords['phrases'];

let all: SchemeWords[] | undefined;

export const vocabularies = (): SchemeWords[] =>
  (all ??= LANGUAGES.flatMap((language) => language.schemeWords?.() ?? []));

/** The first match that is not empty, in any language. */
export function findPhrase(phrase: Phrase, text: string): RegExpExecArray | undefined {
  for (const { phrases } of vocabularies()) {
    const match = phrases[phrase].exec(text);
    if (match?.[0]) return match;
  }
  return undefined;
}

export const holds = (phrase: Phrase, text: string): boolean =>
  findPhrase(phrase, text) !== undefined;

export function withoutPhrase(phrase: Phrase, text: string): string {
  const match = findPhrase(phrase, text);
  return match ? text.slice(0, match.index) + text.slice(match.index + match[0].length) : text;
}

/** A pattern's source that matches the phrase in any language. */
export const sourceOf = (phrase: Phrase): string =>
  vocabularies()
    .map(({ phrases }) => phrases[phrase].source)
    .join('|');

/** "2", "0,5", "1/2", "two". */
export function numberOf(text: string): number {
  const lower = text.toLowerCase();
  const word = vocabularies().find(({ numbers }) => Object.hasOwn(numbers, lower));
  return word?.numbers[lower] ?? Number(text.replace(',', '.').replace(/ ?1\/2/, '.5'));
}

/** The number that a phrase captures. */
export function numberIn(phrase: Phrase, text: string): number | undefined {
  const written = findPhrase(phrase, text)?.slice(1).find(Boolean);
  return written === undefined ? undefined : numberOf(written);
}

export const wordCount = (text: string): number => text.match(/[^ \n]+/g)?.length ?? 0;

/** Without the punctuation that joined it to its neighbours. A minus stays with its number. */
export function trimmed(text: string): string {
  let [start, end] = [0, text.length];
  const isSign = (at: number) => /^[-+.]\d|^-\p{L}/u.test(text.slice(at, at + 2));
  while (start < end && /[-\s,.:;+=&—→>/]/.test(text[start]!) && !isSign(start)) start++;
  const isCharge = (at: number) => /^[^\s][-+]/.test(text.slice(at - 1, at + 1));
  while (end > start && /[-\s,.:;+=&—→/]/.test(text[end - 1]!) && !isCharge(end - 1)) end--;
  return text.slice(start, end);
}

/** How many of the first text's longer words the second has too, by their first five letters. */
export function sharedWords(a: string, b: string): number {
  const stems = (text: string) =>
    new Set(
      text
        .toLowerCase()
        .match(/[\p{L}\d]{4,}/gu)
        ?.map((word) => word.slice(0, 5)),
    );
  const other = stems(b);
  return [...stems(a)].filter((stem) => other.has(stem)).length;
}
