import { expect, it } from 'vitest';

import { checkAnswer } from '../../src/grading/check-answer.js';
import type { GradeInput } from '../../src/grading/types.js';

/** `likely…` is a verdict that goes to review, and `open` one that is left to the model. */
export type Outcome = 'right' | 'wrong' | 'likelyRight' | 'likelyWrong' | 'open';

export function outcomeOf(input: GradeInput): Outcome {
  const grade = checkAnswer(input);
  if (!grade) return 'open';
  if (grade.needsReview) return grade.correct ? 'likelyRight' : 'likelyWrong';
  return grade.correct ? 'right' : 'wrong';
}

/** One test for a question and its key. The answers of an outcome are parted by " ¦ ". */
export function example(
  question: string,
  reference: string,
  answers: Partial<Record<Outcome, string>>,
  more: Partial<GradeInput> = {},
) {
  it(`${question} ${reference}`, () => {
    const faults = Object.entries(answers).flatMap(([wanted, all]) =>
      all.split(' ¦ ').flatMap((answer) => {
        const outcome = outcomeOf({ question, reference, answer, ...more });
        return outcome === wanted ? [] : `${answer}: ${outcome}, not ${wanted}`;
      }),
    );
    expect(faults, faults.join('\n')).toEqual([]);
  });
}
