import { decodeHalves } from '../kernels/half-floats.js';
import { BLOCK } from '../kernels/ops.js';

/** An embedding table at four bits a weight. A pass reads few rows, so it stays on the CPU. */
export interface WordTable {
  /** Each in one or more parts of whole rows. */
  nibbles: Uint8Array[];
  scales: Uint8Array[];
}

function rowOf(parts: Uint8Array[], id: number, bytes: number): Uint8Array {
  let start = id * bytes;
  for (const part of parts) {
    if (start < part.length) return part.subarray(start, start + bytes);
    start -= part.length;
  }
  return new Uint8Array();
}

/** Adds a word's row to `out`, from `to` on. `width` is a multiple of `BLOCK`. */
export function addWord(
  { nibbles, scales }: WordTable,
  width: number,
  id: number,
  out: Float32Array,
  to = 0,
): void {
  const row = rowOf(nibbles, id, width / 2);
  let from = 0;
  for (const scale of decodeHalves(rowOf(scales, id, (width / BLOCK) * 2))) {
    for (const end = from + BLOCK / 2; from < end; from++) {
      const pair = row[from]!;
      out[to++]! += ((pair & 15) - 8) * scale;
      out[to++]! += ((pair >> 4) - 8) * scale;
    }
  }
}
