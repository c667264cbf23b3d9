/** Where a learner stands on one question. The screen and every report take it from here. */

import type { Grade, Label } from './types.js';

/**
 * The mark that a learner gave their own answer.
 *
 * @example
 * const twoOfThree: SelfMark = { score: 2 / 3, made: [0, 2] };
 */
export interface SelfMark {
  /** From 0 to 1. */
  score: number;
  /** The points that they ticked, as places in `Grade.criteria`. */
  made?: number[];
}

export interface Standing {
  verdict: 'correct' | 'partial' | 'incorrect';
  /** The grader's label, unless the learner gave the verdict. */
  label: Label | 'incorrect';
  /** From 0 to 1. */
  score: number;
  by: 'grader' | 'grader (unsure)' | 'learner';
  /** Whether there is a lean to show. There is none where the grader would not read the answer. */
  read: boolean;
  /** The grader is unsure and stands alone, or the learner overruled it. */
  needsReview: boolean;
  /** The score is the author's or a count of points, and no estimate. */
  exact: boolean;
}

const UNREAD = ['too-long', 'unsupported-language'];

const verdictFor = (score: number) =>
  score >= 1 ? 'correct' : score > 0 ? 'partial' : 'incorrect';

export function standingOf(grade: Grade, selfMark?: SelfMark): Standing {
  const { label, score, needsReview, reasons, criteria } = grade;
  const read = !reasons.some((reason) => UNREAD.includes(reason));
  const exact = criteria !== undefined || reasons.includes('part-credit');
  const verdict = label === 'correct' || label === 'partial' ? label : 'incorrect';
  if (!selfMark) {
    const by = needsReview ? 'grader (unsure)' : 'grader';
    return { verdict, label, score, by, read, needsReview, exact };
  }
  const own = verdictFor(selfMark.score);
  const differs = selfMark.made ? Math.abs(selfMark.score - score) > 1e-6 : own !== verdict;
  return {
    verdict: own,
    label: own,
    score: selfMark.score,
    by: 'learner',
    read,
    needsReview: differs || !read,
    exact: selfMark.made !== undefined,
  };
}

/**
 * The mark out of `points`, as a teacher would write it: in halves, or in quarters where the
 * author's credits come to that. A part mark is never rounded to none or all.
 */
export function markOf(
  { score, exact }: Pick<Standing, 'score' | 'exact'>,
  points: number,
): number {
  const earned = score * points;
  if (score <= 0 || score >= 1) return earned;
  const quarters = Math.round(earned * 4);
  if (exact && Math.abs(earned * 4 - quarters) < 1e-6) return quarters / 4;
  if (points < 1) return points / 2;
  const most = Math.ceil(points * 2 - 1) / 2;
  return Math.min(Math.max(Math.round(earned * 2) / 2, 0.5), most);
}
