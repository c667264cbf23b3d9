import type { Pair, Scorer } from '../scorer.js';
import type { Probabilities } from '../types.js';

/** A grade of fewer pairs is over too soon for its progress to be of use. */
const REPORTED_FROM = 8;

interface Entry {
  pair: Pair;
  result?: Probabilities;
}

/** Gathers pairs, so that the model gets them together and reads none twice. */
export class Batch {
  readonly #pairs = new Map<string, Entry>();
  #read = 0;
  #share = 0;

  /** @param onProgress Gets a share that rises with each pair, and stays under 1. */
  constructor(
    readonly scorer: Scorer,
    private readonly onProgress?: (share: number) => void,
  ) {}

  get size(): number {
    return this.#pairs.size;
  }

  /** The function that this returns gives the pair's probabilities once `run` has read it. */
  add(pair: Pair): () => Probabilities {
    const id = JSON.stringify([pair.question, pair.reference, pair.answer]);
    const entry = this.#pairs.get(id) ?? { pair };
    this.#pairs.set(id, entry);
    return () => entry.result!;
  }

  async #score(entries: Entry[]): Promise<void> {
    const results = await this.scorer.score(entries.map((entry) => entry.pair));
    for (const [at, entry] of entries.entries()) entry.result = results[at];
  }

  /** Reads the first `count` pairs that were added. */
  async run(count = this.size): Promise<void> {
    const open = [...this.#pairs.values()].slice(this.#read, count);
    const { onProgress } = this;
    let unread = this.size - this.#read;
    this.#read += open.length;
    if (open.length === 0) return;
    if (!onProgress || this.size < REPORTED_FROM) return this.#score(open);
    await Promise.all(
      open.map(async (entry) => {
        await this.#score([entry]);
        // A part of what is left, since more pairs may yet be added.
        this.#share += (1 - this.#share) / (unread-- + 1);
        onProgress(this.#share);
      }),
    );
  }
}
