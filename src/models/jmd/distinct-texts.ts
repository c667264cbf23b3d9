import type { Ids } from '../network.js';

/** The pairs' texts, each once and the longest first, and the place of any one among them. */
export function distinctTexts(pairs: readonly { reference: Ids; answer: Ids }[]) {
  const byKey = new Map(
    pairs.flatMap((it) => [it.reference, it.answer]).map((it) => [`${it}`, it]),
  );
  const texts = [...byKey.values()].sort((a, b) => b.length - a.length);
  const places = new Map(texts.map((ids, at) => [`${ids}`, at]));
  return { texts, placeOf: (ids: Ids): number => places.get(`${ids}`)! };
}
