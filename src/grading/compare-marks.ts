/** The grader as a second marker. */

import { GraderError } from '../grader-error.js';
import { isMark, LABELS } from './labels.js';
import type { Grade, Label } from './types.js';

/** A person's mark: one of the five labels, or right and wrong. */
export type Mark = Label | boolean;

/** How a person's marks and the grader's compare. It is plain JSON. */
export interface MarkComparison {
  /** How many answers have both a mark and a grade. */
  count: number;
  /** The share on which the two agree; `null` if there are none. */
  agreement: number | null;
  /** Cohen's kappa; `null` where chance alone gives full agreement, as with one class only. */
  kappa: number | null;
  /** The five labels, or `correct` and `incorrect` if any mark is a boolean. */
  classes: string[];
  /** `confusion[person][grader]` counts answers, in the order of `classes`. */
  confusion: number[][];
  /** Surest first. `certainty` is the grader's chance that the mark is not the right class. */
  disagreements: { index: number; mark: Mark; grade: Grade; certainty: number }[];
}

function check(marks: unknown, grades: unknown): void {
  const fail = (field: string, problem: string, index?: number): never => {
    const message = `${field}${index === undefined ? '' : `[${index}]`} must be ${problem}.`;
    throw new GraderError(
      'invalid-input',
      message,
      index === undefined ? { field } : { field, index },
    );
  };
  if (!Array.isArray(marks)) return fail('marks', 'a list');
  if (!Array.isArray(grades) || grades.length !== marks.length)
    return fail('grades', 'a list as long as marks');
  for (const [index, mark] of marks.entries()) {
    if (mark == null) continue;
    if (!isMark(mark)) fail('marks', 'a label, true, false or null', index);
    const grade = grades[index] as Partial<Grade> | undefined;
    if (!grade?.probabilities || !LABELS.includes(grade.label!)) fail('grades', 'a grade', index);
  }
}

/**
 * Compares a person's marks with the grades of the same answers. An answer whose mark is `null`
 * or `undefined` is left out.
 *
 * @throws GraderError `invalid-input` for lists of unequal length or a mark that is none.
 * @example
 * const grades = await grader.gradeAll(inputs);
 * const { kappa, disagreements } = compareMarks([true, false, null, true], grades);
 * for (const { index } of disagreements) console.log('Look again at', inputs[index].answer);
 */
export function compareMarks(
  marks: readonly (Mark | null | undefined)[],
  grades: readonly Grade[],
): MarkComparison {
  check(marks, grades);
  const twoWay = marks.some((mark) => typeof mark === 'boolean');
  const classes: string[] = twoWay ? ['correct', 'incorrect'] : [...LABELS];
  const classOf = (mark: Mark): number =>
    twoWay ? Number(mark !== true && mark !== 'correct') : classes.indexOf(mark as Label);

  const confusion = classes.map(() => classes.map(() => 0));
  const disagreements: MarkComparison['disagreements'] = [];
  let count = 0;
  for (const [index, mark] of marks.entries()) {
    if (mark == null) continue;
    const grade = grades[index]!;
    const [person, grader] = [classOf(mark), classOf(grade.label)];
    confusion[person]![grader]!++;
    count++;
    if (person === grader) continue;
    const chance = twoWay ? grade.confidence : 1 - grade.probabilities[mark as Label];
    // A grade that is no more than a guess has certain probabilities, and a confidence of a half.
    const certainty = grade.needsReview ? Math.min(chance, grade.confidence) : chance;
    disagreements.push({ index, mark, grade, certainty });
  }
  disagreements.sort((a, b) => b.certainty - a.certainty);

  const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
  const observed = (count - disagreements.length) / count;
  const byChance =
    sum(confusion.map((row, at) => sum(row) * sum(confusion.map((each) => each[at]!)))) /
    count ** 2;
  return {
    count,
    agreement: count > 0 ? observed : null,
    kappa: byChance < 1 ? (observed - byChance) / (1 - byChance) : null,
    classes,
    confusion,
    disagreements,
  };
}
