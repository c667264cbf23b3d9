import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import type { Pair } from '../../src/grading/scorer.js';
import { LABELS } from '../../src/grading/labels.js';
import { softmax } from '../../src/grading/softmax.js';
import type { GraderOptions } from '../../src/index.js';
import type { Manifest } from '../../src/packs/manifest.js';

/** An English pack declines this one of the fixtures' pairs. */
export const isGerman = ({ pair }: { pair: Pair }) => pair.question.startsWith('Warum');

/** Rules change the grades of two more: a part of a list, and a wrong name for a key of one fact. */
export const isLeftToModel = ({ pair }: { pair: Pair }) =>
  pair.reference !== 'Paris' && !pair.question.startsWith('What do plants');

type Pass = { pair: Pair; logits: number[] };

const chancesOf = ({ logits }: Pass, { temperature, bias }: Manifest['calibration']) =>
  softmax(logits.map((it, k) => it / temperature + bias[k]!));

/** A rule may turn such a grade, and a random pack gives many. */
export function isWeakYesForFewWords(pass: Pass, calibration: Manifest['calibration']): boolean {
  const correct = chancesOf(pass, calibration)[0]!;
  return correct > 0.38 && correct < 0.72 && pass.pair.answer.length < 30;
}

/** The largest gap between a grader's probabilities and those from PyTorch's logits. */
export async function largestError(
  page: Page,
  options: Pick<GraderOptions, 'model' | 'backend'>,
  passes: Pass[],
  calibration: Manifest['calibration'],
): Promise<number> {
  // The largest of no errors is -Infinity, which is within any bound.
  expect(passes.length, 'no pair is left to compare').toBeGreaterThan(0);
  const { used, grades } = await page.evaluate(
    async ([options, pairs]) => {
      const grader = await Gradelet.createGrader(options);
      return { grades: await grader.gradeAll(pairs), used: grader.backend };
    },
    [options, passes.map((it) => it.pair)] as const,
  );
  expect(used).toBe(options.backend);
  expect(grades).toHaveLength(passes.length);
  const errors = grades.flatMap((grade, i) => {
    expect(grade.reasons, `no rule may touch pair ${i}`).toEqual([]);
    const expected = chancesOf(passes[i]!, calibration);
    return LABELS.map((label, k) => Math.abs(grade.probabilities[label] - expected[k]!));
  });
  return Math.max(...errors);
}
