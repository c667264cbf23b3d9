/** What a grade says of an answer, as the chances that marks then move. */

import type { Grade } from '../../grading/types.js';

/** No grade is so sure that marks can't turn it. */
const LEAST_CHANCE = 0.005;

export function logOdds(chance: number): number {
  const bounded = Math.min(Math.max(chance, LEAST_CHANCE), 1 - LEAST_CHANCE);
  return Math.log(bounded / (1 - bounded));
}

/** A guess has certain probabilities, and only its confidence says that it is one. */
export const chanceRight = ({ correct, confidence }: Grade): number =>
  correct ? Math.max(confidence, 0.501) : Math.min(1 - confidence, 0.499);

/** That it earns part of the marks, if it is not right. */
export const chancePartial = ({ probabilities: { correct, partial } }: Grade): number =>
  correct < 1 ? partial / (1 - correct) : 0.5;
