/** Work that costs what a pack's typical grade does, on blank weights, for comparing back ends. */

import type { Tensor } from '@tensorflow/tfjs-core';
import { upload } from '../kernels/backend.js';
import { BLOCK, linear, loadMatrix, pooledLstm, type Dense } from '../kernels/ops.js';
import type { Work } from '../kernels/time-work.js';
import type { JmdSizes, Manifest } from '../packs/manifest.js';
import type { RobertaSizes } from './network.js';

const TOKENS = 64;

const zeros = (rows: number, columns: number) =>
  upload(new Float32Array(rows * columns), [rows, columns]);

function blankDense(outputs: number, inputs: number): Dense {
  const nibbles = new Uint8Array((outputs * inputs) / 2);
  const scales = new Uint8Array((outputs * inputs * 2) / BLOCK);
  const matrix = loadMatrix({ outputs, inputs, nibbles, scales });
  return { matrix, bias: upload(new Float32Array(outputs)) };
}

/** A step is a layer's two large products, which are most of its cost. */
function robertaWork({ layers, width, intermediate }: RobertaSizes): Work<[Dense, Dense]> {
  return {
    steps: layers,
    load: () => [blankDense(intermediate, width), blankDense(width, intermediate)],
    run([expand, reduce], steps) {
      let x = zeros(TOKENS, width);
      for (let step = 0; step < steps; step++)
        x = linear(linear(x, expand, { gelu: true }), reduce);
      return x;
    },
  };
}

function jmdWork({ width, units }: JmdSizes): Work<Tensor> {
  return {
    steps: 1,
    load: () => zeros(2 * (width + units + 1), 4 * units),
    run: (weights) =>
      pooledLstm(zeros(TOKENS / 2, width), weights, [TOKENS / 4, TOKENS / 4], units),
  };
}

export const typicalWork = (manifest: Manifest): Work<unknown> =>
  manifest.architecture === 'jmd' ? jmdWork(manifest.sizes) : robertaWork(manifest.sizes);
