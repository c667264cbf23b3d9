import fc from 'fast-check';
import { expect, test } from 'vitest';
import { markOf } from '../../src/grading/standing.js';

test.each([
  [0.41, false, 2, 1],
  [0.1, false, 1, 0.5],
  [0.9, false, 3, 2.5],
  [0.25, false, 1, 0.5],
  [0.25, true, 1, 0.25],
  [2 / 3, true, 3, 2],
  [1 / 3, true, 2, 0.5],
  [0.5, false, 0.5, 0.25],
])('a score of %d (exact: %s) out of %d is %d', (score, exact, points, mark) => {
  expect(markOf({ score, exact }, points)).toBe(mark);
});

test('a part mark is in quarters, and is neither none nor all', () => {
  const score = fc.double({ min: 0.001, max: 0.999, noNaN: true });
  const property = fc.property(
    score,
    fc.boolean(),
    fc.integer({ min: 1, max: 40 }),
    (score, exact, halves) => {
      const mark = markOf({ score, exact }, halves / 2);
      return mark > 0 && mark < halves / 2 && Number.isInteger(mark * 4);
    },
  );
  fc.assert(property, { seed: 1 });
});
