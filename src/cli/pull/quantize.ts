/**
 * Four-bit weights, as `round_to_nearest` in training/library/packs/quantize.py makes them.
 * Only sums, products and quotients are used, which every machine rounds alike.
 */

import { f16round, setFloat16 } from '@petamoriken/float16';

const BLOCK = 64;
/** The block's largest weight is tried at each of these levels. Past 8 it is clipped. */
const PEAK_LEVELS = [7, 7.5, 8, 8.5, 9, 9.5, 10];

const levelOf = (weight: number, scale: number): number =>
  scale === 0 ? 0 : Math.max(-8, Math.min(7, Math.floor(weight / scale + 0.5)));

/** The sign sends the largest weight to the longer, negative side. */
function bestScale(block: Float32Array): number {
  let peak = 0;
  for (let i = 0; i < BLOCK; i++) if (Math.abs(block[i]!) > Math.abs(peak)) peak = block[i]!;
  let [best, leastError] = [0, Infinity];
  for (const level of PEAK_LEVELS) {
    const scale = f16round(peak / -level);
    let error = 0;
    for (let i = 0; i < BLOCK; i++) {
      const miss = levelOf(block[i]!, scale) * scale - block[i]!;
      error += miss * miss;
    }
    if (error < leastError) [best, leastError] = [scale, error];
  }
  return best;
}

export function toHalves(values: ArrayLike<number>): Uint8Array {
  const view = new DataView(new ArrayBuffer(values.length * 2));
  for (let i = 0; i < values.length; i++) setFloat16(view, i * 2, values[i]!, true);
  return new Uint8Array(view.buffer);
}

export function quantize(weights: Float32Array): { nibbles: Uint8Array; scales: Uint8Array } {
  const nibbles = new Uint8Array(weights.length / 2);
  const scales = new Float32Array(weights.length / BLOCK);
  for (let start = 0; start < weights.length; start += BLOCK) {
    const scale = bestScale(weights.subarray(start, start + BLOCK));
    scales[start / BLOCK] = scale;
    for (let i = start; i < start + BLOCK; i += 2) {
      const [low, high] = [levelOf(weights[i]!, scale), levelOf(weights[i + 1]!, scale)];
      nibbles[i / 2] = (low + 8) | ((high + 8) << 4);
    }
  }
  return { nibbles, scales: toHalves(scales) };
}
