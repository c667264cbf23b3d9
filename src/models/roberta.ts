/** A RoBERTa or BERT cross-encoder with a five-way head, on whichever back end is selected. */

import { dispose, type TensorContainer } from '@tensorflow/tfjs-core';
import { GraderError } from '../grader-error.js';
import { compute, load, selectedBackend, type Backend } from '../kernels/backend.js';
import type { Encoding } from '../packs/manifest.js';
import type { Ids, Network, RobertaSizes, Tensors, Trace } from './network.js';
import { classify, embed } from './roberta-ends.js';
import { runPass } from './roberta-pass.js';
import { checkTensors } from './roberta-tensors.js';
import {
  keepHostWeights,
  uploadWeights,
  type BackendWeights,
  type HostWeights,
} from './roberta-weights.js';

interface Weights {
  host: HostWeights;
  uploaded: BackendWeights;
}

function checkIds({ positions, vocabulary }: RobertaSizes, ids: Ids): void {
  if (ids.length < 1 || ids.length > positions) {
    const message = `A sequence must have 1 to ${positions} tokens, not ${ids.length}.`;
    throw new GraderError('invalid-input', message);
  }
  for (const id of ids) {
    if (!Number.isInteger(id) || id < 0 || id >= vocabulary) {
      throw new GraderError('invalid-input', `The model's vocabulary has no token ${id}.`);
    }
  }
}

/** Runs of sequences with at most `limit` tokens in all. A longer sequence goes alone. */
export function splitIntoPasses(sequences: readonly Ids[], limit: number): Ids[][] {
  const passes: Ids[][] = [];
  let tokens = Infinity;
  for (const ids of sequences) {
    if (tokens + ids.length > limit) {
      passes.push([]);
      tokens = 0;
    }
    passes.at(-1)!.push(ids);
    tokens += ids.length;
  }
  return passes;
}

export function splitEvenly(values: Float32Array, parts: number): Float32Array[] {
  const size = values.length / parts;
  return Array.from({ length: parts }, (_, part) => values.slice(part * size, (part + 1) * size));
}

class Roberta implements Network {
  constructor(
    private readonly sizes: RobertaSizes,
    private readonly backend: Backend,
    private weights: Weights | undefined,
  ) {}

  async logits(sequences: readonly Ids[]): Promise<Float32Array[]> {
    const { sizes, backend } = this;
    for (const ids of sequences) checkIds(sizes, ids);
    const logits: Float32Array[] = [];
    for (const batch of splitIntoPasses(sequences, backend.tokensPerPass)) {
      const { host, uploaded } = this.liveWeights();
      const lengths = batch.map((ids) => ids.length);
      const embedded = embed(host, sizes.width, batch);
      const [pooled] = await compute(backend, () => [
        runPass(sizes, uploaded, embedded, lengths).pooled,
      ]);
      for (const row of splitEvenly(pooled!, batch.length)) logits.push(classify(host, row));
    }
    return logits;
  }

  async trace(ids: Ids, options: { layer: number; attention: boolean }): Promise<Trace> {
    const { sizes, backend } = this;
    const { host, uploaded } = this.liveWeights();
    checkIds(sizes, ids);
    if (!Number.isInteger(options.layer) || options.layer < 0 || options.layer > sizes.layers) {
      const message = `The layer must be 0 to ${sizes.layers}, not ${options.layer}.`;
      throw new GraderError('invalid-option', message, { field: 'layer' });
    }
    const embedded = embed(host, sizes.width, [ids]);
    const [pooled, hidden, ...maps] = await compute(backend, () => {
      const pass = runPass(sizes, uploaded, embedded, [ids.length], options);
      return [pass.pooled, pass.hidden!, ...pass.maps];
    });
    const trace: Trace = { logits: classify(host, pooled!), hidden: hidden! };
    if (options.attention) trace.attention = maps.map((layer) => splitEvenly(layer, sizes.heads));
    return trace;
  }

  dispose(): void {
    dispose(this.weights?.uploaded as TensorContainer);
    this.weights = undefined;
  }

  private liveWeights(): Weights {
    if (!this.weights) throw new GraderError('disposed', 'The network has been disposed.');
    return this.weights;
  }
}

/** Checks and uploads a pack. The network works for as long as its back end stays selected. */
export function createRoberta(sizes: RobertaSizes, tensors: Tensors, encoding?: Encoding): Network {
  checkTensors(sizes, tensors);
  const backend = selectedBackend();
  const host = keepHostWeights(sizes, tensors, encoding);
  const uploaded = load(backend, () => uploadWeights(sizes, tensors));
  return new Roberta({ ...sizes }, backend, { host, uploaded });
}
