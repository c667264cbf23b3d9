/** Fits a kernel machine's weights over fixed generic scores, by damped coordinate steps. */

import { LABELS } from '../labels.js';
import { softmax } from '../softmax.js';

const SWEEPS = 30;
/** Once no step of a sweep is larger, more sweeps would move no grade. */
const SETTLED = 1e-3;
/** The most that the log of a softmax can curve, which makes each step a safe one. */
const CURVATURE = 0.5;

export interface Problem {
  /** [examples][examples]: the kernel between each two. */
  kinship: Float32Array[];
  /** [examples][classes] */
  generic: number[][];
  allowed: boolean[][];
}

/** The gradient of the log of the allowed classes' summed probability. */
function pullOf(scores: number[], allowed: boolean[]): number[] {
  const wanted = softmax(scores.map((score, k) => (allowed[k] ? score : -Infinity)));
  return softmax(scores).map((chance, k) => wanted[k]! - chance);
}

/** For each of the five classes, the sum of kinship times weight. Nearly all the time goes here. */
function weighted(row: Float32Array, weights: Float64Array): number[] {
  let a = 0,
    b = 0,
    c = 0,
    d = 0,
    e = 0;
  for (let j = 0, at = 0; j < row.length; j++, at += 5) {
    const like = row[j]!;
    a += like * weights[at]!;
    b += like * weights[at + 1]!;
    c += like * weights[at + 2]!;
    d += like * weights[at + 3]!;
    e += like * weights[at + 4]!;
  }
  return [a, b, c, d, e];
}

/**
 * At the best fit each example's weights equal its pull. Examples outside `learn` keep no weight,
 * so their scores are those of unseen answers.
 *
 * @param pause Awaited after each sweep.
 */
export async function solve(
  { kinship, generic, allowed }: Problem,
  learn: number[],
  pause: () => Promise<unknown>,
) {
  const classes = LABELS.length;
  // [examples * classes], so that one pass along a row of the kernel serves every class.
  const weights = new Float64Array(generic.length * classes);
  const scoresOf = (i: number) =>
    weighted(kinship[i]!, weights).map((shift, k) => generic[i]![k]! + shift);

  for (let sweep = 0, largest = Infinity; sweep < SWEEPS && largest > SETTLED; sweep++) {
    largest = 0;
    for (const i of learn) {
      pullOf(scoresOf(i), allowed[i]!).forEach((pull, k) => {
        const step = (pull - weights[i * classes + k]!) / (1 + CURVATURE * kinship[i]![i]!);
        weights[i * classes + k]! += step;
        largest = Math.max(largest, Math.abs(step));
      });
    }
    await pause();
  }
  const weightsOf = (i: number) => [...weights.subarray(i * classes, (i + 1) * classes)];
  return { weightsOf, scoresOf };
}
