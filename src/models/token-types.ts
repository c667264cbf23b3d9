import type { Encoding } from '../packs/manifest.js';
import type { Ids } from './network.js';

/**
 * Each token's row in a pack's `types`: 1 in the reference, else 0. Where there are four rows, a
 * token that both the answer and the reference hold counts 2 more.
 */
export function tokenTypes(ids: Ids, { end, separators = 2 }: Encoding, count: number): number[] {
  const referenceAt = ids.lastIndexOf(end, -2) + 1;
  const answerEnd = referenceAt - separators;
  const answerAt = Math.max(1, ids.lastIndexOf(end, answerEnd - 1) + 1);
  const inAnswer = new Set(ids.slice(answerAt, answerEnd));
  const shared = new Set(ids.slice(referenceAt, -1).filter((id) => count > 2 && inAnswer.has(id)));
  return ids.map(
    (id, at) => Number(at >= referenceAt) + (at >= answerAt && shared.has(id) ? 2 : 0),
  );
}
