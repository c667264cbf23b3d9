/** The first step of help: what kind of fault an answer has. */

import type { Conflict, Gaming } from '../grading/reasons.js';
import type { Grade, Reason } from '../index.js';
import type { Strings } from './strings.js';

type Text = keyof Strings;

/** The most telling first. Every conflict has a line, so that a new one can't be forgotten. */
const BY_REASON = {
  'too-long': 'faultLength',
  'unsupported-language': 'faultLanguage',
  'no-attempt': 'non-domain',
  'stray-letters': 'non-domain',
  'several-guesses': 'faultGuesses',
  retracted: 'faultGuesses',
  'repeats-question': 'faultSentence',
  'word-heap': 'faultSentence',
  scrambled: 'faultSentence',
  'wrong-unit': 'faultUnit',
  misspelled: 'faultSpelling',
  'wrong-case': 'faultCapitals',
  'wrong-order': 'faultOrder',
  'wrong-form': 'faultForm',
  unbalanced: 'faultBalance',
  'wrong-number': 'faultValue',
  'out-of-range': 'faultValue',
  'wrong-range': 'faultValue',
  'wrong-date': 'faultDate',
  'wrong-time': 'faultDate',
  'wrong-expression': 'faultWorking',
  'wrong-formula': 'faultWorking',
  'wrong-code': 'faultWorking',
  'wrong-choice': 'faultOther',
  swapped: 'faultDirection',
  opposite: 'faultDirection',
  negated: 'faultDirection',
  'different-term': 'faultTerm',
  'different-name': 'faultTerm',
  'refused-term': 'faultTerm',
  'forbidden-keyword': 'faultMistaken',
  'missing-keyword': 'faultKeyword',
  'incomplete-list': 'faultIncomplete',
  'incomplete-value': 'faultIncomplete',
  'remark-only': 'irrelevant',
  'criterion-missing': undefined,
} satisfies Record<Conflict | Gaming, Text | undefined> & Partial<Record<Reason, Text>>;

const BY_LABEL = {
  correct: undefined,
  partial: 'faultIncomplete',
  contradictory: 'faultOther',
  irrelevant: 'irrelevant',
  'non-domain': 'non-domain',
} as const;

/** Nothing for a right answer, nor a commonplace beside the author's feedback or a doubt. */
export function adviceFor({ correct, label, reasons, feedback, needsReview }: Grade) {
  if (correct) return undefined;
  const [, named] =
    Object.entries(BY_REASON).find(([reason, text]) => text && reasons.includes(reason)) ?? [];
  return named ?? (feedback.length > 0 || needsReview ? undefined : BY_LABEL[label]);
}
