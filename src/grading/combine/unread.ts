import { blankOrHuge } from '../read/blank-or-huge.js';
import { readTask } from '../read/read-task.js';
import { pointsOf } from '../read/rubric.js';
import type { Grade, GradeInput } from '../types.js';

/** The grade of an answer that is blank or too long to read, with the points of a mark scheme. */
export function gradeUnread(input: GradeInput): Grade | undefined {
  const grade = blankOrHuge(input);
  if (!grade || input.rubric) return grade;
  const [scheme] = readTask({ ...input, answer: '' }).rubrics;
  if (!scheme) return grade;
  const criteria = pointsOf(scheme).map(({ source }) => source);
  return blankOrHuge({ ...input, rubric: { criteria } }, scheme.marks);
}
