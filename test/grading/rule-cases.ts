import { expect, it } from 'vitest';

import { checkAnswer } from '../../src/grading/check-answer.js';
import type { GradeInput } from '../../src/grading/types.js';

type Case = [reference: string, answer: string, outcome: string, more?: Partial<GradeInput>];

/** An outcome is "+" or "-" and the first reason, or "model" where the rules settle nothing. */
export function caseChecker(shared: Partial<GradeInput> = {}) {
  return (cases: Case[]): void =>
    it.each(cases)('%j answered %j: %s', (...[reference, answer, outcome, more]) => {
      const grade = checkAnswer({ ...shared, reference, answer, ...more });
      expect(grade ? `${grade.correct ? '+' : '-'}${grade.reasons[0]}` : 'model').toBe(outcome);
    });
}

export const asked = (question: string) => ({ question });
