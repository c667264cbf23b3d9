/** The encoder's graph. It mirrors `Student.forward` in training/library/networks/student.py. */

import type { Tensor } from '@tensorflow/tfjs-core';
import { tidy, upload } from '../kernels/backend.js';
import {
  attention,
  attentionMaps,
  layerNorm,
  linear,
  takeRows,
  type Distances,
} from '../kernels/ops.js';
import type { RobertaSizes } from './network.js';
import type { BackendWeights, Layer } from './roberta-weights.js';

/** The rows that a layer computes. */
interface Queries {
  /** [rows, 2]: the first token of each row's sequence, and its length. */
  ranges: Tensor;
  /** Which tokens they are. Absent: all of them. */
  rows?: Tensor;
}

export interface Pass {
  /** [sequences, width], before the tanh. */
  pooled: Tensor;
  /** [tokens, width] */
  hidden?: Tensor;
  /** For each layer, [heads, tokens, tokens]. */
  maps: Tensor[];
}

export function uploadQueries(lengths: readonly number[]): {
  all: Queries;
  first: Required<Queries>;
} {
  let next = 0;
  const ranges = lengths.map((length) => [(next += length) - length, length] as const);
  const pairs = (rows: (readonly number[])[]) =>
    upload(Int32Array.from(rows.flat()), [rows.length, 2]);
  return {
    all: { ranges: pairs(ranges.flatMap((range) => Array<typeof range>(range[1]).fill(range))) },
    first: { ranges: pairs(ranges), rows: upload(Int32Array.from(ranges, ([start]) => start)) },
  };
}

export function runLayer(
  { heads, epsilon }: RobertaSizes,
  layer: Layer,
  tokens: Tensor,
  { ranges, rows }: Queries,
  { withMaps, distances }: { withMaps?: boolean; distances?: Distances },
): { output: Tensor; maps?: Tensor } {
  const { attended, maps } = tidy(() => {
    const x = rows ? takeRows(tokens, rows) : tokens;
    const queries = linear(x, layer.query);
    const keysValues = linear(tokens, layer.keyValue);
    const mixed = attention(queries, keysValues, ranges, heads, distances);
    return {
      attended: layerNorm(linear(mixed, layer.out, { residual: x }), layer.attentionNorm, epsilon),
      maps: withMaps ? attentionMaps(queries, keysValues, heads) : undefined,
    };
  });
  const expanded = linear(attended, layer.expand, { gelu: true });
  const reduced = linear(expanded, layer.reduce, { residual: attended });
  return { output: layerNorm(reduced, layer.outputNorm, epsilon), maps };
}

/** Call it inside `tidy`. `embedded` is [tokens, width]; `keep.attention` takes one sequence. */
export function runPass(
  sizes: RobertaSizes,
  weights: BackendWeights,
  embedded: Float32Array,
  lengths: readonly number[],
  keep: { layer?: number; attention?: boolean } = {},
): Pass {
  const { all, first } = uploadQueries(lengths);
  const { attention: withMaps = false } = keep;
  const lastInFull = withMaps || keep.layer === sizes.layers;
  const shape = [embedded.length / sizes.width, sizes.width];
  let x = tidy(() => layerNorm(upload(embedded, shape), weights.embeddingNorm, sizes.epsilon));
  let hidden = keep.layer === 0 ? x : undefined;
  const maps: Tensor[] = [];

  weights.layers.forEach((layer, index) => {
    const queries = index < sizes.layers - 1 || lastInFull ? all : first;
    const result = tidy(() => runLayer(sizes, layer, x, queries, { withMaps }));
    if (x !== hidden) x.dispose();
    x = result.output;
    if (keep.layer === index + 1) hidden = x;
    if (result.maps) maps.push(result.maps);
  });
  return { pooled: linear(lastInFull ? takeRows(x, first.rows) : x, weights.pooler), hidden, maps };
}
