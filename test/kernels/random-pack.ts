/** Seeded random packs of any size, for tests and benchmarks. */

import type { PackedBytes } from '../../src/kernels/ops.js';
import type { PackTensor, RobertaSizes } from '../../src/models/network.js';

export type Random = () => number;

/** The intermediate size is more than one span of the WASM product, and not a multiple of it. */
export const TINY: RobertaSizes = {
  vocabulary: 101,
  positions: 140,
  width: 64,
  layers: 2,
  heads: 2,
  intermediate: 832,
  epsilon: 1e-5,
};

/** Uniform on [0, 1), by xorshift. */
export function seeded(seed: number): Random {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

export function randomFloats(random: Random, count: number, size = 1, mean = 0): Float32Array {
  return Float32Array.from({ length: count }, () => mean + (2 * random() - 1) * size);
}

export function randomIds(random: Random, length: number, vocabulary: number): number[] {
  return Array.from({ length }, () => Math.floor(random() * vocabulary));
}

/** Half-precision floats of either sign, within a factor of two or so of `size`; a few are 0. */
function randomHalves(random: Random, count: number, size: number): Uint8Array {
  const lowest = Math.max(0, Math.round(Math.log2(size)) + 14) << 10;
  const halves = Uint16Array.from({ length: count }, () =>
    random() < 0.05 ? 0 : (lowest + Math.floor(random() * 2048)) | (random() < 0.5 ? 0x8000 : 0),
  );
  return new Uint8Array(halves.buffer);
}

/** By default it keeps the size of what it multiplies. */
export function randomMatrix(
  random: Random,
  outputs: number,
  inputs: number,
  scale = 0.2 / Math.sqrt(inputs),
): PackedBytes {
  const words = new Uint32Array((outputs * inputs) / 8).map(() => random() * 2 ** 32);
  const scales = randomHalves(random, (outputs * inputs) / 64, scale);
  return { outputs, inputs, nibbles: new Uint8Array(words.buffer), scales };
}

export function randomPack(sizes: RobertaSizes, seed = 1): Map<string, PackTensor> {
  const { width, intermediate } = sizes;
  const random = seeded(seed);
  const tensors = new Map<string, PackTensor>();

  function floats(name: string, values: Float32Array, shape = [values.length]) {
    tensors.set(name, { dtype: 'F32', shape, data: new Uint8Array(values.buffer) });
  }
  function packed(name: string, outputs: number, inputs: number) {
    const { nibbles, scales } = randomMatrix(random, outputs, inputs);
    tensors.set(`${name}.weight`, { dtype: 'U8', shape: [outputs, inputs / 2], data: nibbles });
    tensors.set(`${name}.scales`, { dtype: 'F16', shape: [outputs, inputs / 64], data: scales });
  }
  function dense(name: string, outputs: number, inputs: number) {
    packed(name, outputs, inputs);
    floats(`${name}.bias`, randomFloats(random, outputs, 0.2));
  }
  function norm(name: string) {
    const bias = randomFloats(random, width, 0.2);
    // An outlier channel, as RoBERTa has.
    bias[7] = 8;
    floats(`${name}.weight`, randomFloats(random, width, 0.3, 1));
    floats(`${name}.bias`, bias);
  }

  packed('words', sizes.vocabulary, width);
  tensors.set('positions.weight', {
    dtype: 'F16',
    shape: [sizes.positions, width],
    data: randomHalves(random, sizes.positions * width, 0.05),
  });
  norm('embedding_norm');
  for (let layer = 0; layer < sizes.layers; layer++) {
    dense(`layers.${layer}.qkv`, 3 * width, width);
    dense(`layers.${layer}.out`, width, width);
    norm(`layers.${layer}.attention_norm`);
    dense(`layers.${layer}.expand`, intermediate, width);
    dense(`layers.${layer}.reduce`, width, intermediate);
    norm(`layers.${layer}.output_norm`);
  }
  dense('pooler', width, width);
  floats('head.weight', randomFloats(random, 5 * width, 3 / Math.sqrt(width)), [5, width]);
  floats('head.bias', randomFloats(random, 5));
  return tensors;
}
