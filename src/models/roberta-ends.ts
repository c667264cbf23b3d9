/** The two ends of the network, which run in plain JavaScript on every back end. */

import { decodeHalves } from '../kernels/half-floats.js';
import { applyLinear } from './linear.js';
import type { Ids } from './network.js';
import type { HostWeights } from './roberta-weights.js';
import { addWord } from './word-table.js';

/** Word plus position plus type, for sequences laid end to end: [tokens, width]. */
export function embed(
  { words, positions, types }: HostWeights,
  width: number,
  sequences: readonly Ids[],
): Float32Array {
  const lengths = sequences.map((ids) => ids.length);
  const out = new Float32Array(lengths.reduce((sum, length) => sum + length) * width);
  const places = decodeHalves(positions.subarray(0, Math.max(...lengths) * width * 2));
  let to = 0;
  for (const ids of sequences) {
    out.set(places.subarray(0, ids.length * width), to);
    const rows = types?.(ids);
    ids.forEach((id, at) => {
      addWord(words, width, id, out, to);
      const row = rows?.[at];
      for (let i = 0; row && i < width; i++) out[to + i]! += row[i]!;
      to += width;
    });
  }
  return out;
}

/** One sequence's logits, from the pooler's output before its tanh. */
export function classify({ head }: HostWeights, pooled: Float32Array): Float32Array {
  return applyLinear(head, pooled.map(Math.tanh));
}
