/** Saved domains hold these hashes and rely on this kernel, so a change needs a new format. */

import { expect, test } from 'vitest';
import { kernel } from '../../src/grading/domain/domain-scorer.js';
import {
  answerId,
  questionId,
  sketchOf,
  unpackSketch,
} from '../../src/grading/domain/fingerprints.js';

const INPUT = {
  question: 'Why?',
  reference: ['It melts.', { text: 'Heat' }],
  answer: 'It got  HOT.',
};
const point = (answer: string, question = 'a') => ({
  question,
  sketch: unpackSketch(sketchOf(answer)),
  lean: 1,
});

test('the fingerprints of format 1', () => {
  expect([questionId(INPUT), answerId(INPUT), sketchOf(INPUT.answer).slice(0, 24)])
    .toMatchInlineSnapshot(`
    [
      "c87ff6a94c8466af",
      "a66a6c881b162373",
      "a1f6bc288848bb64a816f1f0",
    ]
  `);
});

test('the kernel of format 1', () => {
  const others = [point('it got hot'), point('it got very hot'), point('it got hot', 'b')];
  expect(others.map((it) => kernel(point('it got hot'), it).toFixed(3))).toMatchInlineSnapshot(`
    [
      "10.070",
      "5.513",
      "0.070",
    ]
  `);
});
