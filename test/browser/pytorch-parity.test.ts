/** The shipped pack through the public API, against PyTorch on the same quantized weights. */

import { expect, test } from 'vitest';
import { LABELS } from '../../src/grading/labels.js';
import fixture from '../fixtures/distilroberta.json';
import { browserSuite } from '../support/browser-suite.js';
import { shippedManifest } from '../support/tiny-pack.js';

const suite = browserSuite();
const { temperature, bias } = shippedManifest().calibration;
const TOLERANCE = 0.02;

function probabilities(logits: number[]): number[] {
  const odds = logits.map((logit, i) => Math.exp(logit / temperature + bias[i]!));
  return odds.map((it) => it / odds.reduce((a, b) => a + b));
}

// The software GPU takes seconds for each short input.
test.each([
  ['wasm', fixture.passes],
  ['webgpu', fixture.passes.slice(0, 3)],
] as const)('%s is within 0.02', { timeout: 300_000 }, async (backend, passes) => {
  const { used, grades } = await suite.page.evaluate(
    async ([backend, pairs]) => {
      const grader = await Gradelet.createGrader({ backend });
      return { grades: await grader.gradeAll(pairs), used: grader.backend };
    },
    [backend, passes.map((it) => it.pair)] as const,
  );
  expect(used).toBe(backend);
  grades.forEach((grade, i) => {
    expect(grade.reasons, `no rule may touch pair ${i}`).toEqual([]);
    const errors = probabilities(passes[i]!.logits).map((it, k) =>
      Math.abs(it - grade.probabilities[LABELS[k]!]),
    );
    expect(Math.max(...errors), `pair ${i}`).toBeLessThan(TOLERANCE);
  });
});
