/** Turns a DeBERTa checkpoint and a recipe into the tensors of a second reader. */

import { decodeHalves } from '../../kernels/half-floats.js';
import type { PackTensor } from '../../models/network.js';
import type { Checkpoint } from './checkpoint.js';
import { quantize, toHalves } from './quantize.js';
import type { Recipe } from './recipe.js';

export type Entry = [name: string, tensor: PackTensor];

/** The words are read this many at a time, so that each part fits a shard. */
const WORDS_A_PART = 4096;

function floats(name: string, values: Float32Array): Entry {
  return [name, { dtype: 'F32', shape: [values.length], data: new Uint8Array(values.buffer) }];
}

/** @param part Where a tensor is cut by rows, `#0`, `#1` and so on. */
function packed(name: string, weights: Float32Array, inputs: number, part = ''): Entry[] {
  const rows = weights.length / inputs;
  const { nibbles, scales } = quantize(weights);
  return [
    [`${name}.weight${part}`, { dtype: 'U8', shape: [rows, inputs / 2], data: nibbles }],
    [
      `${name}.scales${part}`,
      { dtype: 'F16', shape: [rows, scales.length / 2 / rows], data: scales },
    ],
  ];
}

/** Adds up [outputs, rank] times down [rank, inputs] to `weights`. */
function merge(weights: Float32Array, up: PackTensor, down: PackTensor): void {
  const [rank, inputs] = down.shape as [number, number];
  const [ups, downs] = [decodeHalves(up.data), decodeHalves(down.data)];
  const change = new Float64Array(inputs);
  for (let row = 0; row * inputs < weights.length; row++) {
    change.fill(0);
    for (let k = 0; k < rank; k++) {
      const factor = ups[row * rank + k]!;
      for (let i = 0; i < inputs; i++) change[i]! += factor * downs[k * inputs + i]!;
    }
    for (let i = 0; i < inputs; i++) weights[row * inputs + i]! += change[i]!;
  }
}

/** Steps that each give some of the tensors, so that few are in memory at once. */
export function secondTensors(source: Checkpoint, recipe: Recipe): (() => Entry[])[] {
  const { trained, tokenizer, layers } = recipe;
  const { width, distances } = recipe.second.sizes;

  const norm = (name: string, from: string): Entry[] =>
    ['weight', 'bias'].map((kind) => floats(`${name}.${kind}`, source.floats(`${from}.${kind}`)));

  function dense(name: string, ...from: string[]): Entry[] {
    const weights = source.floats(...from.map((it) => `${it}.weight`));
    const bias = source.floats(...from.map((it) => `${it}.bias`));
    const up = trained.get(`${name}.up`);
    if (up) merge(weights, up, trained.get(`${name}.down`)!);
    return [...packed(name, weights, weights.length / bias.length), floats(`${name}.bias`, bias)];
  }

  function layer(index: number): Entry[] {
    const [name, from] = [`layers.${index}`, `deberta.encoder.layer.${layers[index]}`];
    const projections = ['query', 'key', 'value'].map((it) => `${from}.attention.self.${it}_proj`);
    return [
      ...dense(`${name}.qkv`, ...projections),
      ...dense(`${name}.out`, `${from}.attention.output.dense`),
      ...norm(`${name}.attention_norm`, `${from}.attention.output.LayerNorm`),
      ...dense(`${name}.expand`, `${from}.intermediate.dense`),
      ...dense(`${name}.reduce`, `${from}.output.dense`),
      ...norm(`${name}.output_norm`, `${from}.output.LayerNorm`),
    ];
  }

  const kept = new Float32Array(trained.get('kept')!.data.slice().buffer);
  function words(part: number): Entry[] {
    const ids = kept.subarray(part * WORDS_A_PART, (part + 1) * WORDS_A_PART);
    const rows = source.rows('deberta.embeddings.word_embeddings.weight', ids, width);
    return packed('words', rows, width, `#${part}`);
  }

  function ends(): Entry[] {
    const table = toHalves(source.floats('deberta.encoder.rel_embeddings.weight'));
    return [
      ['tokenizer', { dtype: 'U8', shape: [tokenizer.length], data: tokenizer }],
      ['distances.weight', { dtype: 'F16', shape: [distances, width], data: table }],
      ...norm('distance_norm', 'deberta.encoder.LayerNorm'),
      ...norm('embedding_norm', 'deberta.embeddings.LayerNorm'),
      ...dense('pooler', 'pooler.dense'),
      ...['head.weight', 'head.bias'].map((name): Entry => [name, trained.get(name)!]),
    ];
  }

  return [
    ends,
    ...Array.from({ length: Math.ceil(kept.length / WORDS_A_PART) }, (_, at) => () => words(at)),
    ...layers.map((_, at) => () => layer(at)),
  ];
}
