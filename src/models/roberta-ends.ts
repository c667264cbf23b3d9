/** The two ends of the network, which run in plain JavaScript on every back end. */

import { decodeHalves } from '../kernels/half-floats.js';
import { BLOCK } from '../kernels/ops.js';
import type { HostWeights } from './roberta-weights.js';

/** Word plus position, for sequences laid end to end: [tokens, width]. */
export function embed(
  { wordNibbles, wordScales, positions }: HostWeights,
  width: number,
  sequences: readonly (readonly number[])[],
): Float32Array {
  const lengths = sequences.map((ids) => ids.length);
  const out = new Float32Array(lengths.reduce((sum, length) => sum + length) * width);
  const places = decodeHalves(positions.subarray(0, Math.max(...lengths) * width * 2));
  const scaleBytes = (width / BLOCK) * 2;
  let to = 0;
  for (const ids of sequences) {
    out.set(places.subarray(0, ids.length * width), to);
    for (const id of ids) {
      let from = (id * width) / 2;
      for (const scale of decodeHalves(
        wordScales.subarray(id * scaleBytes, (id + 1) * scaleBytes),
      )) {
        for (const end = from + BLOCK / 2; from < end; from++) {
          const pair = wordNibbles[from]!;
          out[to++]! += ((pair & 15) - 8) * scale;
          out[to++]! += ((pair >> 4) - 8) * scale;
        }
      }
    }
  }
  return out;
}

/** One sequence's logits, from the pooler's output before its tanh. */
export function classify({ head, headBias }: HostWeights, pooled: Float32Array): Float32Array {
  const features = pooled.map(Math.tanh);
  return headBias.map((bias, label) => {
    const row = label * features.length;
    return features.reduce((sum, feature, i) => sum + feature * head[row + i]!, bias);
  });
}
