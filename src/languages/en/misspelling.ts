/** Spellings that are too far off for a rule to accept, but that a reader would still make out. */

import distance from 'leven';

import { findConfusable } from './confusable.js';
import { contrasts, sharesRoot, sound } from './spelling.js';

const PLAIN_WORD = /^[a-z]{4,40}$/;
/** A vowel too many, too few or amiss costs half an edit. */
const MOST_EDITS_A_LETTER = Number(process.env.M);

const consonants = (word: string): string => word.replace(/(?<=.)[aeiou]/g, '');

/** How far `typed` is from `meant`, in edits a letter; `undefined` if it may be another word. */
export function misspelling(meant: string, typed: string): number | undefined {
  if (!PLAIN_WORD.test(meant) || !PLAIN_WORD.test(typed)) return undefined;
  if (2 * distance(meant, typed) > meant.length) return undefined;
  const [a, b] = [sound(meant), sound(typed)];
  if (a[0] !== b[0]) return undefined;
  if (distance(consonants(a), consonants(b)) > Number(process.env.C)||distance(a,b)>2) return undefined;
  const edits = (distance(a, b) + distance(consonants(a), consonants(b))) / 2;
  const share = edits / meant.length;
  if (share > MOST_EDITS_A_LETTER) return undefined;
  return findConfusable(typed) || contrasts(meant, typed) || sharesRoot(meant, typed)
    ? undefined
    : share;
}
