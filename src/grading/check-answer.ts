import { checkInput } from './grade.js';
import { readInput } from './read/read-input.js';
import type { Grade, GradeInput } from './types.js';

/**
 * The rules' verdict, at once and without the model; `undefined` where it takes the model,
 * as an input with a `domain` does. A grade from here is the one that `gradeAnswer` gives.
 *
 * @throws GraderError if the author's input is malformed. No answer causes one.
 * @example
 * checkAnswer({ reference: '40 cm', answer: '0.4 m' })?.reasons; // ['same-number']
 * checkAnswer({ reference: 'The water evaporates', answer: 'It turns into vapour' }); // undefined
 */
export function checkAnswer(input: GradeInput): Grade | undefined {
  return checkInput(readInput(input));
}
