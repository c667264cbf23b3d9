/** What DeBERTa knows of word order: a query and a key for each distance between two tokens. */

import type { Tensor } from '@tensorflow/tfjs-core';
import { tidy, upload } from '../../kernels/backend.js';
import { linear, takeRows, type Distances } from '../../kernels/ops.js';
import type { DebertaSizes } from '../network.js';
import type { Layer } from '../roberta-weights.js';

/** Near distances have a row each. Far ones share rows, on a log scale. */
function rowOf(distance: number, { distances, positions }: DebertaSizes): number {
  const exact = distances / 4;
  const size = Math.abs(distance);
  const growth = Math.log(size / exact) / Math.log((positions - 1) / exact);
  const bucket = size <= exact ? size : Math.ceil(growth * (exact - 1)) + exact;
  return Math.min(2 * exact + Math.sign(distance) * bucket, distances - 1);
}

/** The rows of `table` for the distances from -reach to reach. */
export function distancesUpTo(reach: number, table: Tensor, sizes: DebertaSizes): Tensor {
  const rows = Int32Array.from({ length: 2 * reach + 1 }, (_, at) => rowOf(at - reach, sizes));
  return tidy(() => takeRows(table, upload(rows)));
}

/** A layer reads distances with the weights that it reads tokens with. */
export function projectDistances(distances: Tensor, layer: Layer): Distances {
  const [count, width] = distances.shape as [number, number];
  const keyRows = Int32Array.from({ length: count }, (_, row) => 2 * row);
  return tidy(() => ({
    distanceQueries: linear(distances, layer.query),
    distanceKeys: takeRows(linear(distances, layer.keyValue), upload(keyRows), width),
  }));
}
