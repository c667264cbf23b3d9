/** Takes a checked pack's tensors to where they are used: the back end, or plain arrays. */

import type { Tensor } from '@tensorflow/tfjs-core';
import { upload } from '../kernels/backend.js';
import { BLOCK, loadMatrix, type Dense, type Norm } from '../kernels/ops.js';
import type { Encoding } from '../packs/manifest.js';
import type { Linear } from './linear.js';
import type { Ids, PackTensor, RobertaSizes, Tensors } from './network.js';
import { tokenTypes } from './token-types.js';
import type { WordTable } from './word-table.js';

export interface Layer {
  /** Apart from the keys and values, since the last layer needs one query a sequence. */
  query: Dense;
  keyValue: Dense;
  out: Dense;
  attentionNorm: Norm;
  expand: Dense;
  reduce: Dense;
  outputNorm: Norm;
}

export interface BackendWeights {
  embeddingNorm: Norm;
  layers: Layer[];
  pooler: Dense;
}

/** A pass reads a few rows of the tables, and the head is too small to be worth a kernel. */
export interface HostWeights {
  words: WordTable;
  positions: Uint8Array;
  /** The row of `types` for each token of a sequence. */
  types?(ids: Ids): Float32Array[];
  head: Linear;
}

export function floats(tensors: Tensors, name: string): Float32Array {
  const { data } = tensors.get(name)!;
  return new Float32Array(data.buffer, data.byteOffset, data.length / 4);
}

export function uploadNorm(tensors: Tensors, name: string): Norm {
  const part = (suffix: string): Tensor => upload(floats(tensors, `${name}.${suffix}`));
  return { gain: part('weight'), bias: part('bias') };
}

/** Uploads the outputs from `start` up to `end`. Each output of a matrix can be uploaded once. */
export function uploadDense(tensors: Tensors, name: string, start = 0, end?: number): Dense {
  const weight = tensors.get(`${name}.weight`)!;
  const scale = tensors.get(`${name}.scales`)!;
  const inputs = weight.shape[1]! * 2;
  end ??= weight.shape[0]!;
  const rows = (data: Uint8Array, bytes: number) => data.subarray(start * bytes, end * bytes);
  const nibbles = rows(weight.data, inputs / 2);
  const scales = rows(scale.data, (inputs / BLOCK) * 2);
  const matrix = loadMatrix({ outputs: end - start, inputs, nibbles, scales });
  weight.spend?.(nibbles.length);
  scale.spend?.(scales.length);
  return { matrix, bias: upload(floats(tensors, `${name}.bias`).subarray(start, end)) };
}

export function uploadWeights({ layers, width }: RobertaSizes, tensors: Tensors): BackendWeights {
  return {
    embeddingNorm: uploadNorm(tensors, 'embedding_norm'),
    layers: Array.from({ length: layers }, (_, layer) => ({
      query: uploadDense(tensors, `layers.${layer}.qkv`, 0, width),
      keyValue: uploadDense(tensors, `layers.${layer}.qkv`, width),
      out: uploadDense(tensors, `layers.${layer}.out`),
      attentionNorm: uploadNorm(tensors, `layers.${layer}.attention_norm`),
      expand: uploadDense(tensors, `layers.${layer}.expand`),
      reduce: uploadDense(tensors, `layers.${layer}.reduce`),
      outputNorm: uploadNorm(tensors, `layers.${layer}.output_norm`),
    })),
    pooler: uploadDense(tensors, 'pooler'),
  };
}

/** A view keeps its whole buffer alive, so one that shares its buffer with much else is copied. */
export function detach(tensor: PackTensor): Uint8Array {
  const { data, spend } = tensor;
  if (data.length > 0.99 * data.buffer.byteLength) return data;
  Object.assign(tensor, { data: new Uint8Array(data), spend: undefined });
  spend?.(data.length);
  return tensor.data;
}

export function keepWords(tensors: Tensors): WordTable {
  const keep = (tensor: PackTensor) => (tensor.parts ?? [tensor]).map(detach);
  return {
    nibbles: keep(tensors.get('words.weight')!),
    scales: keep(tensors.get('words.scales')!),
  };
}

export function keepHostWeights(
  { width, types = 0 }: RobertaSizes,
  tensors: Tensors,
  encoding?: Encoding,
): HostWeights {
  const rows = Array.from({ length: types }, (_, row) =>
    floats(tensors, 'types.weight').slice(row * width, (row + 1) * width),
  );
  return {
    words: keepWords(tensors),
    ...(types > 0 &&
      encoding && { types: (ids) => tokenTypes(ids, encoding, types).map((it) => rows[it]!) }),
    positions: detach(tensors.get('positions.weight')!),
    head: {
      weight: floats(tensors, 'head.weight').slice(),
      bias: floats(tensors, 'head.bias').slice(),
    },
  };
}
