/** The figures of `docs/accuracy.md`. All are shares from 0 to 1. */

import type { Grade, Label } from '../../src/index.js';

export interface Outcome {
  labels: Label[];
  grade: Pick<Grade, 'label' | 'correct' | 'confidence' | 'needsReview' | 'probabilities'>;
}

export interface Scores {
  accuracy: number;
  macroF1: number;
  weightedF1: number;
}

const CLASS_OF = {
  2: (label: Label) => (label === 'correct' ? label : 'incorrect'),
  3: (label: Label) => (label === 'correct' || label === 'contradictory' ? label : 'incorrect'),
  5: (label: Label) => label,
};
const CALIBRATION_BINS = 10;

export const mean = (values: readonly (number | boolean)[]): number =>
  values.reduce<number>((sum, it) => sum + Number(it), 0) / values.length;

export const isRight = ({ labels, grade }: Outcome): boolean =>
  grade.correct === labels.includes('correct');

/** `skip` is left out of the macro mean only. */
export function scores(gold: string[], given: string[], skip?: string): Scores {
  const classes = [...new Set(gold)].map((name) => {
    const support = gold.filter((it) => it === name).length;
    const called = given.filter((it) => it === name).length;
    const hits = gold.filter((it, i) => it === name && given[i] === name).length;
    return { name, support, f1: (2 * hits) / (support + called) };
  });
  return {
    accuracy: mean(gold.map((it, i) => it === given[i])),
    macroF1: mean(classes.filter((it) => it.name !== skip).map((it) => it.f1)),
    weightedF1: classes.reduce((sum, it) => sum + it.f1 * it.support, 0) / gold.length,
  };
}

/** Undefined where the set's labels are too coarse for that many ways. */
export function scoresByWays(outcomes: Outcome[], ways: 2 | 3 | 5, skip?: string) {
  const classOf = CLASS_OF[ways];
  if (outcomes.some(({ labels }) => new Set(labels.map(classOf)).size > 1)) return undefined;
  const gold = outcomes.map(({ labels }) => classOf(labels[0]!));
  const given = outcomes.map(({ grade }) => classOf(grade.label));
  return scores(gold, given, skip);
}

/** Equal steps of confidence from 0.5 to 1. Empty ones are left out. */
export function calibrationBins(outcomes: Outcome[]) {
  const binOf = ({ grade }: Outcome) =>
    Math.max(
      0,
      Math.min(CALIBRATION_BINS - 1, Math.floor((2 * grade.confidence - 1) * CALIBRATION_BINS)),
    );
  return Array.from({ length: CALIBRATION_BINS }, (_, bin) =>
    outcomes.filter((it) => binOf(it) === bin),
  )
    .filter((members) => members.length > 0)
    .map((members) => ({
      share: members.length / outcomes.length,
      confidence: mean(members.map((it) => it.grade.confidence)),
      accuracy: mean(members.map(isRight)),
    }));
}

export const calibrationError = (outcomes: Outcome[]): number =>
  calibrationBins(outcomes).reduce(
    (sum, it) => sum + it.share * Math.abs(it.confidence - it.accuracy),
    0,
  );

export type Point = [x: number, y: number];

/** False against true accepts, as the threshold on a score falls: by default on P(correct). */
export function rocCurve(
  outcomes: Outcome[],
  values = outcomes.map((it) => it.grade.probabilities.correct),
): Point[] {
  const sorted = outcomes
    .map(({ labels }, i) => ({ labels, value: values[i]! }))
    .sort((a, b) => b.value - a.value);
  const positives = outcomes.filter((it) => it.labels.includes('correct')).length;
  const points: Point[] = [[0, 0]];
  let hits = 0;
  sorted.forEach((it, i) => {
    hits += Number(it.labels.includes('correct'));
    if (it.value === sorted[i + 1]?.value) return;
    points.push([(i + 1 - hits) / (outcomes.length - positives), hits / positives]);
  });
  return points;
}

export const areaUnder = (points: Point[]): number =>
  points
    .slice(1)
    .reduce((sum, [x, y], i) => sum + ((x - points[i]![0]) * (y + points[i]![1])) / 2, 0);

/** The share graded against its accuracy, surest first. */
export function coverageCurve(outcomes: Outcome[]): Point[] {
  let right = 0;
  return outcomes
    .toSorted((a, b) => b.grade.confidence - a.grade.confidence)
    .map((it, i) => [(i + 1) / outcomes.length, (right += Number(isRight(it))) / (i + 1)]);
}
