/**
 * Knows the English words and names that have a look-alike, which is all that it takes to tell
 * a typo from another term. They are stored as a Golomb-coded set: sorted hashes, whose gaps are
 * Rice-coded. It never misses a stored word, and takes about 1 in 2^LOW_BITS others for one.
 */

import { COUNT, GAPS, LOW_BITS } from './confusable-data.js';
import { filterForm, RARE, wordHash } from './word-hash.js';

let hashes: Set<number> | undefined;

function decode(): Set<number> {
  const bytes = atob(GAPS);
  let at = 0;
  const nextBit = () => (bytes.charCodeAt(at >> 3) >> (7 - (at++ & 7))) & 1;
  const all = new Set<number>();
  for (let hash = 0, left = COUNT; left > 0; left--) {
    let gap = 0;
    while (nextBit()) gap++;
    for (let bit = 0; bit < LOW_BITS; bit++) gap = gap * 2 + nextBit();
    all.add((hash += gap));
  }
  return all;
}

/** How well known a lower-case word is, if it is a real one that is spelled much like another. */
export function findConfusable(word: string): 'common' | 'rare' | undefined {
  hashes ??= decode();
  const form = filterForm(word);
  if (hashes.has(wordHash(form, COUNT << LOW_BITS))) return 'common';
  return hashes.has(wordHash(form + RARE, COUNT << LOW_BITS)) ? 'rare' : undefined;
}
