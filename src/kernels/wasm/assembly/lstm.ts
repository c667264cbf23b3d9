// One direction of an LSTM, with max-pooling. A unit's four gates are one vector.

import { addProduct, exp2 } from './vector-math';

/** gates += values * weights, where weights is [count, rowBytes / 4]. `count` is a multiple of 4. */
export function addRows(
  gates: usize,
  values: usize,
  weights: usize,
  count: usize,
  rowBytes: usize,
): void {
  for (const end = values + count * 4; values < end; values += 16) {
    const a = v128.load32_splat(values);
    const b = v128.load32_splat(values, 4);
    const c = v128.load32_splat(values, 8);
    const d = v128.load32_splat(values, 12);
    for (let at: usize = 0; at < rowBytes; at += 16) {
      const from = weights + at;
      let sum = addProduct(v128.load(gates + at), a, v128.load(from));
      sum = addProduct(sum, b, v128.load(from + rowBytes));
      sum = addProduct(sum, c, v128.load(from + 2 * rowBytes));
      v128.store(gates + at, addProduct(sum, d, v128.load(from + 3 * rowBytes)));
    }
    weights += 4 * rowBytes;
  }
}

function sigmoid(x: v128): v128 {
  const one = f32x4.splat(1);
  const small = exp2(f32x4.mul(f32x4.abs(x), f32x4.splat(-1.442695041)));
  const top = v128.bitselect(small, one, f32x4.lt(x, f32x4.splat(0)));
  return f32x4.div(top, f32x4.add(one, small));
}

/**
 * out: [units]. `x` is the first token to read, and `stride` the bytes to the next. weights:
 * [width + units + 1, units, 4]. scratch: [6 * units].
 */
export function pooledLstm(
  out: usize,
  x: usize,
  stride: isize,
  length: usize,
  weights: usize,
  scratch: usize,
  width: usize,
  units: usize,
): void {
  const rowBytes = units * 16;
  const states = scratch + rowBytes;
  const cells = states + units * 4;
  memory.fill(states, 0, units * 8);
  for (let step: usize = 0; step < length; step++) {
    memory.copy(scratch, weights + (width + units) * rowBytes, rowBytes);
    addRows(scratch, x, weights, width, rowBytes);
    addRows(scratch, states, weights + width * rowBytes, units, rowBytes);
    for (let at: usize = 0; at < units * 4; at += 4) {
      // tanh(x) = 2 sigmoid(2x) - 1
      const gates = sigmoid(f32x4.mul(v128.load(scratch + at * 4), f32x4(1, 1, 1, 2)));
      const candidate: f32 = 2 * f32x4.extract_lane(gates, 3) - 1;
      const admitted = f32x4.extract_lane(gates, 0) * candidate;
      const cell = admitted + f32x4.extract_lane(gates, 1) * load<f32>(cells + at);
      const squashed: f32 = 2 * f32x4.extract_lane(sigmoid(f32x4.splat(2 * cell)), 0) - 1;
      const state = f32x4.extract_lane(gates, 2) * squashed;
      store<f32>(cells + at, cell);
      store<f32>(states + at, state);
      store<f32>(out + at, step ? max<f32>(state, load<f32>(out + at)) : state);
    }
    x += stride;
  }
}
