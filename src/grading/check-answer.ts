import { blankOrHuge } from './blank-or-huge.js';
import { readInput } from './read-input.js';
import type { Grade, GradeInput } from './types.js';

/** The rules' verdict, at once; `undefined` where it takes the model. */
export function checkAnswer(input: GradeInput): Grade | undefined {
  return blankOrHuge(readInput(input));
}
