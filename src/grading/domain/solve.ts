/** Fits a kernel machine's weights over fixed generic scores, by damped coordinate steps. */

import { softmax } from '../softmax.js';

const SWEEPS = 30;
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

/**
 * At the best fit each example's weights equal its pull. Examples outside `learn` keep no weight,
 * so their scores are those of unseen answers.
 */
export function solve({ kinship, generic, allowed }: Problem, learn: number[]) {
  const weights = generic.map((row) => row.map(() => 0));
  // [classes][examples], so that the inner loop runs along an array.
  const shifts = (generic[0] ?? []).map(() => new Float32Array(generic.length));
  const scoresOf = (i: number) => generic[i]!.map((score, k) => score + shifts[k]![i]!);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const i of learn) {
      const [row, own] = [kinship[i]!, weights[i]!];
      pullOf(scoresOf(i), allowed[i]!).forEach((pull, k) => {
        const step = (pull - own[k]!) / (1 + CURVATURE * row[i]!);
        const shift = shifts[k]!;
        own[k]! += step;
        for (let j = 0; j < row.length; j++) shift[j]! += step * row[j]!;
      });
    }
  }
  return { weights, scoresOf };
}
