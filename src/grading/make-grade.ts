/** The one place where probabilities become a grade, so that a grade never disagrees with itself. */

import { LABELS } from './labels.js';
import type { Grade, Label, Probabilities } from './types.js';

/** The score of a partial answer where neither a credit nor a rubric gives one. */
const PARTIAL_SCORE = 0.5;

/** What rules and model found, before it is put in the form of a `Grade`. */
export interface Verdict extends Partial<Pick<Grade, 'feedback' | 'reference' | 'criteria'>> {
  probabilities: Probabilities;
  reasons: string[];
  /** The score if the label is `partial`. */
  credit?: number;
  /** The verdict is a guess, whatever its probabilities say. */
  unsure?: boolean;
}

/** `correct` from an even chance up; below that, the likeliest other class. */
export function labelOf(probabilities: Probabilities): Label {
  if (probabilities.correct >= 0.5) return 'correct';
  return LABELS.slice(1).reduce((a, b) => (probabilities[b] > probabilities[a] ? b : a));
}

/** All of the probability on one label. */
export function certainly(label: Label): Probabilities {
  return { correct: 0, partial: 0, contradictory: 0, irrelevant: 0, 'non-domain': 0, [label]: 1 };
}

export function makeGrade(verdict: Verdict, model: string, reviewBelow: number): Grade {
  const { probabilities, reference, criteria, credit = PARTIAL_SCORE, unsure = false } = verdict;
  const label = labelOf(probabilities);
  const correct = label === 'correct';
  const confidence = unsure ? 0.5 : Math.max(probabilities.correct, 1 - probabilities.correct);
  const partial = credit > 0 && credit < 1 ? credit : PARTIAL_SCORE;
  return {
    label,
    correct,
    score: correct ? 1 : label === 'partial' ? partial : 0,
    confidence,
    needsReview: unsure || confidence < reviewBelow,
    probabilities,
    reasons: [...new Set(verdict.reasons)],
    feedback: verdict.feedback ?? [],
    ...(reference && { reference }),
    ...(criteria && { criteria }),
    model,
  };
}
