import { dispose, type Tensor, type TensorContainer } from '@tensorflow/tfjs-core';
import { compute, load, selectedBackend } from './backend.js';

/** A pass that is made of equal steps. */
export interface Work<Weights> {
  steps: number;
  load(): Weights;
  run(weights: Weights, steps: number): Tensor;
}

/** The first run compiles, and any other may be disturbed. */
const RUNS = 3;

/** The milliseconds that `steps` take at best on the selected back end, read-back included. */
export async function timeWork<Weights>(work: Work<Weights>, steps: number): Promise<number> {
  const backend = selectedBackend();
  const weights = load(backend, work.load);
  let least = Infinity;
  try {
    for (let run = 0; run < RUNS; run++) {
      const start = performance.now();
      await compute(backend, () => [work.run(weights, steps)]);
      least = Math.min(least, performance.now() - start);
    }
    return least;
  } finally {
    dispose(weights as TensorContainer);
  }
}
