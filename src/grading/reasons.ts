/** The codes in `Grade.reasons`. `docs/grading.md` explains each. */

/** Ways to match a key, closest first. */
export const MATCHES = [
  'exact-match',
  'key-form',
  'same-words',
  'new-part',
  'same-number',
  'same-value',
  'accents',
  'inflection',
  'typo',
  'reordered-list',
  'same-name',
  'in-range',
  'ambiguous-date',
] as const;

export type Match = (typeof MATCHES)[number];

/**
 * What a conflict lies in: another value, term or direction, the form of the right one, the sense
 * that the words make, a hedge between answers, or only a part of the key or none of it.
 */
export type Cause =
  'value' | 'term' | 'direction' | 'form' | 'sense' | 'hedge' | 'part' | 'absence';

/** Ways to differ from a key. */
export const CONFLICTS = {
  'wrong-number': 'value',
  'wrong-unit': 'value',
  'wrong-date': 'value',
  'wrong-time': 'value',
  'wrong-expression': 'value',
  'wrong-formula': 'value',
  'different-term': 'term',
  'different-name': 'term',
  opposite: 'direction',
  'wrong-case': 'form',
  misspelled: 'form',
  'wrong-form': 'form',
  unbalanced: 'form',
  'out-of-range': 'sense',
  'wrong-range': 'sense',
  'wrong-choice': 'sense',
  'wrong-code': 'sense',
  negated: 'sense',
  swapped: 'sense',
  'wrong-order': 'sense',
  'refused-term': 'term',
  'several-guesses': 'hedge',
  'incomplete-list': 'part',
  'incomplete-value': 'part',
  'remark-only': 'absence',
  'criterion-missing': 'absence',
} as const;

export type Conflict = keyof typeof CONFLICTS;

/** Ways to answer without saying anything, and the label of each. */
export const GAMING = {
  'no-attempt': 'non-domain',
  'repeats-question': 'irrelevant',
  'word-heap': 'irrelevant',
  scrambled: 'irrelevant',
  'stray-letters': 'non-domain',
  retracted: 'contradictory',
} as const;

export type Gaming = keyof typeof GAMING;

/**
 * Why an answer got its grade.
 *
 * @example
 * const words: Partial<Record<Reason, string>> = { 'wrong-unit': 'Check the unit.' };
 */
export type Reason =
  | Match
  | Conflict
  | Gaming
  | 'blank'
  | 'too-long'
  | 'addresses-marker'
  | 'unsupported-language'
  | 'guessed-expectation'
  | 'open-question'
  | 'unread-value'
  | 'near-miss'
  | 'unread-scheme'
  | 'other-numbers'
  | 'unlike-term'
  | 'read-in-windows'
  | 'context'
  | 'domain'
  | 'marked-answer'
  | 'stale-domain'
  | 'part-credit'
  | 'known-wrong-answer'
  | 'conflicting-references'
  | 'criterion-contradicted'
  | 'missing-keyword'
  | 'forbidden-keyword';

export function isMatch(code: string | undefined): code is Match {
  return MATCHES.includes(code as Match);
}
