/** How well each word of one text is matched in another. No trained weight goes into this. */

import distance from 'leven';

/** Each likeness is read through ramps, which rise from 0 to 1 between neighbouring steps. */
const LETTER_STEPS = [0.5, 0.75, 1];
const MEANING_STEPS = [0.1, 0.25, 0.45, 0.8];
const PAIR_STEPS = [0.5, 0.75, 1];
/** The ramps, the share of the word's trigrams that are held, and its best likeness of any kind. */
export const MATCHES = 9;

/** By a word of one text, then by a word of the other. */
export type Grid = number[][];

/** A longer run of letters counts as several words, which bounds the cost of comparing two. */
export const wordsOf = (text: string): string[] =>
  text.toLowerCase().match(/[\p{L}\p{N}]{1,32}/gu) ?? [];

/** The share of letters that need no edit. */
export const letterLikeness = (a: string, b: string): number =>
  1 - distance(a, b) / Math.max(a.length, b.length);

/** Any two words have some letters in common, so only the upper half counts. */
export const speltAlike = (likeness: number): number => Math.max(0, 2 * likeness - 1);

export const best = (values: readonly number[]): number => Math.max(0, ...values);

function trigramsOf(word: string): string[] {
  const padded = ` ${word} `;
  return [...new Set(Array.from({ length: word.length }, (_, at) => padded.slice(at, at + 3)))];
}

function ramps(value: number, steps: readonly number[]): number[] {
  return steps
    .slice(1)
    .map((top, at) => Math.min(1, Math.max(0, (value - steps[at]!) / (top - steps[at]!))));
}

/** `MATCHES` numbers for each of the `own` words. */
export function wordMatches(own: string[], other: string[], letters: Grid, cosines: Grid): Grid {
  const held = new Set(other.flatMap(trigramsOf));
  const either = cosines.map((row, i) =>
    row.map((cosine, j) => Math.max(cosine, speltAlike(letters[i]![j]!))),
  );
  return own.map((word, i) => {
    const withNext = either[i]!.map((it, j) => (it + (either[i + 1]?.[j + 1] ?? 0)) / 2);
    const trigrams = trigramsOf(word);
    return [
      ...ramps(best(letters[i]!), LETTER_STEPS),
      ...ramps(best(cosines[i]!), MEANING_STEPS),
      ...ramps(best(withNext), PAIR_STEPS),
      trigrams.filter((it) => held.has(it)).length / trigrams.length,
      best(either[i]!),
    ];
  });
}
