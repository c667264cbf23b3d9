// How a 4-bit matrix lies in memory, and how its products become integer sums.
//
// The inputs are cut into spans and the outputs into panels of 8. For each span, for each panel:
//
//   8 x f32                 the unit of each output
//   for each block of 64 inputs:
//     8 x i16               the step of each output: the block's scale, counted in units
//     8 x (8 x u32)         for each group of 8 inputs, each output's 8 signed nibbles
//
// A weight is nibble * step * unit. Nibble * step fits 16 bits, so a whole span is summed in
// integers and scaled once.

/** A panel of this many inputs, unpacked, takes 12 kB and stays in the first-level cache. */
export const SPAN: usize = 768;
export const PANEL: usize = 8;
export const BLOCK: usize = 64;
export const GROUP: usize = 8;

export const UNITS_BYTES: usize = PANEL * 4;
export const STEPS_BYTES: usize = PANEL * 2;
export const BLOCK_BYTES: usize = STEPS_BYTES + (PANEL * BLOCK) / 2;

// Activations and weights are scaled to these Euclidean lengths over a span. Their product, with
// room for rounding, is under 2^31, so by Cauchy-Schwarz no sum can overflow.
export const ACTIVATION_LENGTH: f32 = 32700;
export const WEIGHT_LENGTH: f32 = 65400;

export function panelBytes(inputs: usize): usize {
  return UNITS_BYTES + (inputs / BLOCK) * BLOCK_BYTES;
}

export function matrixBytes(outputs: usize, inputs: usize): usize {
  const spans = (inputs + SPAN - 1) / SPAN;
  return (outputs / PANEL) * (spans * UNITS_BYTES + (inputs / BLOCK) * BLOCK_BYTES);
}

/** The signed nibble at `place` (0 to 3) of each 16-bit lane. */
export function nibbleAt(lanes: v128, place: i32): v128 {
  return i16x8.shr_s(i16x8.shl(lanes, 12 - 4 * place), 12);
}
