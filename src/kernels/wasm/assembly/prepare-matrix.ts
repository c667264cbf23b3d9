// Rewrites a matrix of the pack, once, into the layout of matrix-layout.ts.

import {
  BLOCK,
  BLOCK_BYTES,
  PANEL,
  SPAN,
  STEPS_BYTES,
  UNITS_BYTES,
  WEIGHT_LENGTH,
  nibbleAt,
  panelBytes,
} from './matrix-layout';
import { addProduct, roundToInteger } from './vector-math';

/** Eight times this still fits 16 bits. */
const LARGEST_STEP: f32 = 4095;
const BLOCK_SCALES = memory.data(<i32>(SPAN / BLOCK) * 16, 16);

/** Four half-precision floats that lie `stride` bytes apart. */
function loadHalves(at: usize, stride: usize): v128 {
  const halves = i32x4(
    load<u16>(at),
    load<u16>(at + stride),
    load<u16>(at + 2 * stride),
    load<u16>(at + 3 * stride),
  );
  const bits = i32x4.shl(v128.and(halves, i32x4.splat(0x7fff)), 13);
  // 2^112 makes up the difference between the two formats' exponent biases.
  const size = f32x4.mul(bits, i32x4.splat((127 + 112) << 23));
  return v128.or(size, i32x4.shl(i32x4.shr_u(halves, 15), 31));
}

function squares(lanes: v128): v128 {
  return i32x4.dot_i16x8_s(lanes, lanes);
}

/** Stores one group of four outputs as signed nibbles. Returns each output's sum of squares. */
function storeGroup(to: usize, unsigned: v128): v128 {
  const group = v128.xor(unsigned, i8x16.splat(<i8>0x88));
  v128.store(to, group);
  return i32x4.add(
    i32x4.add(squares(nibbleAt(group, 0)), squares(nibbleAt(group, 1))),
    i32x4.add(squares(nibbleAt(group, 2)), squares(nibbleAt(group, 3))),
  );
}

/** Transposes four groups of four outputs. Returns each output's sum of squares. */
function transposeGroups(to: usize, from: usize, stride: usize): v128 {
  const a = v128.load(from);
  const b = v128.load(from + stride);
  const c = v128.load(from + 2 * stride);
  const d = v128.load(from + 3 * stride);
  const abLow = v128.shuffle<u32>(a, b, 0, 4, 1, 5);
  const cdLow = v128.shuffle<u32>(c, d, 0, 4, 1, 5);
  const abHigh = v128.shuffle<u32>(a, b, 2, 6, 3, 7);
  const cdHigh = v128.shuffle<u32>(c, d, 2, 6, 3, 7);
  let sum = storeGroup(to, v128.shuffle<u64>(abLow, cdLow, 0, 2));
  sum = i32x4.add(sum, storeGroup(to + 32, v128.shuffle<u64>(abLow, cdLow, 1, 3)));
  sum = i32x4.add(sum, storeGroup(to + 64, v128.shuffle<u64>(abHigh, cdHigh, 0, 2)));
  return i32x4.add(sum, storeGroup(to + 96, v128.shuffle<u64>(abHigh, cdHigh, 1, 3)));
}

/** Fills half (0 or 1) of a panel from four rows of the pack's matrix. */
export function prepareColumns(
  panel: usize,
  half: usize,
  nibbles: usize,
  scales: usize,
  inputs: usize,
  blocks: usize,
): void {
  const zero = f32x4.splat(0);
  let energy = zero;
  let largest = zero;
  for (let block: usize = 0; block < blocks; block++) {
    const to = panel + UNITS_BYTES + block * BLOCK_BYTES + STEPS_BYTES + half * 16;
    const from = nibbles + block * (BLOCK / 2);
    const sum = i32x4.add(
      transposeGroups(to, from, inputs / 2),
      transposeGroups(to + 128, from + 16, inputs / 2),
    );
    // The scale of a block of zeros is arbitrary, and must not cost the others their precision.
    const used = i32x4.ne(sum, zero);
    const scale = v128.and(loadHalves(scales + block * 2, (inputs / BLOCK) * 2), used);
    v128.store(BLOCK_SCALES + block * 16, scale);
    energy = addProduct(energy, f32x4.convert_i32x4_s(sum), f32x4.mul(scale, scale));
    largest = f32x4.pmax(largest, f32x4.abs(scale));
  }

  const unit = f32x4.pmax(
    f32x4.div(f32x4.sqrt(energy), f32x4.splat(WEIGHT_LENGTH)),
    f32x4.div(largest, f32x4.splat(LARGEST_STEP)),
  );
  v128.store(panel + half * 16, unit);
  for (let block: usize = 0; block < blocks; block++) {
    const exact = f32x4.div(v128.load(BLOCK_SCALES + block * 16), unit);
    const steps = v128.and(roundToInteger(exact), f32x4.ne(unit, zero));
    const to = panel + UNITS_BYTES + block * BLOCK_BYTES + half * 8;
    v128.store64_lane(to, i16x8.narrow_i32x4_s(steps, steps), 0);
  }
}

/** nibbles: u8 [outputs, inputs / 2]; scales: f16 [outputs, inputs / 64]. */
export function prepareMatrix(
  matrix: usize,
  nibbles: usize,
  scales: usize,
  outputs: usize,
  inputs: usize,
): void {
  let panel = matrix;
  for (let start: usize = 0; start < inputs; start += SPAN) {
    const length = min(SPAN, inputs - start);
    for (let output: usize = 0; output < outputs; output += PANEL) {
      for (let half: usize = 0; half < 2; half++) {
        const first = (output + half * 4) * inputs + start;
        const firstScale = scales + (first / BLOCK) * 2;
        prepareColumns(panel, half, nibbles + first / 2, firstScale, inputs, length / BLOCK);
      }
      panel += panelBytes(length);
    }
  }
}
