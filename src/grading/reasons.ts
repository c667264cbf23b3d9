/** The codes in `Grade.reasons`. `docs/grading.md` explains each. */

/** Ways to match a key, closest first. */
export const MATCHES = [
  'exact-match',
  'key-form',
  'same-words',
  'same-number',
  'accents',
  'inflection',
  'typo',
  'reordered-list',
] as const;

export type Match = (typeof MATCHES)[number];

/** Ways to differ from a key. */
export type Conflict =
  | 'different-term'
  | 'opposite'
  | 'wrong-number'
  | 'wrong-unit'
  | 'wrong-case'
  | 'misspelled'
  | 'negated'
  | 'swapped'
  | 'incomplete-list'
  | 'several-guesses';

export type Reason =
  | Match
  | Conflict
  | 'blank'
  | 'too-long'
  | 'no-attempt'
  | 'repeats-question'
  | 'remark-only'
  | 'word-heap'
  | 'scrambled'
  | 'retracted'
  | 'addresses-marker'
  | 'unsupported-language'
  | 'other-numbers'
  | 'read-in-windows'
  | 'context'
  | 'domain'
  | 'marked-answer'
  | 'stale-domain'
  | 'part-credit'
  | 'known-wrong-answer'
  | 'conflicting-references'
  | 'criterion-missing'
  | 'criterion-contradicted'
  | 'missing-keyword'
  | 'forbidden-keyword';

export function isMatch(reason: Reason | undefined): reason is Match {
  return MATCHES.includes(reason as Match);
}
