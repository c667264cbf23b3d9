/** The one place where probabilities become a grade, so that a grade never disagrees with itself. */

import { labelOf, rewrite } from '../probabilities.js';
import type { Rubric } from '../read/rubric.js';
import type { Reason } from '../reasons.js';
import type { Grade, Probabilities } from '../types.js';
import { roundDown } from './marks.js';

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
  /** The marks that there are to earn, and the steps in which they are awarded. */
  scale?: Pick<Rubric, 'marks' | 'step'>;
  /** The confidence in the most doubtful point that bears on the mark. */
  leastSure?: number;
}

/** The part mark for a partial answer where neither a credit nor a rubric gives one. */
export function expectedCredit({ correct, partial }: Probabilities): number {
  const credit = Math.round((correct + PARTIAL_WORTH * partial) * 100) / 100;
  return Math.min(Math.max(credit, SCORE_MARGIN), 1 - SCORE_MARGIN);
}

/** Marks come in steps, so a part credit that is less than one of them earns nothing. */
function inSteps(verdict: Verdict): Verdict {
  const { probabilities, scale, credit = 0 } = verdict;
  if (!scale?.step || labelOf(probabilities) !== 'partial') return verdict;
  const share = credit > 0 && credit < 1 ? credit : expectedCredit(probabilities);
  const awarded = roundDown(share * scale.marks, scale.step);
  if (awarded > 0) return { ...verdict, credit: awarded / scale.marks };
  return {
    ...verdict,
    probabilities: rewrite(probabilities, probabilities.correct, 'irrelevant', 1),
  };
}

export function makeGrade(given: Verdict, model: string, reviewBelow: number): Grade {
  const verdict = inSteps(given);
  const { probabilities, reference, criteria, scale, credit = 0, unsure = false } = verdict;
  const { leastSure = 1 } = verdict;
  const label = labelOf(probabilities);
  const correct = label === 'correct';
  const confidence = unsure ? 0.5 : Math.max(probabilities.correct, 1 - probabilities.correct);
  const partial = credit > 0 && credit < 1 ? credit : expectedCredit(probabilities);
  const score = correct ? 1 : label === 'partial' ? partial : 0;
  return {
    label,
    correct,
    score,
    confidence,
    needsReview: unsure || leastSure <= 0.5 || Math.min(confidence, leastSure) < reviewBelow,
    probabilities,
    reasons: [...new Set(verdict.reasons)],
    feedback: [...new Set(verdict.feedback)],
    ...(reference && { reference }),
    ...(criteria && { criteria }),
    ...(scale && { marks: { awarded: +(score * scale.marks).toPrecision(12), of: scale.marks } }),
    model,
  };
}
