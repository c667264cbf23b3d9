/** The paper's similarity scorer in differentiable operations. `models/jmd` runs the same one. */

import * as tf from '@tensorflow/tfjs-core';
import { distinctTexts } from '../models/jmd/distinct-texts.js';
import type { Texts } from '../models/jmd/jmd-alignment.js';
import type { ScorerWeights, WordVectors } from '../models/jmd/jmd-weights.js';
import type { Ids } from '../models/network.js';
import type { JmdSizes } from '../packs/manifest.js';
import { product, takeRows } from './quick-gradients.js';

const RATE = 0.001;

interface Direction {
  input: tf.Variable;
  state: tf.Variable;
  bias: tf.Variable;
}

const joined = (parts: ArrayLike<number>[]) =>
  Float32Array.from(parts.flatMap((it) => Array.from(it)));
const variable = (values: Float32Array, shape: number[]) =>
  tf.tidy(() => tf.variable(tf.tensor(values, shape)));

/**
 * Each text's greatest states: [texts, units]. `texts` are longest first, and point into `products`,
 * which is each word times the input weights. A text that has ended leaves the batch.
 */
function pooled(texts: Ids[], products: tf.Tensor, weights: tf.Tensor): tf.Tensor {
  const steps = texts[0]!.map((_, step) => texts.flatMap((it) => it[step] ?? []));
  const counts = steps.map((it) => it.length);
  const ended: tf.Tensor[] = [];
  let carried: Record<'state' | 'cell' | 'most', tf.Tensor> | undefined;
  for (const input of tf.split(takeRows(products, steps.flat()), counts)) {
    const count = input.shape[0];
    if (carried && count < carried.most.shape[0]!) {
      const cut = (it: tf.Tensor) => tf.split(it, [count, it.shape[0]! - count]);
      const [most, rest] = cut(carried.most);
      ended.unshift(rest!);
      carried = { state: cut(carried.state)[0]!, cell: cut(carried.cell)[0]!, most: most! };
    }
    const sums = carried ? tf.add(input, product(carried.state, weights)) : input;
    const [admit, keep, show, candidate] = tf.split(sums, 4, 1);
    const fresh = tf.mul(tf.sigmoid(admit!), tf.tanh(candidate!));
    const cell = carried ? tf.add(fresh, tf.mul(tf.sigmoid(keep!), carried.cell)) : fresh;
    const state = tf.mul(tf.sigmoid(show!), tf.tanh(cell));
    carried = { state, cell, most: carried ? tf.maximum(carried.most, state) : state };
  }
  return tf.concat([carried!.most, ...ended]);
}

export class TrainableScorer {
  readonly #rowOf: Map<number, number>;
  readonly #words: tf.Variable;
  readonly #directions: Direction[];
  readonly #dense: tf.Variable;
  readonly #denseBias: tf.Variable;
  /** One for each scorer: tfjs's Adam keeps its moments by a variable's place in the list. */
  readonly #optimizer = new tf.AdamOptimizer(RATE, 0.9, 0.999, 1e-7);

  /** @param words Every word that it will be shown. */
  constructor(
    private readonly start: ScorerWeights,
    words: Iterable<number>,
    private readonly vectorOf: WordVectors,
    private readonly sizes: JmdSizes,
  ) {
    const { width, units } = sizes;
    const ids = [...new Set(words)];
    this.#rowOf = new Map(ids.map((id, row) => [id, row]));
    const rows = ids.map((id) =>
      vectorOf(id).map((it, i) => it + (start.changes.get(id)?.[i] ?? 0)),
    );
    this.#words = variable(joined(rows), [ids.length, width]);
    this.#directions = [0, 1].map((direction) => {
      const half = (all: Float32Array, size = all.length / 2) =>
        variable(all.slice(direction * size, (direction + 1) * size), [
          size / 4 / units,
          4 * units,
        ]);
      return { input: half(start.input), state: half(start.state), bias: half(start.bias) };
    });
    this.#dense = variable(start.dense.weight, [start.dense.bias.length, 8 * units]);
    this.#denseBias = variable(start.dense.bias, [start.dense.bias.length]);
  }

  get variables(): tf.Variable[] {
    const lstm = this.#directions.flatMap(({ input, state, bias }) => [input, state, bias]);
    return [this.#words, ...lstm, this.#dense, this.#denseBias];
  }

  /** [pairs, labels]. Each distinct text, and each distinct word's product, is computed once. */
  scores(pairs: Omit<Texts, 'question'>[]): tf.Tensor {
    const { texts, placeOf } = distinctTexts(pairs);
    const words = [...new Set(texts.flat())];
    const vectors = takeRows(
      this.#words,
      words.map((id) => this.#rowOf.get(id)!),
    );
    const halves = this.#directions.map(({ input, state, bias }, backwards) => {
      const places = texts.map((ids) => ids.map((id) => words.indexOf(id)));
      if (backwards) places.forEach((it) => it.reverse());
      return pooled(places, tf.add(product(vectors, input), bias), state);
    });
    const all = tf.concat(halves, 1);
    const side = (name: 'reference' | 'answer') =>
      takeRows(
        all,
        pairs.map((it) => placeOf(it[name])),
      );
    const [r, s] = [side('reference'), side('answer')];
    const features = tf.concat([r, s, tf.mul(r, s), tf.abs(tf.sub(r, s))], 1);
    return tf.add(product(features, tf.transpose(this.#dense)), this.#denseBias);
  }

  learn(gradients: tf.NamedTensorMap): void {
    // Where every text has one token, no state is carried and those weights have no gradient.
    const of = (it: tf.Variable) => gradients[it.name] ?? tf.zerosLike(it);
    this.#optimizer.applyGradients(this.variables.map((it) => ({ name: it.name, tensor: of(it) })));
  }

  weights(): ScorerWeights {
    const read = (it: tf.Variable) => it.dataSync<'float32'>();
    const both = (part: keyof Direction) => joined(this.#directions.map((it) => read(it[part])));
    const [words, changes] = [read(this.#words), new Map(this.start.changes)];
    for (const [id, row] of this.#rowOf) {
      changes.set(
        id,
        this.vectorOf(id).map((it, i) => words[row * this.sizes.width + i]! - it),
      );
    }
    const dense = { weight: read(this.#dense), bias: read(this.#denseBias) };
    return { changes, input: both('input'), state: both('state'), bias: both('bias'), dense };
  }

  dispose(): void {
    tf.dispose(this.variables);
    this.#optimizer.dispose();
  }
}
