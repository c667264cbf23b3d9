/** The tensors that a RoBERTa or a DeBERTa must hold, and the check that it does. */

import { BLOCK } from '../kernels/ops.js';
import { findTensor, refusePack as refuse, type Expected } from './check-tensor.js';
import type { DebertaSizes, RobertaSizes, Tensors } from './network.js';

export const LABELS = 5;

/** The attention kernels take a head's channels eight at a time, and hold them in registers. */
const HEAD_SIZE = { step: 8, most: 128 };

function packed(name: string, outputs: number, inputs: number): Expected[] {
  return [
    [`${name}.weight`, 'U8', [outputs, inputs / 2]],
    [`${name}.scales`, 'F16', [outputs, inputs / BLOCK]],
  ];
}

function dense(name: string, outputs: number, inputs: number): Expected[] {
  return [...packed(name, outputs, inputs), [`${name}.bias`, 'F32', [outputs]]];
}

function norm(name: string, width: number): Expected[] {
  return [
    [`${name}.weight`, 'F32', [width]],
    [`${name}.bias`, 'F32', [width]],
  ];
}

/** Lazy, so that an absurd count of layers fails at the first missing tensor. */
function* expectedTensors(sizes: RobertaSizes | DebertaSizes): Generator<Expected> {
  const { width, intermediate } = sizes;
  yield* packed('words', sizes.vocabulary, width);
  if ('distances' in sizes) {
    yield ['distances.weight', 'F16', [sizes.distances, width]];
    yield* norm('distance_norm', width);
  } else {
    yield ['positions.weight', 'F16', [sizes.positions, width]];
  }
  if (sizes.types) yield ['types.weight', 'F32', [sizes.types, width]];
  yield* norm('embedding_norm', width);
  for (let layer = 0; layer < sizes.layers; layer++) {
    yield* dense(`layers.${layer}.qkv`, 3 * width, width);
    yield* dense(`layers.${layer}.out`, width, width);
    yield* norm(`layers.${layer}.attention_norm`, width);
    yield* dense(`layers.${layer}.expand`, intermediate, width);
    yield* dense(`layers.${layer}.reduce`, width, intermediate);
    yield* norm(`layers.${layer}.output_norm`, width);
  }
  yield* dense('pooler', width, width);
  yield ['head.weight', 'F32', [LABELS, width]];
  yield ['head.bias', 'F32', [LABELS]];
}

function checkSizes(sizes: RobertaSizes): void {
  const counts = ['vocabulary', 'positions', 'width', 'layers', 'heads', 'intermediate'] as const;
  for (const name of counts) {
    if (!Number.isSafeInteger(sizes[name]) || sizes[name] < 1) {
      refuse(`${name} must be a positive integer, not ${sizes[name]}`);
    }
  }
  if (!Number.isFinite(sizes.epsilon) || sizes.epsilon <= 0) {
    refuse(`epsilon must be a positive number, not ${sizes.epsilon}`);
  }
  for (const name of ['width', 'intermediate'] as const) {
    if (sizes[name] % BLOCK) refuse(`${name} must be a multiple of ${BLOCK}, not ${sizes[name]}`);
  }
  const headSize = sizes.width / sizes.heads;
  const { step, most } = HEAD_SIZE;
  if (headSize % step || headSize > most) {
    refuse(`width / heads must be a multiple of ${step} up to ${most}, not ${headSize}`);
  }
}

export function checkTensors(sizes: RobertaSizes | DebertaSizes, tensors: Tensors): void {
  checkSizes(sizes);
  for (const entry of expectedTensors(sizes)) findTensor(tensors, ...entry);
}
