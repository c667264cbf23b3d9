/** Measures how much of one text another borrows. */

import type { Term } from '../../text/passage.js';

export const wordsOf = (terms: readonly Term[]): string[] => terms.map((term) => term.bare);
export const pairsOf = (terms: readonly Term[]): string[] =>
  terms.slice(1).map((term, at) => `${terms[at]!.bare} ${term.bare}`);

export function shareIn(items: string[], pool: string[]): number {
  const known = new Set(pool);
  return items.filter((item) => known.has(item)).length / Math.max(1, items.length);
}

/** Below this many terms a key is no sentence, and a list of key words can be a fair answer. */
export const SENTENCE_TERMS = 7;
/** A shuffle keeps at most this share of the key's neighbouring pairs. */
export const SHUFFLE_PAIRS = 0.3;
