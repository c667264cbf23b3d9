// The module's exports. Pointers are byte offsets into its memory, aligned to 16.

export { attend, attentionScratchBytes } from './attention';
export { layerNorm } from './layer-norm';
export { linear } from './linear';
export { pooledLstm } from './lstm';
export { matrixBytes } from './matrix-layout';
export { prepareMatrix } from './prepare-matrix';

// Exported only so that the optimiser leaves them as functions of their own. Engines swap in
// optimised code at a call, so a hot loop in a short function is fast from the first pass on.
export { addDistances, mixValues, scoreKeys, softmax } from './attention';
export { applyGelu, quantizeRow, unpackPanel } from './linear';
export { multiplyFourRows, multiplyOneRow } from './linear-tiles';
export { addRows } from './lstm';
export { prepareColumns } from './prepare-matrix';

/** Where static data ends and the arena may begin. */
export function heapBase(): usize {
  return __heap_base;
}
