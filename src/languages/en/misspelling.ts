/** Spellings that are too far off for a rule to accept, but that a reader would still make out. */

import distance from 'leven';

import { findConfusable } from './confusable.js';
import { contrasts, sharesRoot, sound } from './spelling.js';

const PLAIN_WORD = /^[a-z]{4,40}$/;
const MOST_EDITS = 2;
/** A vowel too many, too few or amiss counts half. */
const MOST_EDITS_A_LETTER = 0.2;

const consonants = (word: string): string => word.replace(/(?<=.)[aeiou]/g, '');

/** Whether `typed` sounds nearly like `meant`, and is not known to be another word. */
export function mayMisspell(meant: string, typed: string): boolean {
  if (!PLAIN_WORD.test(meant) || !PLAIN_WORD.test(typed)) return false;
  // Most pairs of words end here, before the costly tests.
  if (2 * distance(meant, typed) > meant.length) return false;
  const [a, b] = [sound(meant), sound(typed)];
  const [edits, ofConsonants] = [distance(a, b), distance(consonants(a), consonants(b))];
  if (a[0] !== b[0] || edits > MOST_EDITS || ofConsonants > 1) return false;
  if ((edits + ofConsonants) / 2 > MOST_EDITS_A_LETTER * meant.length) return false;
  return !findConfusable(typed) && !contrasts(meant, typed) && !sharesRoot(meant, typed);
}
