import { expect, it } from 'vitest';

import { makeGrade } from '../../src/grading/combine/make-grade.js';
import { compareMarks } from '../../src/grading/compare-marks.js';
import type { Label } from '../../src/grading/types.js';
import { leaning } from './fake-scorer.js';

const graded = (label: Label, chance?: number) =>
  makeGrade({ probabilities: leaning(label, chance), reasons: [] }, 'fake@1', 0.8);
const times = <T>(count: number, value: T): T[] => Array<T>(count).fill(value);

it("gives Cohen's kappa and the confusion matrix", () => {
  const [yes, no] = [graded('correct'), graded('partial')];
  const result = compareMarks(
    [...times(25, true), ...times(25, false)],
    [...times(20, yes), ...times(5, no), ...times(10, yes), ...times(15, no)],
  );
  expect(result).toMatchObject({
    count: 50,
    agreement: 0.7,
    classes: ['correct', 'incorrect'],
    confusion: [
      [20, 5],
      [10, 15],
    ],
  });
  expect(result.kappa).toBeCloseTo(0.4);
});

it('lists disagreements surest first, and skips unmarked answers', () => {
  const grades = [
    graded('correct', 0.6),
    graded('correct'),
    graded('irrelevant', 0.99),
    graded('partial'),
  ];
  const result = compareMarks(['partial', null, 'correct', 'partial'], grades);
  expect(result.disagreements.map((each) => each.index)).toEqual([2, 0]);
  expect(result.classes).toHaveLength(5);
  expect(result.count).toBe(3);
});

it('has no kappa where it is undefined', () => {
  expect(compareMarks([], [])).toMatchObject({ agreement: null, kappa: null });
  expect(compareMarks([true], [graded('correct')])).toMatchObject({ agreement: 1, kappa: null });
});

it('names a malformed argument', () => {
  expect(() => compareMarks([true], [])).toThrow(expect.objectContaining({ field: 'grades' }));
  expect(() => compareMarks(['good' as Label], [graded('correct')])).toThrow(
    expect.objectContaining({ field: 'marks', index: 0 }),
  );
});
