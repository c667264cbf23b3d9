// out = x * matrix' + bias + residual, then GELU if asked, with the product summed in integers.

import {
  LEVELS_GROUP_BYTES,
  TILE_ROWS,
  WEIGHTS_GROUP_BYTES,
  multiplyFourRows,
  multiplyOneRow,
} from './linear-tiles';
import {
  ACTIVATION_LENGTH,
  BLOCK,
  BLOCK_BYTES,
  GROUP,
  PANEL,
  SPAN,
  STEPS_BYTES,
  UNITS_BYTES,
  nibbleAt,
  panelBytes,
} from './matrix-layout';
import { addProduct, gelu, roundToInteger, sumLanes } from './vector-math';

/** Rows that share one unpacking of the weights. Their levels fit the second-level cache. */
const BAND: usize = 128;

const LEVELS = memory.data(<i32>(BAND * SPAN * 2), 64);
const ROW_UNITS = memory.data(<i32>(BAND * 4), 64);
const WEIGHTS = memory.data(<i32>(PANEL * SPAN * 2), 64);

function levelsOf(row: usize, groups: usize): usize {
  return LEVELS + (row / TILE_ROWS) * groups * LEVELS_GROUP_BYTES + (row % TILE_ROWS) * 16;
}

/** Writes a span of one row as 16-bit levels, and returns the value of one level. */
export function quantizeRow(levels: usize, x: usize, groups: usize): f32 {
  const end = x + groups * GROUP * 4;
  let lowSquares = f32x4.splat(0);
  let highSquares = f32x4.splat(0);
  for (let at = x; at < end; at += 32) {
    const low = v128.load(at);
    const high = v128.load(at, 16);
    lowSquares = addProduct(lowSquares, low, low);
    highSquares = addProduct(highSquares, high, high);
  }
  // Below the floor the squares underflow, and would understate the length.
  const length = max<f32>(sqrt(sumLanes(f32x4.add(lowSquares, highSquares))), 1e-15);
  const factor = f32x4.splat(ACTIVATION_LENGTH / length);
  for (let at = x; at < end; at += 32) {
    const low = roundToInteger(f32x4.mul(v128.load(at), factor));
    const high = roundToInteger(f32x4.mul(v128.load(at, 16), factor));
    // Inputs k and k + 4 make a pair, as they do when a word of nibbles is read as two lanes.
    v128.store(levels, v128.shuffle<i16>(low, high, 0, 8, 2, 10, 4, 12, 6, 14));
    levels += LEVELS_GROUP_BYTES;
  }
  return length / ACTIVATION_LENGTH;
}

function unpackGroup(to: usize, group: v128, steps: v128): void {
  v128.store(to, i16x8.mul(nibbleAt(group, 0), steps));
  v128.store(to, i16x8.mul(nibbleAt(group, 1), steps), 32);
  v128.store(to, i16x8.mul(nibbleAt(group, 2), steps), 64);
  v128.store(to, i16x8.mul(nibbleAt(group, 3), steps), 96);
}

/** Expands a panel's nibbles to 16-bit weights in WEIGHTS. */
export function unpackPanel(panel: usize, blocks: usize): void {
  let to = WEIGHTS;
  for (let block: usize = 0; block < blocks; block++) {
    const start = panel + UNITS_BYTES + block * BLOCK_BYTES;
    const steps = v128.load(start);
    const leftSteps = v128.shuffle<i16>(steps, steps, 0, 0, 1, 1, 2, 2, 3, 3);
    const rightSteps = v128.shuffle<i16>(steps, steps, 4, 4, 5, 5, 6, 6, 7, 7);
    for (let from = start + STEPS_BYTES; from < start + BLOCK_BYTES; from += 32) {
      unpackGroup(to, v128.load(from), leftSteps);
      unpackGroup(to + 16, v128.load(from, 16), rightSteps);
      to += WEIGHTS_GROUP_BYTES;
    }
  }
}

export function applyGelu(row: usize, bytes: usize): void {
  for (let at = row; at < row + bytes; at += 16) v128.store(at, gelu(v128.load(at)));
}

function startRow(out: usize, bias: usize, residual: usize, bytes: usize): void {
  if (!residual) {
    memory.copy(out, bias, bytes);
    return;
  }
  for (let at: usize = 0; at < bytes; at += 16) {
    v128.store(out + at, f32x4.add(v128.load(bias + at), v128.load(residual + at)));
  }
}

/** Adds the product of at most BAND rows to `out`. */
function multiplyBand(
  out: usize,
  x: usize,
  matrix: usize,
  rows: usize,
  outputs: usize,
  inputs: usize,
): void {
  const stride = outputs * 4;
  let panel = matrix;
  for (let start: usize = 0; start < inputs; start += SPAN) {
    const length = min(SPAN, inputs - start);
    const groups = length / GROUP;
    for (let row: usize = 0; row < rows; row++) {
      const unit = quantizeRow(levelsOf(row, groups), x + (row * inputs + start) * 4, groups);
      store<f32>(ROW_UNITS + row * 4, unit);
    }
    for (let column = out; column < out + stride; column += PANEL * 4) {
      unpackPanel(panel, length / BLOCK);
      let row: usize = 0;
      for (; row + TILE_ROWS <= rows; row += TILE_ROWS) {
        const to = column + row * stride;
        const levels = levelsOf(row, groups);
        multiplyFourRows(to, stride, levels, ROW_UNITS + row * 4, WEIGHTS, panel, groups);
      }
      for (; row < rows; row++) {
        const to = column + row * stride;
        multiplyOneRow(to, levelsOf(row, groups), ROW_UNITS + row * 4, WEIGHTS, panel, groups);
      }
      panel += panelBytes(length);
    }
  }
}

/** x: [rows, inputs]; bias: [outputs]; out, and residual unless it is 0: [rows, outputs]. */
export function linear(
  out: usize,
  x: usize,
  matrix: usize,
  bias: usize,
  residual: usize,
  rows: usize,
  outputs: usize,
  inputs: usize,
  withGelu: bool,
): void {
  const stride = outputs * 4;
  for (let first: usize = 0; first < rows; first += BAND) {
    const end = min(first + BAND, rows);
    for (let row = first; row < end; row++) {
      startRow(out + row * stride, bias, residual ? residual + row * stride : 0, stride);
    }
    multiplyBand(
      out + first * stride,
      x + first * inputs * 4,
      matrix,
      end - first,
      outputs,
      inputs,
    );
    if (withGelu) for (let row = first; row < end; row++) applyGelu(out + row * stride, stride);
  }
}
