/** Reads a JMD pack's tensors as floats. `docs/packs.md` lists them. */

import { LABELS } from '../../grading/labels.js';
import { BLOCK } from '../../kernels/ops.js';
import type { JmdSizes } from '../../packs/manifest.js';
import { checkTensor } from '../check-tensor.js';
import { readFloats, readLinear, type Linear } from '../linear.js';
import type { Tensors } from '../network.js';
import { addWord } from '../word-table.js';

/** One of the paper's scorers. The first index is the direction; gates lie side by side. */
export interface ScorerWeights {
  /** What this scorer adds to some rows of the shared table. */
  changes: Map<number, Float32Array>;
  /** [2, width, 4 * units] */
  input: Float32Array;
  /** [2, units, 4 * units] */
  state: Float32Array;
  /** [2, 4 * units] */
  bias: Float32Array;
  dense: Linear;
}

export type WordVectors = (id: number) => Float32Array;

/** (byte - 128) * the row's scale */
function bytes(tensors: Tensors, name: string, rows: number, columns: number): Float32Array {
  const levels = checkTensor(tensors, `${name}.weight`, 'U8', [rows, columns]);
  const scales = readFloats(tensors, `${name}.scales`, [rows]);
  const values = new Float32Array(levels.length);
  for (let i = 0; i < values.length; i++) {
    values[i] = (levels[i]! - 128) * scales[(i / columns) | 0]!;
  }
  return values;
}

export function readScorer(tensors: Tensors, { width, units }: JmdSizes): ScorerWeights {
  const count = tensors.get('changes.ids')?.shape[0] ?? 0;
  const ids = readFloats(tensors, 'changes.ids', [count]);
  const rows = bytes(tensors, 'changes', count, width);
  return {
    changes: new Map(
      Array.from(ids, (id, at) => [id, rows.subarray(at * width, (at + 1) * width)]),
    ),
    input: bytes(tensors, 'input', 2 * width, 4 * units),
    state: bytes(tensors, 'state', 2 * units, 4 * units),
    bias: readFloats(tensors, 'bias', [2, 4 * units]),
    dense: readLinear(tensors, 'dense', LABELS.length, 8 * units),
  };
}

/** The shared table. Its rows are padded to whole blocks. */
export function readWords(tensors: Tensors, { vocabulary, width }: JmdSizes): WordVectors {
  const blocks = Math.ceil(width / BLOCK);
  const table = {
    nibbles: [checkTensor(tensors, 'words.weight', 'U8', [vocabulary, (blocks * BLOCK) / 2])],
    scales: [checkTensor(tensors, 'words.scales', 'F16', [vocabulary, blocks])],
  };
  return (id) => {
    const row = new Float32Array(blocks * BLOCK);
    addWord(table, row.length, id, row);
    return row.subarray(0, width);
  };
}
