/**
 * Scores how much of each text the other holds, by letters and by meaning, as
 * `training/library/networks/aligner.py` does. It reads the cross-encoder's own word table.
 */

import { LABELS } from '../../grading/labels.js';
import type { Pair } from '../../grading/scorer.js';
import { applyLinear, dot, readFloats, readLinear, type Linear } from '../linear.js';
import type { Tensors } from '../network.js';
import type { Tokenizer } from '../tokenizer.js';
import { addWord, type WordTable } from '../word-table.js';
import { best, letterLikeness, MATCHES, speltAlike, wordMatches, wordsOf } from './word-matches.js';
import type { Grid } from './word-matches.js';

const QUESTION_WORDS = 48;
/** Each gate counts one kind of word: those that carry content, those that are new, and so on. */
const GATES = 4;
const HIDDEN = 32;
/** A gate also sees whether a word is in the question, and how long it is. */
const TRAITS = 2;
const TRAIT_GAIN = 4;
const LONG_WORD = 10;
const REMEMBERED_WORDS = 500;

interface Word {
  /** Of length 1. */
  direction: Float32Array;
  /** The gates' sums, but for being in the question. */
  gates: Float32Array;
}

/** In place, since `map` would leave a copy and a boxed number for each element as garbage. */
function scale(vector: Float32Array, factor: number): void {
  for (let i = 0; i < vector.length; i++) vector[i]! *= factor;
}

const turned = (grid: Grid, columns: number): Grid =>
  Array.from({ length: columns }, (_, at) => grid.map((row) => row[at]!));

export class Aligner {
  readonly #centre: Float32Array;
  readonly #gates: Linear;
  readonly #hidden: Linear;
  readonly #out: Linear;
  readonly #words = new Map<string, Word>();

  constructor(
    tensors: Tensors,
    private readonly table: WordTable,
    private readonly tokenizer: Pick<Tokenizer, 'tokens'>,
    private readonly width: number,
  ) {
    this.#centre = readFloats(tensors, 'aligner.centre', [width]);
    this.#gates = readLinear(tensors, 'aligner.gates', GATES, width + TRAITS);
    this.#hidden = readLinear(tensors, 'aligner.hidden', HIDDEN, 2 * GATES * (MATCHES + 2));
    this.#out = readLinear(tensors, 'aligner.out', LABELS.length, HIDDEN);
  }

  #word(text: string): Word {
    let word = this.#words.get(text);
    if (!word) {
      const ids = this.tokenizer.tokens(text);
      const input = new Float32Array(this.width + TRAITS);
      const direction = input.subarray(0, this.width);
      direction.set(this.#centre);
      scale(direction, -ids.length);
      for (const id of ids) addWord(this.table, this.width, id, direction);
      scale(direction, 1 / (Math.sqrt(dot(direction, direction)) || 1));
      input[this.width + 1] = TRAIT_GAIN * Math.min(1, text.length / LONG_WORD);
      word = { direction, gates: applyLinear(this.#gates, input) };
      this.#words.set(text, word);
    }
    return word;
  }

  /** For each gate: its words' mean matches, and the logs of their weight, met and unmet. */
  #pool(words: string[], matches: Grid, question: string[]): number[] {
    const asked = words.map((word) =>
      speltAlike(best(question.map((other) => letterLikeness(word, other)))),
    );
    return Array.from({ length: GATES }, (_, gate) => {
      const askedWeight = this.#gates.weight[gate * (this.width + TRAITS) + this.width]!;
      const counts = new Array<number>(MATCHES).fill(0);
      let total = 0;
      words.forEach((word, at) => {
        const sum = this.#word(word).gates[gate]! + TRAIT_GAIN * asked[at]! * askedWeight;
        const open = 1 / (1 + Math.exp(-sum));
        total += open;
        matches[at]!.forEach((match, k) => (counts[k]! += open * match));
      });
      const met = counts.at(-1)!;
      const unmet = Math.max(0, total - met);
      return [...counts.map((it) => it / (total + 0.1)), Math.log1p(met), Math.log1p(unmet)];
    }).flat();
  }

  /** A score for each label. */
  scores(pair: Pair): Float32Array {
    if (this.#words.size > REMEMBERED_WORDS) this.#words.clear();
    const [reference, answer] = [wordsOf(pair.reference), wordsOf(pair.answer)];
    const question = wordsOf(pair.question).slice(-QUESTION_WORDS);
    const letters = reference.map((a) => answer.map((b) => letterLikeness(a, b)));
    const directions = (words: string[]) => words.map((word) => this.#word(word).direction);
    const given = directions(answer);
    const cosines = directions(reference).map((a) => given.map((b) => Math.max(0, dot(a, b))));
    const ofReference = wordMatches(reference, answer, letters, cosines);
    const ofAnswer = wordMatches(
      answer,
      reference,
      turned(letters, answer.length),
      turned(cosines, answer.length),
    );
    const features = [
      ...this.#pool(reference, ofReference, question),
      ...this.#pool(answer, ofAnswer, question),
    ];
    return applyLinear(this.#out, applyLinear(this.#hidden, features).map(Math.tanh));
  }
}
