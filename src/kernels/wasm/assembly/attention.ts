// Attention over one sequence, in floats: a head at a time, four queries at a time.
//
// The four queries lie across the lanes of a vector. So the softmax needs no sum across lanes, and
// no query can affect another.

import { addProduct, exp2, sumLanes } from './vector-math';

/** Keys, or channels of the values, that one turn of an inner loop covers. */
const STRIP: usize = 8;

function wholeStrips(count: usize): usize {
  return (count + STRIP - 1) & ~(STRIP - 1);
}

export function attentionScratchBytes(keys: usize, headSize: usize): usize {
  return wholeStrips(keys) * (2 * headSize * 4 + 16) + 2 * headSize * 16;
}

/** out[i] = the sum over k of vectors[k] * strip[k][i], for the 8 columns i of a strip. */
function multiplyStrip(out: usize, vectors: usize, strip: usize, depth: usize): void {
  let sum0 = f32x4.splat(0);
  let sum1 = sum0;
  let sum2 = sum0;
  let sum3 = sum0;
  let sum4 = sum0;
  let sum5 = sum0;
  let sum6 = sum0;
  let sum7 = sum0;
  const end = vectors + depth * 16;
  do {
    const vector = v128.load(vectors);
    sum0 = addProduct(sum0, vector, v128.load32_splat(strip, 0));
    sum1 = addProduct(sum1, vector, v128.load32_splat(strip, 4));
    sum2 = addProduct(sum2, vector, v128.load32_splat(strip, 8));
    sum3 = addProduct(sum3, vector, v128.load32_splat(strip, 12));
    sum4 = addProduct(sum4, vector, v128.load32_splat(strip, 16));
    sum5 = addProduct(sum5, vector, v128.load32_splat(strip, 20));
    sum6 = addProduct(sum6, vector, v128.load32_splat(strip, 24));
    sum7 = addProduct(sum7, vector, v128.load32_splat(strip, 28));
    vectors += 16;
    strip += STRIP * 4;
  } while (vectors < end);
  v128.store(out, sum0, 0);
  v128.store(out, sum1, 16);
  v128.store(out, sum2, 32);
  v128.store(out, sum3, 48);
  v128.store(out, sum4, 64);
  v128.store(out, sum5, 80);
  v128.store(out, sum6, 96);
  v128.store(out, sum7, 112);
}

/** Copies a head's keys to [keys / 8, headSize, 8]. The last key fills up the last strip. */
function packKeys(to: usize, from: usize, stride: usize, keys: usize, headSize: usize): void {
  for (let key: usize = 0; key < wholeStrips(keys); key++) {
    const row = from + min(key, keys - 1) * stride;
    const column = to + ((key / STRIP) * headSize * STRIP + (key % STRIP)) * 4;
    for (let channel: usize = 0; channel < headSize; channel++) {
      store<f32>(column + channel * STRIP * 4, load<f32>(row + channel * 4));
    }
  }
}

/** Copies a head's values to [headSize / 8, keys, 8]. */
function packValues(to: usize, from: usize, stride: usize, keys: usize, headSize: usize): void {
  for (let key: usize = 0; key < keys; key++) {
    for (let channel: usize = 0; channel < headSize; channel += STRIP) {
      const source = from + key * stride + channel * 4;
      const target = to + (channel * keys + key * STRIP) * 4;
      v128.store(target, v128.load(source));
      v128.store(target, v128.load(source, 16), 16);
    }
  }
}

/** Spreads `count` rows over the lanes of `length` vectors. The last row fills spare lanes. */
function rowsToLanes(to: usize, from: usize, stride: usize, count: usize, length: usize): void {
  for (let lane: usize = 0; lane < 4; lane++) {
    const row = from + min(lane, count - 1) * stride;
    for (let i: usize = 0; i < length; i++) {
      store<f32>(to + i * 16 + lane * 4, load<f32>(row + i * 4));
    }
  }
}

function lanesToRows(to: usize, from: usize, stride: usize, count: usize, length: usize): void {
  for (let lane: usize = 0; lane < count; lane++) {
    const row = to + lane * stride;
    for (let i: usize = 0; i < length; i++) {
      store<f32>(row + i * 4, load<f32>(from + i * 16 + lane * 4));
    }
  }
}

export function scoreKeys(
  scores: usize,
  queries: usize,
  packedKeys: usize,
  keys: usize,
  headSize: usize,
): void {
  for (let key: usize = 0; key < keys; key += STRIP) {
    multiplyStrip(scores + key * 16, queries, packedKeys + key * headSize * 4, headSize);
  }
}

/**
 * Adds the two products with their distance to one query's scores, which lie 16 bytes apart.
 * The tables point at the query's distance from the first key. Each further key is a row back.
 */
export function addDistances(
  scores: usize,
  query: usize,
  key: usize,
  distanceQuery: usize,
  distanceKey: usize,
  stride: usize,
  keys: usize,
  headSize: usize,
): void {
  for (let score = scores; score < scores + keys * 16; score += 16) {
    let byQuery = f32x4.splat(0);
    let byKey = byQuery;
    for (let at: usize = 0; at < headSize * 4; at += 16) {
      byQuery = addProduct(byQuery, v128.load(query + at), v128.load(distanceKey + at));
      byKey = addProduct(byKey, v128.load(key + at), v128.load(distanceQuery + at));
    }
    store<f32>(score, load<f32>(score) + sumLanes(f32x4.add(byQuery, byKey)));
    key += 2 * stride;
    distanceQuery -= stride;
    distanceKey -= stride;
  }
}

/** Replaces scores, each a sum of `terms` products, by softmax(scores / sqrt(terms)). */
export function softmax(scores: usize, keys: usize, terms: usize): void {
  const end = scores + keys * 16;
  let highest = v128.load(scores);
  for (let at = scores; at < end; at += 16) highest = f32x4.pmax(highest, v128.load(at));

  const factor = f32x4.splat(<f32>Math.LOG2E / sqrt(<f32>terms));
  let total = f32x4.splat(0);
  for (let at = scores; at < end; at += 16) {
    const weight = exp2(f32x4.mul(f32x4.sub(v128.load(at), highest), factor));
    v128.store(at, weight);
    total = f32x4.add(total, weight);
  }

  const share = f32x4.div(f32x4.splat(1), total);
  for (let at = scores; at < end; at += 16) v128.store(at, f32x4.mul(v128.load(at), share));
}

export function mixValues(
  mixed: usize,
  weights: usize,
  packedValues: usize,
  keys: usize,
  headSize: usize,
): void {
  for (let channel: usize = 0; channel < headSize; channel += STRIP) {
    multiplyStrip(mixed + channel * 16, weights, packedValues + channel * keys * 4, keys);
  }
}

/**
 * queries: [rows, width]; keysValues: [keys, 2 * width]. `out` takes the mixed values,
 * [rows, width], or with `asMaps` the weights, [heads, rows, keys]. The distances' tables are 0,
 * or point at their rows for no distance.
 */
export function attend(
  out: usize,
  queries: usize,
  keysValues: usize,
  scratch: usize,
  rows: usize,
  keys: usize,
  heads: usize,
  headSize: usize,
  asMaps: bool,
  distanceQueries: usize,
  distanceKeys: usize,
): void {
  const stride = heads * headSize * 4;
  const packedKeys = scratch;
  const packedValues = packedKeys + wholeStrips(keys) * headSize * 4;
  const weights = packedValues + wholeStrips(keys) * headSize * 4;
  const lanes = weights + wholeStrips(keys) * 16;
  const mixed = lanes + headSize * 16;

  for (let head: usize = 0; head < heads; head++) {
    const column = head * headSize * 4;
    packKeys(packedKeys, keysValues + column, 2 * stride, keys, headSize);
    packValues(packedValues, keysValues + stride + column, 2 * stride, keys, headSize);
    for (let row: usize = 0; row < rows; row += 4) {
      const count = min<usize>(4, rows - row);
      rowsToLanes(lanes, queries + row * stride + column, stride, count, headSize);
      scoreKeys(weights, lanes, packedKeys, keys, headSize);
      for (let lane: usize = 0; distanceKeys && lane < count; lane++) {
        const place = (row + lane) * stride + column;
        addDistances(
          weights + lane * 4,
          queries + place,
          keysValues + column,
          distanceQueries + place,
          distanceKeys + place,
          stride,
          keys,
          headSize,
        );
      }
      softmax(weights, keys, distanceKeys ? 3 * headSize : headSize);
      if (asMaps) {
        lanesToRows(out + (head * rows + row) * keys * 4, weights, keys * 4, count, keys);
      } else {
        mixValues(mixed, weights, packedValues, keys, headSize);
        lanesToRows(out + row * stride + column, mixed, stride, count, headSize);
      }
    }
  }
}
