/** What a grader that compares strings would say. */

export const wordsOf = (text: string): string[] =>
  text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

function trigrams(text: string): Set<string> {
  const padded = ` ${wordsOf(text).join(' ')} `;
  return new Set(Array.from({ length: padded.length - 2 }, (_, i) => padded.slice(i, i + 3)));
}

function countTrigrams(reference: string, answer: string) {
  const [wanted, given] = [trigrams(reference), trigrams(answer)];
  const shared = [...wanted].filter((it) => given.has(it)).length;
  return { shared, wanted: wanted.size, given: given.size };
}

/** Dice's coefficient on letter trigrams. */
export function overlap(reference: string, answer: string): number {
  const { shared, wanted, given } = countTrigrams(reference, answer);
  return (2 * shared) / Math.max(1, wanted + given);
}

/** The share of the reference's letter trigrams that the answer has too. */
export function coverage(reference: string, answer: string): number {
  const { shared, wanted } = countTrigrams(reference, answer);
  return shared / Math.max(1, wanted);
}

/** The best that `figure` gets at any threshold. Choosing it on the set itself flatters the baseline. */
export function atBestThreshold(values: number[], figure: (accepted: boolean[]) => number): number {
  const thresholds = Array.from({ length: 50 }, (_, i) => (i + 1) / 50);
  return Math.max(...thresholds.map((least) => figure(values.map((it) => it >= least))));
}
