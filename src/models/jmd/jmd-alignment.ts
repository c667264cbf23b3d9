/** Scores how well each text's words are matched, as `training/library/jmd/alignment.py` does. */

import { LABELS } from '../../grading/labels.js';
import { applyLinear, dot, readLinear, type Linear } from '../linear.js';
import type { Ids, Tensors } from '../network.js';
import type { WordVectors } from './jmd-weights.js';

const CENTRES = [1, 0.8, 0.6, 0.45, 0.3, 0.1];
const SHARPNESS = 50;
const GATES = 4;
const ASKED_GAIN = 8;
const HIDDEN = 32;
/** One set for single words, and one for a word with the next. */
const BINS = 2 * CENTRES.length;
const REMEMBERED_WORDS = 2000;

export interface Texts {
  question: Ids;
  reference: Ids;
  answer: Ids;
}

interface Word {
  /** Of length 1. */
  direction: Float32Array;
  /** The gates' sums for a word that is not in the question. */
  gates: Float32Array;
}

/** At least 0. */
function cosine({ direction: a }: Word, { direction: b }: Word): number {
  return a === b ? 1 : Math.max(0, dot(a, b));
}

export class Alignment {
  readonly #gates: Linear;
  readonly #hidden: Linear;
  readonly #out: Linear;
  readonly #words = new Map<number, Word>();

  constructor(
    tensors: Tensors,
    private readonly vectorOf: WordVectors,
    private readonly width: number,
  ) {
    this.#gates = readLinear(tensors, 'alignment.gates', GATES, width + 1);
    this.#hidden = readLinear(tensors, 'alignment.hidden', HIDDEN, 4 * GATES * BINS);
    this.#out = readLinear(tensors, 'alignment.out', LABELS.length, HIDDEN);
  }

  #word(id: number): Word {
    let word = this.#words.get(id);
    if (!word) {
      const vector = this.vectorOf(id);
      const length = Math.sqrt(vector.reduce((sum, it) => sum + it * it, 0)) || 1;
      const input = new Float32Array(this.width + 1);
      input.set(vector);
      word = { direction: vector.map((it) => it / length), gates: applyLinear(this.#gates, input) };
      this.#words.set(id, word);
    }
    return word;
  }

  /** `cosines` is [own words][other words]. */
  #side(words: Word[], cosines: number[][], question: Word[]): number[] {
    const counts = new Array<number>(GATES * BINS).fill(0);
    const totals = new Array<number>(GATES).fill(0);
    words.forEach((word, at) => {
      const [own, next = []] = [cosines[at]!, cosines[at + 1]];
      const pairs = own.map((it, other) => it + (next[other + 1] ?? 0));
      const bins = [Math.max(...own), Math.max(next[0] ?? 0, ...pairs) / 2].flatMap((best) =>
        CENTRES.map((centre) => Math.exp(-SHARPNESS * (best - centre) ** 2)),
      );
      const asked = ASKED_GAIN * Math.max(0, ...question.map((other) => cosine(word, other)));
      word.gates.forEach((sum, gate) => {
        const weight = this.#gates.weight[gate * (this.width + 1) + this.width]!;
        const open = 1 / (1 + Math.exp(-sum - asked * weight));
        totals[gate]! += open;
        bins.forEach((share, bin) => (counts[gate * BINS + bin]! += open * share));
      });
    });
    const shares = counts.map((it, at) => it / (totals[Math.floor(at / BINS)]! + 0.1));
    return [...shares, ...counts.map(Math.log1p)];
  }

  scores(texts: Texts): Float32Array {
    if (this.#words.size > REMEMBERED_WORDS) this.#words.clear();
    const words = (ids: Ids) => ids.map((id) => this.#word(id));
    const [reference, answer] = [words(texts.reference), words(texts.answer)];
    const question = words([...new Set(texts.question)]);
    const cosines = reference.map((a) => answer.map((b) => cosine(a, b)));
    const turned = answer.map((_, at) => cosines.map((row) => row[at]!));
    const features = [
      ...this.#side(reference, cosines, question),
      ...this.#side(answer, turned, question),
    ];
    return applyLinear(this.#out, applyLinear(this.#hidden, features).map(Math.tanh));
  }
}
