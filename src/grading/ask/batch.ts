import type { Pair, Scorer } from '../scorer.js';
import type { Probabilities } from '../types.js';

/** Gathers pairs, so that the model gets them in one call and reads none twice. */
export class Batch {
  readonly #pairs = new Map<string, { pair: Pair; result?: Probabilities }>();

  constructor(readonly scorer: Scorer) {}

  get size(): number {
    return this.#pairs.size;
  }

  /** The function that this returns gives the pair's probabilities once `run` has ended. */
  add(pair: Pair): () => Probabilities {
    const id = JSON.stringify([pair.question, pair.reference, pair.answer]);
    const entry = this.#pairs.get(id) ?? { pair };
    this.#pairs.set(id, entry);
    return () => entry.result!;
  }

  async run(): Promise<void> {
    const open = [...this.#pairs.values()].filter((entry) => !entry.result);
    if (open.length === 0) return;
    const results = await this.scorer.score(open.map((entry) => entry.pair));
    for (const [at, entry] of open.entries()) entry.result = results[at];
  }
}
