/** The joint multi-domain model: a generic scorer's class scores plus a domain scorer's. */

import type { Tensor } from '@tensorflow/tfjs-core';
import { compute, load, selectedBackend, upload } from '../../kernels/backend.js';
import { pooledLstm } from '../../kernels/ops.js';
import type { JmdManifest, JmdSizes } from '../../packs/manifest.js';
import { applyLinear } from '../linear.js';
import type { Ids, Network, Tensors, Trace } from '../network.js';
import { distinctTexts } from './distinct-texts.js';
import { Alignment, type Texts } from './jmd-alignment.js';
import { readScorer, readWords } from './jmd-weights.js';
import type { ScorerWeights, WordVectors } from './jmd-weights.js';

export interface JmdInput extends Texts {
  /** The tensors of a domain's file. */
  domain?: Tensors;
  length: number;
}

interface Scorer extends Pick<ScorerWeights, 'changes' | 'dense'> {
  lstm: Tensor;
}

/** The layout that `pooledLstm` takes. */
function joinGates({ input, state, bias }: ScorerWeights, { units }: JmdSizes): Float32Array {
  const out = new Float32Array(input.length + state.length + bias.length);
  let to = 0;
  for (const direction of [0, 1]) {
    for (const part of [input, state, bias]) {
      const half = part.length / 2;
      for (let row = direction * half; row < (direction + 1) * half; row += 4 * units) {
        for (let unit = 0; unit < units; unit++) {
          for (let gate = 0; gate < 4; gate++) out[to++] = part[row + gate * units + unit]!;
        }
      }
    }
  }
  return out;
}

/** The dense layer over [R, S, R*S, |R-S|]. */
function compare({ dense }: Scorer, r: Float32Array, s: Float32Array): Float32Array {
  const features = new Float32Array(4 * r.length);
  const parts = [r, s, r.map((it, i) => it * s[i]!), r.map((it, i) => Math.abs(it - s[i]!))];
  parts.forEach((part, at) => features.set(part, at * r.length));
  return applyLinear(dense, features);
}

export class Jmd implements Network<JmdInput> {
  readonly #backend = selectedBackend();
  readonly #vectorOf: WordVectors;
  readonly #alignment: Alignment;
  readonly #generic: Scorer;
  readonly #domains = new Map<Tensors, Scorer>();

  constructor(
    private readonly manifest: JmdManifest,
    tensors: Tensors,
  ) {
    this.#vectorOf = readWords(tensors, manifest.sizes);
    this.#alignment = new Alignment(tensors, this.#vectorOf, manifest.sizes.width);
    this.#generic = this.#load(tensors);
  }

  #load(tensors: Tensors): Scorer {
    const weights = readScorer(tensors, this.manifest.sizes);
    const lstm = load(this.#backend, () => upload(joinGates(weights, this.manifest.sizes)));
    return { changes: weights.changes, dense: weights.dense, lstm };
  }

  #domain(tensors: Tensors): Scorer {
    if (!this.#domains.has(tensors)) this.#domains.set(tensors, this.#load(tensors));
    return this.#domains.get(tensors)!;
  }

  /** [tokens, width] */
  #embed(ids: Ids, changes?: Scorer['changes']): Float32Array {
    const { width } = this.manifest.sizes;
    const out = new Float32Array(ids.length * width);
    ids.forEach((id, at) => {
      out.set(this.#vectorOf(id), at * width);
      changes?.get(id)?.forEach((change, i) => (out[at * width + i]! += change));
    });
    return out;
  }

  /** One kernel reads all the texts, each distinct one once. */
  async #score(scorer: Scorer, pairs: JmdInput[]): Promise<Float32Array[]> {
    const { width, units } = this.manifest.sizes;
    const { texts, placeOf } = distinctTexts(pairs);
    const x = this.#embed(texts.flat(), scorer.changes);
    const lengths = texts.map((ids) => ids.length);
    const [pooled] = await compute(this.#backend, () => [
      pooledLstm(upload(x, [x.length / width, width]), scorer.lstm, lengths, units),
    ]);
    const row = (ids: Ids, at = placeOf(ids)) =>
      pooled!.subarray(at * 2 * units, (at + 1) * 2 * units);
    return pairs.map((it) => compare(scorer, row(it.reference), row(it.answer)));
  }

  async logits(pairs: readonly JmdInput[]): Promise<Float32Array[]> {
    const logits = pairs.map((pair) => this.#alignment.scores(pair));
    const add = async (scorer: Scorer, places: number[], factor: number) => {
      const scores = await this.#score(
        scorer,
        places.map((at) => pairs[at]!),
      );
      places.forEach((at, i) => scores[i]!.forEach((it, k) => (logits[at]![k]! += factor * it)));
    };
    const all = [...pairs.keys()];
    await add(this.#generic, all, 1);
    for (const domain of new Set(pairs.map((it) => it.domain))) {
      const places = all.filter((at) => pairs[at]!.domain === domain);
      // A domain was learnt over the calibrated generic scores, so the temperature must cancel.
      if (domain) await add(this.#domain(domain), places, this.manifest.calibration.temperature);
    }
    return logits;
  }

  /** Its words' vectors are the table's. It has no attention. */
  async trace(pair: JmdInput): Promise<Trace> {
    const [logits] = await this.logits([pair]);
    return { logits: logits!, hidden: this.#embed([...pair.answer, ...pair.reference]) };
  }

  dispose(): void {
    for (const { lstm } of [this.#generic, ...this.#domains.values()]) lstm.dispose();
    this.#domains.clear();
  }
}
