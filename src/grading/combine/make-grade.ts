/** The one place where probabilities become a grade, so that a grade never disagrees with itself. */

import { labelOf } from '../probabilities.js';
import type { Reason } from '../reasons.js';
import type { Grade, Probabilities } from '../types.js';

/** What a partial answer is worth, on average. */
const PARTIAL_WORTH = 0.5;
/** An estimated part mark stays this far from 0 and from 1. */
const SCORE_MARGIN = 0.1;

/** What rules and model found, before it is put in the form of a `Grade`. */
export interface Verdict extends Partial<Pick<Grade, 'feedback' | 'reference' | 'criteria'>> {
  probabilities: Probabilities;
  reasons: Reason[];
  /** The score if the label is `partial`. Without it, the probabilities give an estimate. */
  credit?: number;
  /** The verdict is a guess, whatever its probabilities say. */
  unsure?: boolean;
}

/** The part mark for a partial answer where neither a credit nor a rubric gives one. */
export function expectedCredit({ correct, partial }: Probabilities): number {
  const credit = Math.round((correct + PARTIAL_WORTH * partial) * 100) / 100;
  return Math.min(Math.max(credit, SCORE_MARGIN), 1 - SCORE_MARGIN);
}

export function makeGrade(verdict: Verdict, model: string, reviewBelow: number): Grade {
  const { probabilities, reference, criteria, credit = 0, unsure = false } = verdict;
  const label = labelOf(probabilities);
  const correct = label === 'correct';
  const confidence = unsure ? 0.5 : Math.max(probabilities.correct, 1 - probabilities.correct);
  const partial = credit > 0 && credit < 1 ? credit : expectedCredit(probabilities);
  return {
    label,
    correct,
    score: correct ? 1 : label === 'partial' ? partial : 0,
    confidence,
    needsReview: unsure || confidence < reviewBelow,
    probabilities,
    reasons: [...new Set(verdict.reasons)],
    feedback: [...new Set(verdict.feedback)],
    ...(reference && { reference }),
    ...(criteria && { criteria }),
    model,
  };
}
