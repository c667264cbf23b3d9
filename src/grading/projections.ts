/** Coarser views of a grade's five probabilities (Camus 2020, section 3.2.1). */

import type { Grade } from './types.js';

type Scored = Pick<Grade, 'probabilities'>;

/**
 * The chances of correct and of anything else (Camus, eq. 3.2).
 *
 * @example
 * toTwoWay(grade); // { correct: 0.9, incorrect: 0.1 }
 */
export function toTwoWay({ probabilities }: Scored): { correct: number; incorrect: number } {
  return { correct: probabilities.correct, incorrect: 1 - probabilities.correct };
}

/**
 * SemEval-2013's three classes: partial, irrelevant and non-domain count as incorrect.
 *
 * @example
 * toThreeWay(grade); // { correct: 0.9, contradictory: 0.02, incorrect: 0.08 }
 */
export function toThreeWay({ probabilities: p }: Scored): {
  correct: number;
  contradictory: number;
  incorrect: number;
} {
  return {
    correct: p.correct,
    contradictory: p.contradictory,
    incorrect: p.partial + p.irrelevant + p['non-domain'],
  };
}

/**
 * Correct minus incorrect, from -1 (surely wrong) to 1 (surely right) (Camus, eq. 3.3).
 *
 * @example
 * toSignedScore(grade); // 0.8
 */
export function toSignedScore(grade: Scored): number {
  const { correct, incorrect } = toTwoWay(grade);
  return correct - incorrect;
}
