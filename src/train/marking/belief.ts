/**
 * The chance of one thing about each answer, such as "it is right", as marks arrive.
 *
 * It is a Gaussian process over the log-odds, with the grader's as its mean and the kinship of
 * wordings as its kernel. A mark is a noisy reading of its answer's log-odds, which depends on no
 * other mark. So the order of marks doesn't matter, and one is taken back by the opposite step.
 */

import { logOdds } from './chances.js';
import type { Wordings } from './wordings.js';

/** A mark reads as these log-odds, or as `MARGIN` more than the grader's where those are higher. */
const MARKED = 2.3;
const MARGIN = 0.5;
/** The variance of that reading. The prior's is about 1. */
const NOISE = 0.25;
/** Chances are rounded to this, so that the order of sums leaves no trace. */
const PRECISION = 1e6;

/** The same answers are weighed after one mark and the next, so their rows are kept. */
const ROWS_KEPT = 100;

type Four<T> = [T, T, T, T];

/** A term of the covariance: kinship - sum of weight * column * column'. */
interface Step {
  column: Float64Array;
  weight: number;
}

/** Takes the steps' terms from one row of the covariance. Nearly all of a mark's time goes here. */
function subtract(row: Float64Array, answer: number, steps: Step[]): void {
  // Four at a time, which reads and writes the row a quarter as often.
  for (let at = 0; at < steps.length; at += 4) {
    const four = [0, 1, 2, 3].map((next) => steps[at + next] ?? { ...steps[at]!, weight: 0 });
    const [a, b, c, d] = four.map(({ column }) => column) as Four<Float64Array>;
    const [w, x, y, z] = four.map(({ column, weight }) => weight * column[answer]!) as Four<number>;
    for (let other = 0; other < row.length; other++) {
      row[other]! -= w * a[other]! + x * b[other]! + y * c[other]! + z * d[other]!;
    }
  }
}

export class Belief {
  readonly #prior: Float64Array;
  readonly #seen = new Map<number, boolean>();
  /** Each with the number of steps that it has taken. The latest used is last. */
  readonly #rows = new Map<number, { row: Float64Array; steps: number }>();
  #mean!: Float64Array;
  #variance!: Float64Array;
  #steps: Step[] = [];

  constructor(
    private readonly wordings: Wordings,
    chances: readonly number[],
  ) {
    this.#prior = Float64Array.from(chances, logOdds);
    this.#forget();
  }

  /** Comes to rest on these marks and no others. Only what differs from before costs time. */
  follow(marks: ReadonlyMap<number, boolean>): void {
    // Each mark that was taken back has left two steps, which cancel.
    if (marks.size === 0 || this.#steps.length > 2 * marks.size + 20) this.#forget();
    for (const [answer, holds] of this.#seen) {
      if (marks.get(answer) === holds) continue;
      this.#step(answer, holds, -NOISE);
      this.#seen.delete(answer);
    }
    for (const [answer, holds] of marks) {
      if (this.#seen.has(answer)) continue;
      this.#step(answer, holds, NOISE);
      this.#seen.set(answer, holds);
    }
  }

  /** The grader's own chance, until there is a mark. */
  chance(answer: number): number {
    const odds = this.#odds(answer, this.#mean[answer]!, this.#variance[answer]!);
    return Math.round(PRECISION / (1 + Math.exp(-odds))) / PRECISION;
  }

  /** The variance of what a mark of this answer would read. */
  spread(answer: number): number {
    return this.#variance[answer]! + NOISE;
  }

  /** The share of an answer's variance that no mark has taken away. */
  untested(answer: number): number {
    return this.#variance[answer]! / this.wordings.variance(answer);
  }

  /** Of one answer's log-odds with each answer's. The row holds until the next mark. */
  covariance(answer: number): Float64Array {
    const { row, steps } = this.#rows.get(answer) ?? {
      row: this.wordings.kinship(answer),
      steps: 0,
    };
    subtract(row, answer, this.#steps.slice(steps));
    this.#rows.delete(answer);
    this.#rows.set(answer, { row, steps: this.#steps.length });
    if (this.#rows.size > ROWS_KEPT) this.#rows.delete(this.#rows.keys().next().value!);
    return row;
  }

  /** For each mark, the log-odds that the other marks alone would have given for it. */
  forecasts(): number[] {
    return Array.from(this.#seen, ([answer, holds]) => {
      const now = this.#variance[answer]!;
      const variance = 1 / (1 / now - 1 / NOISE);
      const mean = variance * (this.#mean[answer]! / now - this.#reading(answer, holds) / NOISE);
      return (holds ? 1 : -1) * this.#odds(answer, mean, variance);
    });
  }

  /** They grow surer as the variance shrinks. */
  #odds(answer: number, mean: number, variance: number): number {
    return mean * Math.sqrt((this.wordings.variance(answer) + NOISE) / (variance + NOISE));
  }

  #reading(answer: number, holds: boolean): number {
    const sign = holds ? 1 : -1;
    return sign * Math.max(MARKED, sign * this.#prior[answer]! + MARGIN);
  }

  #step(answer: number, holds: boolean, noise: number): void {
    const column = this.covariance(answer);
    this.#rows.delete(answer);
    const weight = 1 / (column[answer]! + noise);
    const pull = weight * (this.#reading(answer, holds) - this.#mean[answer]!);
    for (let other = 0; other < column.length; other++) {
      this.#mean[other]! += pull * column[other]!;
      this.#variance[other]! -= weight * column[other]! ** 2;
    }
    this.#steps.push({ column, weight });
  }

  #forget(): void {
    this.#mean = this.#prior.slice();
    this.#variance = this.#prior.map((_, answer) => this.wordings.variance(answer));
    this.#steps = [];
    this.#seen.clear();
    this.#rows.clear();
  }
}
