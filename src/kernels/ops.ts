/** The operations that a network is written in. Each back end registers a kernel for each. */

import { engine, type NamedAttrMap, type Tensor, type TensorInfo } from '@tensorflow/tfjs-core';

/** Weights that share one scale. Both sides of a packed matrix are multiples of it. */
export const BLOCK = 64;

/** A matrix of [outputs, inputs] as a pack holds it: weight = (nibble - 8) * scale. */
export interface PackedBytes {
  outputs: number;
  inputs: number;
  /** [outputs, inputs / 2], the even input in the low nibble. */
  nibbles: Uint8Array;
  /** [outputs, inputs / BLOCK] half-precision floats. */
  scales: Uint8Array;
}

export interface Dense {
  /** From `loadMatrix`. */
  matrix: Tensor;
  /** [outputs] */
  bias: Tensor;
}

export interface Norm {
  gain: Tensor;
  bias: Tensor;
}

/** Each is [2 * reach + 1, width]: a row for each distance from a key to a query, from -reach on. */
export interface Distances {
  distanceQueries: Tensor;
  distanceKeys: Tensor;
}

export type Matrix = TensorInfo & { shape: [rows: number, columns: number] };

/** What each kernel is handed. */
export interface Signatures {
  LoadMatrix: { inputs: Record<string, never>; attrs: PackedBytes };
  PackedLinear: {
    inputs: { x: Matrix; matrix: TensorInfo; bias: TensorInfo; residual?: TensorInfo };
    attrs: { gelu: boolean };
  };
  LayerNorm: {
    inputs: { x: Matrix; gain: TensorInfo; bias: TensorInfo };
    attrs: { epsilon: number };
  };
  TakeRows: { inputs: { x: Matrix; rows: TensorInfo }; attrs: { width: number } };
  RaggedAttention: {
    inputs: { queries: Matrix; keysValues: Matrix; ranges: TensorInfo };
    attrs: { heads: number };
  };
  RelativeAttention: {
    inputs: Signatures['RaggedAttention']['inputs'] & Record<keyof Distances, Matrix>;
    attrs: { heads: number };
  };
  AttentionMaps: { inputs: { queries: Matrix; keysValues: Matrix }; attrs: { heads: number } };
  PooledLstm: {
    inputs: { x: Matrix; weights: TensorInfo; ranges: Matrix };
    attrs: { units: number; steps: number };
  };
}

function run<Name extends keyof Signatures>(
  name: Name,
  inputs: { [Input in keyof Signatures[Name]['inputs']]: Tensor },
  attrs: Signatures[Name]['attrs'],
): Tensor {
  return engine().runKernel<Tensor>(name, inputs, attrs as unknown as NamedAttrMap);
}

/** Uploads a matrix, still at four bits a weight, in the layout that the back end prefers. */
export function loadMatrix(bytes: PackedBytes): Tensor {
  return run('LoadMatrix', {}, bytes);
}

/** x [rows, inputs] -> x * matrix' + bias + residual, then the exact GELU if asked. */
export function linear(
  x: Tensor,
  { matrix, bias }: Dense,
  { residual, gelu = false }: { residual?: Tensor; gelu?: boolean } = {},
): Tensor {
  return run('PackedLinear', { x, matrix, bias, ...(residual && { residual }) }, { gelu });
}

export function layerNorm(x: Tensor, { gain, bias }: Norm, epsilon: number): Tensor {
  return run('LayerNorm', { x, gain, bias }, { epsilon });
}

/** `rows` holds int32 indices into x, which is read as rows of `width`. */
export function takeRows(x: Tensor, rows: Tensor, width = x.shape[1]!): Tensor {
  return run('TakeRows', { x, rows }, { width });
}

/**
 * Scaled dot-product attention over sequences that lie end to end, with no padding.
 *
 * queries [rows, width], keysValues [tokens, 2 * width] -> [rows, width]. `ranges` is int32
 * [rows, 2]: the first token that each query sees, and how many it sees.
 *
 * With `distances`, a score is the sum of three products, as in DeBERTa: query by key, query by
 * their distance's key, and key by their distance's query. The queries are then those of all
 * tokens, or of each sequence's first.
 */
export function attention(
  queries: Tensor,
  keysValues: Tensor,
  ranges: Tensor,
  heads: number,
  distances?: Distances,
): Tensor {
  return distances
    ? run('RelativeAttention', { queries, keysValues, ranges, ...distances }, { heads })
    : run('RaggedAttention', { queries, keysValues, ranges }, { heads });
}

/** The weights that `attention` uses on a single sequence: [heads, rows, tokens]. */
export function attentionMaps(queries: Tensor, keysValues: Tensor, heads: number): Tensor {
  return run('AttentionMaps', { queries, keysValues }, { heads });
}

/**
 * A bidirectional LSTM over sequences that lie end to end, and each unit's greatest state.
 *
 * x [tokens, width] -> [sequences, 2 * units]. `weights` is [2, width + units + 1, units, 4]: by
 * direction, the rows for input, state and bias, with the gates input, forget, output, candidate.
 * `width` and `units` are multiples of 4, and `units` is at most 128.
 */
export function pooledLstm(x: Tensor, weights: Tensor, lengths: number[], units: number): Tensor {
  let next = 0;
  const pairs = Int32Array.from(lengths.flatMap((length) => [(next += length) - length, length]));
  const ranges = engine().makeTensor(pairs, [lengths.length, 2], 'int32');
  return run('PooledLstm', { x, weights, ranges }, { units, steps: Math.max(...lengths) });
}
