/** Layers of floats that are too small to be worth a kernel. */

import { checkTensor, refusePack } from './check-tensor.js';
import type { Tensors } from './network.js';

export interface Linear {
  /** [outputs, inputs] */
  weight: Float32Array;
  bias: Float32Array;
}

export function readFloats(tensors: Tensors, name: string, shape: number[]): Float32Array {
  const values = new Float32Array(checkTensor(tensors, name, 'F32', shape).slice().buffer);
  return values.every(Number.isFinite) ? values : refusePack(`${name} is not finite`);
}

export function readLinear(
  tensors: Tensors,
  name: string,
  outputs: number,
  inputs: number,
): Linear {
  return {
    weight: readFloats(tensors, `${name}.weight`, [outputs, inputs]),
    bias: readFloats(tensors, `${name}.bias`, [outputs]),
  };
}

export function applyLinear({ weight, bias }: Linear, x: ArrayLike<number>): Float32Array {
  const out = new Float32Array(bias.length);
  for (let output = 0, at = 0; output < out.length; output++) {
    let sum = bias[output]!;
    for (let i = 0; i < x.length; i++) sum += x[i]! * weight[at++]!;
    out[output] = sum;
  }
  return out;
}

/** The length is even. Two sums run side by side, since each step of one waits for the last. */
export function dot(a: Float32Array, b: Float32Array): number {
  let even = 0;
  let odd = 0;
  for (let i = 0; i < a.length; i += 2) {
    even += a[i]! * b[i]!;
    odd += a[i + 1]! * b[i + 1]!;
  }
  return even + odd;
}
