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
  return bias.map((sum, output) => {
    for (let i = 0, at = output * x.length; i < x.length; i++) sum += x[i]! * weight[at++]!;
    return sum;
  });
}
