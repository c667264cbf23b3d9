/** The code behind the published figures, against values that are worked out in the comments. */

import { describe, expect, onTestFinished, test, vi } from 'vitest';
import type { Label } from '../../src/index.js';
import { atBestThreshold, coverage, overlap, wordsOf } from './baseline.js';
import * as metrics from './metrics.js';
import { printAccepted, printReport } from './report.js';

/** @param chance The grader's chance that the answer is correct. */
function row(gold: Label | Label[], label: Label, chance: number, answer = '') {
  const confidence = Math.max(chance, 1 - chance);
  const probabilities = { correct: chance, partial: 0, contradictory: 0, irrelevant: 0 };
  return {
    input: { reference: ['xyz', 'ice'], answer },
    labels: [gold].flat(),
    grade: {
      label,
      correct: label === 'correct',
      confidence,
      needsReview: confidence < 0.8,
      probabilities: { ...probabilities, 'non-domain': 0, ...{ [label]: confidence } },
    },
  };
}

/** The second is unsure, and the third and fourth are on the wrong side of right and wrong. */
const ROWS = [
  row('correct', 'correct', 0.98, 'ice'),
  row('correct', 'correct', 0.62, 'Ice!'),
  row('correct', 'partial', 0.38, 'frozen water'),
  row('partial', 'correct', 0.82, 'ice cream'),
  row('partial', 'partial', 0.18, 'cold'),
  row('contradictory', 'contradictory', 0.02, 'steam'),
  row('contradictory', 'irrelevant', 0.02, 'fog'),
  row('non-domain', 'irrelevant', 0.02, 'dunno'),
];

const near = (values: Record<string, number>) =>
  Object.fromEntries(Object.entries(values).map(([name, it]) => [name, expect.closeTo(it, 10)]));

function printed(print: () => void): string[] {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  print();
  const lines = log.mock.calls.flatMap(([text]) => text.trim().split('\n'));
  log.mockClear();
  return lines.map((line) => line.trim().replace(/ +/g, ' '));
}

describe('F1 is twice the hits over the support and the calls', () => {
  test('two ways', () => {
    // correct 2·2 / (3 + 3); incorrect 2·4 / (5 + 5).
    expect(metrics.scoresByWays(ROWS, 2)).toEqual(
      near({ accuracy: 6 / 8, macroF1: (2 / 3 + 4 / 5) / 2, weightedF1: (2 + 4) / 8 }),
    );
  });

  test('three ways', () => {
    // correct 2/3; contradictory 2·1 / (2 + 1); incorrect 2·2 / (3 + 4).
    const weightedF1 = (2 + 4 / 3 + 12 / 7) / 8;
    expect(metrics.scoresByWays(ROWS, 3)).toEqual(
      near({ accuracy: 5 / 8, macroF1: (2 / 3 + 2 / 3 + 4 / 7) / 3, weightedF1 }),
    );
  });

  test('five ways: a class that no row has is in no mean, and a skipped one only in the weighted', () => {
    // correct 2/3; partial 2·1 / (2 + 2); contradictory 2/3; non-domain 0.
    const [accuracy, weightedF1] = [4 / 8, (2 + 1 + 4 / 3) / 8];
    expect(metrics.scoresByWays(ROWS, 5)).toEqual(near({ accuracy, macroF1: 11 / 24, weightedF1 }));
    expect(metrics.scoresByWays(ROWS, 5, 'non-domain')).toEqual(
      near({ accuracy, macroF1: 11 / 18, weightedF1 }),
    );
  });

  test('a label that is only "wrong" gives no figure of more than two ways', () => {
    const rows = [ROWS[0]!, row(['partial', 'contradictory'], 'irrelevant', 0.1)];
    expect(([2, 3, 5] as const).map((ways) => metrics.scoresByWays(rows, ways)?.macroF1)).toEqual([
      1,
      undefined,
      undefined,
    ]);
  });
});

test('the calibration error weighs each bin by its rows', () => {
  expect(metrics.calibrationBins(ROWS)).toEqual([
    near({ share: 2 / 8, confidence: 0.62, accuracy: 0.5 }),
    near({ share: 2 / 8, confidence: 0.82, accuracy: 0.5 }),
    near({ share: 4 / 8, confidence: 0.98, accuracy: 1 }),
  ]);
  // 0.12 / 4 + 0.32 / 4 + 0.02 / 2.
  expect(metrics.calibrationError(ROWS)).toBeCloseTo(0.12, 10);
});

test('a confidence of 0.5 or of 1 falls in a bin', () => {
  const rows = [row('correct', 'correct', 0.5), row('partial', 'correct', 1)];
  expect(metrics.calibrationError(rows)).toBe(0.5 / 2 + 1 / 2);
});

test('the area under the ROC curve is the share of pairs in the right order', () => {
  const curve = metrics.rocCurve(ROWS);
  expect(curve.map(([x, y]) => [x * 5, y * 3])).toEqual([
    [0, 0], [0, 1], [1, 1], [1, 2], [1, 3], [2, 3], [5, 3],
  ]); // prettier-ignore
  // Of 3 × 5 pairs of a right and a wrong answer, 0.82 is above 0.62 and 0.38.
  expect(metrics.areaUnder(curve)).toBeCloseTo(13 / 15, 10);
});

test('a tie counts half, whatever the order of the rows', () => {
  const tied = ROWS.map(() => 0.7);
  expect(metrics.areaUnder(metrics.rocCurve(ROWS, tied))).toBe(0.5);
});

test('coverage takes the surest grades first', () => {
  expect(metrics.coverageCurve([ROWS[1]!, ROWS[3]!, ROWS[0]!])).toEqual([
    [1 / 3, 1],
    [2 / 3, 1 / 2],
    [1, 2 / 3],
  ]);
});

describe('the string baselines', () => {
  test('count the letter trigrams of the words', () => {
    expect(wordsOf('Über 2 H₂O-Teile!')).toEqual(['über', '2', 'h₂o', 'teile']);
    // " ice " has 3 trigrams, and " ice cream " has those and 6 more.
    expect(overlap('Ice.', 'ice cream')).toBe((2 * 3) / (3 + 9));
    expect([coverage('ice', 'ice cream'), coverage('ice cream', 'ice')]).toEqual([1, 3 / 9]);
    expect([overlap('', ''), coverage('', 'ice')]).toEqual([0, 0]);
  });

  test('get the threshold that suits them best', () => {
    const agreement = (gold: boolean[]) => (accepted: boolean[]) =>
      metrics.mean(accepted.map((it, at) => it === gold[at]));
    expect(atBestThreshold([0.1, 0.31, 0.33], agreement([false, false, true]))).toBe(1);
    expect(atBestThreshold([0.1, 0.5, 1], agreement([true, false, true]))).toBe(2 / 3);
  });
});

test('the report puts each figure under its name', () => {
  expect(printed(() => printReport('ours', ROWS))).toEqual([
    'ours: 8 rows',
    'accuracy macro-F1 weighted F1',
    '2-way 75.0 73.3 75.0',
    '3-way 62.5 63.5 63.1',
    '5-way 50.0 45.8 54.2',
    'area under ROC 86.7',
    'calibration error 0.120',
    // All but the second and third are sure, and of those the fourth is wrong.
    'not sent to review 75.0%, of which right 83.3%',
    'right answers that are correct with no review 33.3%',
    // Right answers score 1, 1, 0 and wrong ones 0.5, 0, 0, 0, 0: 10 pairs in order and 4 ties.
    // Above 0.5, F1 is 2·2 / (3 + 2) and 2·5 / (5 + 6).
    'trigram overlap: area under ROC 80.0, 2-way macro-F1 at its best threshold 85.5',
    // "ice cream" now scores 1: 8 pairs in order and 6 ties.
    'trigram coverage: area under ROC 73.3, 2-way macro-F1 at its best threshold 73.3',
  ]);
});

test("only SciEntsBank's macro mean leaves out non-domain", () => {
  const fiveWay = (name: string) => printed(() => printReport(name, ROWS))[4];
  expect(fiveWay('scientsbank/test-unseen-answers')).toBe('5-way 50.0 61.1 54.2');
  expect(fiveWay('beetle/test-unseen-answers')).toBe('5-way 50.0 45.8 54.2');
});

test('false accepts are counted with and without review', () => {
  const grades = ROWS.map((it) => it.grade);
  expect(printed(() => printAccepted('heap', grades))).toEqual(['37.5 25.0 heap (8)']);
});
