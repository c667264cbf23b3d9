/** The network in plain double-precision JavaScript. It shares no code with src/. */

import type { PackedBytes } from '../../src/kernels/ops.js';
import type { PackTensor, RobertaSizes } from '../../src/models/network.js';

export type Rows = number[][];

export function toRows(values: ArrayLike<number>, width: number): Rows {
  const all = Array.from(values);
  return Array.from({ length: all.length / width }, (_, i) =>
    all.slice(i * width, (i + 1) * width),
  );
}

export function halfAt(bytes: Uint8Array, index: number): number {
  const bits = bytes[2 * index]! + 256 * bytes[2 * index + 1]!;
  const exponent = (bits >> 10) & 31;
  const fraction = (bits & 1023) / 1024;
  const size = exponent ? (1 + fraction) * 2 ** (exponent - 15) : fraction * 2 ** -14;
  return bits >> 15 ? -size : size;
}

export function dequantize({ inputs, nibbles, scales }: Omit<PackedBytes, 'outputs'>): Rows {
  const weights = Array.from({ length: nibbles.length * 2 }, (_, i) => {
    const nibble = i % 2 ? nibbles[i >> 1]! >> 4 : nibbles[i >> 1]! & 15;
    return (nibble - 8) * halfAt(scales, i >> 6);
  });
  return toRows(weights, inputs);
}

function dot(a: number[], b: number[]): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i]! * b[i]!;
  return sum;
}

export function add(a: Rows, b: Rows): Rows {
  return a.map((row, r) => row.map((value, i) => value + b[r]![i]!));
}

export function linear(x: Rows, weights: Rows, bias: ArrayLike<number>): Rows {
  return x.map((row) => weights.map((weight, i) => dot(row, weight) + bias[i]!));
}

/** x * Phi(x), with Phi(x) = 1/2 + phi(x) (x + x^3/3 + x^5/15 + ...). */
export function gelu(x: number): number {
  if (Math.abs(x) > 8) return Math.max(x, 0);
  let sum = 0;
  for (let term = x, n = 3; sum + term !== sum; term *= (x * x) / n, n += 2) sum += term;
  return x * (0.5 + (sum * Math.exp((-x * x) / 2)) / Math.sqrt(2 * Math.PI));
}

export function layerNorm(
  x: Rows,
  gain: ArrayLike<number>,
  bias: ArrayLike<number>,
  epsilon: number,
): Rows {
  return x.map((row) => {
    const mean = row.reduce((sum, value) => sum + value) / row.length;
    const centred = row.map((value) => value - mean);
    const deviation = Math.sqrt(dot(centred, centred) / row.length + epsilon);
    return centred.map((value, i) => (value / deviation) * gain[i]! + bias[i]!);
  });
}

export function softmax(scores: number[]): number[] {
  const highest = Math.max(...scores);
  const weights = scores.map((score) => Math.exp(score - highest));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/** One sequence. `maps` is [head][query][key]. */
export function attention(queries: Rows, keysValues: Rows, heads: number) {
  const width = queries[0]!.length;
  const size = width / heads;
  const maps = Array.from({ length: heads }, (_, head) => {
    const part = (row: number[]) => row.slice(head * size, (head + 1) * size);
    const keys = keysValues.map(part);
    return queries.map(part).map((q) => softmax(keys.map((k) => dot(q, k) / Math.sqrt(size))));
  });
  const values = queries[0]!.map((_, channel) => keysValues.map((row) => row[width + channel]!));
  const mixed = queries.map((_, query) =>
    values.map((column, channel) => dot(maps[Math.floor(channel / size)]![query]!, column)),
  );
  return { mixed, maps };
}

/** `hidden` is [layer][token][channel] from the embeddings on; `maps` has an entry a layer. */
export function roberta(sizes: RobertaSizes, tensors: Map<string, PackTensor>, ids: number[]) {
  const { width } = sizes;
  const bytes = (name: string) => tensors.get(name)!.data;
  const floats = (name: string) => new Float32Array(bytes(name).slice().buffer);
  const matrix = (name: string) =>
    dequantize({
      inputs: tensors.get(`${name}.weight`)!.shape[1]! * 2,
      nibbles: bytes(`${name}.weight`),
      scales: bytes(`${name}.scales`),
    });
  const dense = (name: string, x: Rows) => linear(x, matrix(name), floats(`${name}.bias`));
  const norm = (name: string, x: Rows) =>
    layerNorm(x, floats(`${name}.weight`), floats(`${name}.bias`), sizes.epsilon);

  const words = matrix('words');
  const embedded = ids.map((id, place) =>
    words[id]!.map((value, i) => value + halfAt(bytes('positions.weight'), place * width + i)),
  );
  let x = norm('embedding_norm', embedded);
  const hidden = [x];
  const maps: Rows[][] = [];
  for (let layer = 0; layer < sizes.layers; layer++) {
    const name = `layers.${layer}`;
    const qkv = dense(`${name}.qkv`, x);
    const queries = qkv.map((row) => row.slice(0, width));
    const keysValues = qkv.map((row) => row.slice(width));
    const attended = attention(queries, keysValues, sizes.heads);
    x = norm(`${name}.attention_norm`, add(x, dense(`${name}.out`, attended.mixed)));
    const expanded = dense(`${name}.expand`, x).map((row) => row.map(gelu));
    x = norm(`${name}.output_norm`, add(x, dense(`${name}.reduce`, expanded)));
    hidden.push(x);
    maps.push(attended.maps);
  }
  const pooled = dense('pooler', [x[0]!]).map((row) => row.map(Math.tanh));
  const logits = linear(pooled, toRows(floats('head.weight'), width), floats('head.bias'))[0]!;
  return { logits, hidden, maps };
}

/** NaN, which is under no tolerance, if the lengths differ or a value is NaN. */
export function largestDifference(actual: ArrayLike<number>, expected: ArrayLike<number>): number {
  if (actual.length !== expected.length || !actual.length) return NaN;
  return Array.from(actual).reduce((most, it, i) => Math.max(most, Math.abs(it - expected[i]!)), 0);
}
