/** A DeBERTa-v3 cross-encoder. It mirrors training/library/networks/deberta.py. */

import { dispose, type Tensor, type TensorContainer } from '@tensorflow/tfjs-core';
import { compute, load, selectedBackend, tidy, upload } from '../../kernels/backend.js';
import { decodeHalves } from '../../kernels/half-floats.js';
import { layerNorm, linear, type Distances } from '../../kernels/ops.js';
import { applyLinear, readLinear } from '../linear.js';
import type { DebertaSizes, Ids, Network, Tensors } from '../network.js';
import { runLayer, uploadQueries } from '../roberta-pass.js';
import { checkTensors, LABELS } from '../roberta-tensors.js';
import {
  detach,
  keepWords,
  uploadNorm,
  uploadWeights,
  type BackendWeights,
} from '../roberta-weights.js';
import { splitEvenly, splitIntoPasses } from '../roberta.js';
import { addWord, type WordTable } from '../word-table.js';
import { distancesUpTo, projectDistances } from './distances.js';

/**
 * Distances up to this are projected once, which takes 32 MB in the large pack and covers most
 * pairs. A longer pair has its own projected, and takes half as long again.
 */
const NEAR = 96;

interface Weights extends BackendWeights {
  /** [distances, width], normalised. */
  table: Tensor;
  /** For each layer. */
  near: Distances[];
}

function uploadDeberta(sizes: DebertaSizes, tensors: Tensors): Weights {
  const weights = uploadWeights(sizes, tensors);
  const raw = decodeHalves(detach(tensors.get('distances.weight')!));
  const norm = uploadNorm(tensors, 'distance_norm');
  const table = layerNorm(upload(raw, [sizes.distances, sizes.width]), norm, sizes.epsilon);
  const near = distancesUpTo(Math.min(NEAR, sizes.positions - 1), table, sizes);
  return { ...weights, table, near: weights.layers.map((it) => projectDistances(near, it)) };
}

function embed(words: WordTable, width: number, ids: Ids): Tensor {
  const rows = new Float32Array(ids.length * width);
  ids.forEach((id, at) => addWord(words, width, id, rows, at * width));
  return upload(rows, [ids.length, width]);
}

/** Call it inside `tidy`. Gives [sequences, width]. */
function runPass(sizes: DebertaSizes, weights: Weights, embedded: Tensor, lengths: number[]) {
  const { all, first } = uploadQueries(lengths);
  const reach = Math.max(...lengths) - 1;
  const far = reach > NEAR && distancesUpTo(reach, weights.table, sizes);
  let x = layerNorm(embedded, weights.embeddingNorm, sizes.epsilon);
  weights.layers.forEach((layer, index) => {
    const { output } = tidy(() => {
      const distances = far ? projectDistances(far, layer) : weights.near[index];
      return runLayer(sizes, layer, x, index < sizes.layers - 1 ? all : first, { distances });
    });
    x.dispose();
    x = output;
  });
  return linear(x, weights.pooler, { gelu: true });
}

export type Deberta = Pick<Network, 'logits' | 'dispose'>;

/** Checks and uploads its tensors. No sequence may be longer than `sizes.positions`. */
export function createDeberta(sizes: DebertaSizes, tensors: Tensors): Deberta {
  checkTensors(sizes, tensors);
  const backend = selectedBackend();
  const words = keepWords(tensors);
  const head = readLinear(tensors, 'head', LABELS, sizes.width);
  const weights = load(backend, () => uploadDeberta(sizes, tensors));
  return {
    async logits(sequences) {
      const logits: Float32Array[] = [];
      for (const batch of splitIntoPasses(sequences, backend.tokensPerPass)) {
        const lengths = batch.map((ids) => ids.length);
        const [pooled] = await compute(backend, () => [
          runPass(sizes, weights, embed(words, sizes.width, batch.flat()), lengths),
        ]);
        for (const row of splitEvenly(pooled!, batch.length)) logits.push(applyLinear(head, row));
      }
      return logits;
    },
    dispose: () => dispose(weights as unknown as TensorContainer),
  };
}
