/** Marks as the page shows and exports them: in points, and in steps that a teacher would give. */

import type { CriterionResult, Grade } from '../../../index.js';

export type Verdict = 'correct' | 'partial' | 'incorrect';

/** The same words stand on the screen and in the export. */
export const VERDICTS: Record<Verdict, string> = {
  correct: 'Correct',
  partial: 'Partly',
  incorrect: 'Incorrect',
};

export interface TeacherMark {
  /** A share of the question's points, so that it outlives a change of them. */
  score: number;
  /** Which points of the scheme the answer makes, if the teacher said. */
  met?: boolean[];
}

export interface ShownMark {
  score: number;
  by: 'teacher' | 'grader';
  unsure: boolean;
  /** The grader's. */
  confidence?: number;
  criteria?: CriterionResult[];
}

export const STEPS = [1, 0.5, 0.25];

export const verdictOf = (score: number): Verdict =>
  score >= 1 ? 'correct' : score > 0 ? 'partial' : 'incorrect';

/** To two places, as the export has them. */
export const inPoints = (score: number, points: number): number =>
  Math.round(score * points * 100) / 100;

/** Whole marks, unless there is only one to give, or any of `known` needs halves. */
export function defaultStep(points: number, known: number[]): number {
  return points >= 2 && [points, ...known].every(Number.isInteger) ? 1 : 0.5;
}

/** The nearest step between none and all. Where there is no such step, a part earns nothing. */
export function inSteps(score: number, points: number, step: number): number {
  if (score <= 0 || score >= 1 || points === 0) return score;
  const most = Math.ceil(points / step) - 1;
  const steps = Math.min(Math.max(Math.round((score * points) / step), 1), most);
  return (steps * step) / points;
}

export const metOf = ({ criteria }: Pick<Grade, 'criteria'>): boolean[] | undefined =>
  criteria?.map(({ status }) => status === 'met');
