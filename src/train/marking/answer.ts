/** A distinct answer to a question, and the marks that its copies were given. */

import type { Rubric } from '../../grading/read/rubric.js';
import type { Grade, GradeInput } from '../../grading/types.js';

export interface Answer {
  input: GradeInput;
  /** The grader's own. */
  grade: Grade;
  /** The scheme that gave `grade.marks`. It is read when first needed, once for its question. */
  rubric(): Rubric;
  /** The places in the inputs of this answer and its copies. */
  places: number[];
  /** The grade that a person gave, by place, the latest last. */
  marks: Map<number, Grade>;
}

/** What the copies that nobody marked take. */
export const latestMark = ({ marks }: Answer): Grade | undefined =>
  marks.size > 0 ? [...marks.values()].at(-1) : undefined;

/** What marks teach about the answers of one circle. */
export interface Learner {
  /** @param marks By the answer's place in its circle. */
  follow(marks: ReadonlyMap<number, Grade>): void;
  /** For an answer that has no mark. */
  gradeOf(answer: number): Grade;
}
