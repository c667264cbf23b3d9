import { decodeHalves } from '../kernels/half-floats.js';
import { BLOCK } from '../kernels/ops.js';

/** An embedding table at four bits a weight. A pass reads few rows, so it stays on the CPU. */
export interface WordTable {
  nibbles: Uint8Array;
  scales: Uint8Array;
}

/** Adds a word's row to `out`, from `to` on. `width` is a multiple of `BLOCK`. */
export function addWord(
  { nibbles, scales }: WordTable,
  width: number,
  id: number,
  out: Float32Array,
  to = 0,
): void {
  const scaleBytes = (width / BLOCK) * 2;
  let from = (id * width) / 2;
  for (const scale of decodeHalves(scales.subarray(id * scaleBytes, (id + 1) * scaleBytes))) {
    for (const end = from + BLOCK / 2; from < end; from++) {
      const pair = nibbles[from]!;
      out[to++]! += ((pair & 15) - 8) * scale;
      out[to++]! += ((pair >> 4) - 8) * scale;
    }
  }
}
