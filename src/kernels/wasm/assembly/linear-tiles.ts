// The inner loops of the matrix product, where nearly all of a pass is spent.
//
// `weights` is an unpacked panel: for each pair of inputs, two vectors of 4 outputs x 2 inputs.
// `levels` is a tile of quantized activations: for each group of 8 inputs, 4 rows x 8 inputs.
// One dot instruction multiplies a row's pair, repeated in each lane, by four outputs' pairs.

import { addProduct } from './vector-math';

export const TILE_ROWS: usize = 4;
/** Bytes that a group of 8 inputs takes in a tile of activations, and in an unpacked panel. */
export const LEVELS_GROUP_BYTES: usize = TILE_ROWS * 16;
export const WEIGHTS_GROUP_BYTES: usize = 128;

function addDot(sum: v128, a: v128, b: v128): v128 {
  return i32x4.add(sum, i32x4.dot_i16x8_s(a, b));
}

/** Turns the sums of a row's 8 outputs back into floats, and adds them to `out`. */
function addSums(out: usize, left: v128, right: v128, rowUnit: usize, units: usize): void {
  const unit = v128.load32_splat(rowUnit);
  const leftUnit = f32x4.mul(unit, v128.load(units));
  const rightUnit = f32x4.mul(unit, v128.load(units, 16));
  v128.store(out, addProduct(v128.load(out), f32x4.convert_i32x4_s(left), leftUnit));
  v128.store(out, addProduct(v128.load(out, 16), f32x4.convert_i32x4_s(right), rightUnit), 16);
}

/** Rows a to d by 8 outputs. Eight sums and their operands fit the 16 vector registers of x86. */
export function multiplyFourRows(
  out: usize,
  outStride: usize,
  levels: usize,
  rowUnits: usize,
  weights: usize,
  units: usize,
  groups: usize,
): void {
  let aLeft = i32x4.splat(0);
  let aRight = i32x4.splat(0);
  let bLeft = i32x4.splat(0);
  let bRight = i32x4.splat(0);
  let cLeft = i32x4.splat(0);
  let cRight = i32x4.splat(0);
  let dLeft = i32x4.splat(0);
  let dRight = i32x4.splat(0);
  let left: v128, right: v128, pair: v128;
  const end = weights + groups * WEIGHTS_GROUP_BYTES;
  do {
    left = v128.load(weights, 0);
    right = v128.load(weights, 16);
    pair = v128.load32_splat(levels, 0);
    aLeft = addDot(aLeft, pair, left);
    aRight = addDot(aRight, pair, right);
    pair = v128.load32_splat(levels, 16);
    bLeft = addDot(bLeft, pair, left);
    bRight = addDot(bRight, pair, right);
    pair = v128.load32_splat(levels, 32);
    cLeft = addDot(cLeft, pair, left);
    cRight = addDot(cRight, pair, right);
    pair = v128.load32_splat(levels, 48);
    dLeft = addDot(dLeft, pair, left);
    dRight = addDot(dRight, pair, right);

    left = v128.load(weights, 32);
    right = v128.load(weights, 48);
    pair = v128.load32_splat(levels, 4);
    aLeft = addDot(aLeft, pair, left);
    aRight = addDot(aRight, pair, right);
    pair = v128.load32_splat(levels, 20);
    bLeft = addDot(bLeft, pair, left);
    bRight = addDot(bRight, pair, right);
    pair = v128.load32_splat(levels, 36);
    cLeft = addDot(cLeft, pair, left);
    cRight = addDot(cRight, pair, right);
    pair = v128.load32_splat(levels, 52);
    dLeft = addDot(dLeft, pair, left);
    dRight = addDot(dRight, pair, right);

    left = v128.load(weights, 64);
    right = v128.load(weights, 80);
    pair = v128.load32_splat(levels, 8);
    aLeft = addDot(aLeft, pair, left);
    aRight = addDot(aRight, pair, right);
    pair = v128.load32_splat(levels, 24);
    bLeft = addDot(bLeft, pair, left);
    bRight = addDot(bRight, pair, right);
    pair = v128.load32_splat(levels, 40);
    cLeft = addDot(cLeft, pair, left);
    cRight = addDot(cRight, pair, right);
    pair = v128.load32_splat(levels, 56);
    dLeft = addDot(dLeft, pair, left);
    dRight = addDot(dRight, pair, right);

    left = v128.load(weights, 96);
    right = v128.load(weights, 112);
    pair = v128.load32_splat(levels, 12);
    aLeft = addDot(aLeft, pair, left);
    aRight = addDot(aRight, pair, right);
    pair = v128.load32_splat(levels, 28);
    bLeft = addDot(bLeft, pair, left);
    bRight = addDot(bRight, pair, right);
    pair = v128.load32_splat(levels, 44);
    cLeft = addDot(cLeft, pair, left);
    cRight = addDot(cRight, pair, right);
    pair = v128.load32_splat(levels, 60);
    dLeft = addDot(dLeft, pair, left);
    dRight = addDot(dRight, pair, right);

    levels += LEVELS_GROUP_BYTES;
    weights += WEIGHTS_GROUP_BYTES;
  } while (weights < end);
  addSums(out, aLeft, aRight, rowUnits, units);
  addSums(out + outStride, bLeft, bRight, rowUnits + 4, units);
  addSums(out + 2 * outStride, cLeft, cRight, rowUnits + 8, units);
  addSums(out + 3 * outStride, dLeft, dRight, rowUnits + 12, units);
}

/** For the rows left over. The sums are exact, so it gives the same bits as the full tile. */
export function multiplyOneRow(
  out: usize,
  levels: usize,
  rowUnit: usize,
  weights: usize,
  units: usize,
  groups: usize,
): void {
  let left = i32x4.splat(0);
  let right = i32x4.splat(0);
  let pair: v128;
  const end = weights + groups * WEIGHTS_GROUP_BYTES;
  do {
    pair = v128.load32_splat(levels, 0);
    left = addDot(left, pair, v128.load(weights, 0));
    right = addDot(right, pair, v128.load(weights, 16));
    pair = v128.load32_splat(levels, 4);
    left = addDot(left, pair, v128.load(weights, 32));
    right = addDot(right, pair, v128.load(weights, 48));
    pair = v128.load32_splat(levels, 8);
    left = addDot(left, pair, v128.load(weights, 64));
    right = addDot(right, pair, v128.load(weights, 80));
    pair = v128.load32_splat(levels, 12);
    left = addDot(left, pair, v128.load(weights, 96));
    right = addDot(right, pair, v128.load(weights, 112));
    levels += LEVELS_GROUP_BYTES;
    weights += WEIGHTS_GROUP_BYTES;
  } while (weights < end);
  addSums(out, left, right, rowUnit, units);
}
