/** How alike the wordings of one question's answers are. */

import type { GradeInput } from '../../grading/types.js';
import type { Answer } from './answer.js';

/** What each kind of kinship counts for. The first four add up to 1. */
const KINSHIP = {
  /** Any two answers: how strict the marker is on this question. */
  question: 0.05,
  pieces: 0.47,
  pairs: 0.24,
  nearCopy: 0.24,
  /** Per squared unit of each trait. */
  coverage: 1,
  length: 0.1,
};
/** Word pairs are cut to their stems, roughly, in any language. */
const STEM = 5;

const wordsOf = (text: string): string[] =>
  text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+|[<>=+*/%-]/gu) ?? [text];

/** Three letters at a time, which survive a slip or an ending. A number is one piece. */
function piecesOf(words: string[]): string[] {
  return words.flatMap((word) => {
    if (/\d/.test(word) || !word) return word;
    const padded = ` ${word} `;
    return Array.from({ length: word.length }, (_, at) => padded.slice(at, at + 3));
  });
}

/** Neighbouring words, which carry order and negation. */
function pairsOf(words: string[]): string[] {
  const stems = words.map((word) => word.slice(0, STEM));
  return [...stems, ''].map((stem, at) => `${stems[at - 1] ?? ''} ${stem}`);
}

/** Returns a function that gives the cosine of one answer's features with each answer's. */
function cosines(answers: string[][]): (answer: number) => Float64Array {
  const holders = new Map<string, number[]>();
  const features = answers.map((own, answer) =>
    [...new Set(own)].map((feature) => {
      if (!holders.has(feature)) holders.set(feature, []);
      holders.get(feature)!.push(answer);
      return holders.get(feature)!;
    }),
  );
  return (answer) => {
    const own = features[answer]!;
    const shared = new Float64Array(answers.length);
    for (const others of own) for (const other of others) shared[other]!++;
    return shared.map((count, other) => count / Math.sqrt(own.length * features[other]!.length));
  };
}

/** Each one's distance from the mean of them all. */
function centred(values: number[]): number[] {
  const mean = values.reduce((a, b) => a + b) / values.length;
  return values.map((value) => value - mean);
}

/** The share of the key's pieces that each answer holds, leaving out those of the question. */
function coverage({ question = '', reference = [], rubric }: GradeInput, answers: string[][]) {
  const texts = [reference, rubric?.criteria ?? []]
    .flat()
    .map((each) => (typeof each === 'string' ? each : each.text));
  const key = new Set(piecesOf(wordsOf(texts.join(' '))));
  for (const piece of piecesOf(wordsOf(question))) key.delete(piece);
  return answers.map(
    (pieces) => new Set(pieces.filter((piece) => key.has(piece))).size / (key.size || 1),
  );
}

export class Wordings {
  readonly #pieces: ReturnType<typeof cosines>;
  readonly #pairs: ReturnType<typeof cosines>;
  /** Measures that a marker may care more or less for than the grader does, each already weighted. */
  readonly #traits: number[][];

  constructor(answers: readonly Answer[]) {
    const texts = answers.map(({ input }) => input.answer ?? '');
    const words = texts.map(wordsOf);
    const pieces = words.map(piecesOf);
    this.#pieces = cosines(pieces);
    this.#pairs = cosines(words.map(pairsOf));
    const traits: [number, number[]][] = [
      [KINSHIP.coverage, coverage(answers[0]!.input, pieces)],
      [KINSHIP.length, texts.map(({ length }) => Math.log(1 + length))],
    ];
    this.#traits = traits.map(([weight, values]) =>
      centred(values).map((value) => value * Math.sqrt(weight)),
    );
  }

  /** How alike one answer's words are to each answer's, up to 1. */
  likeness(answer: number): Float64Array {
    const pairs = this.#pairs(answer);
    return this.#pieces(answer).map(
      (cosine, other) =>
        KINSHIP.question +
        KINSHIP.pieces * cosine +
        KINSHIP.pairs * pairs[other]! +
        KINSHIP.nearCopy * cosine * cosine * cosine,
    );
  }

  /** The prior covariance of one answer's log-odds with each answer's. */
  kinship(answer: number): Float64Array {
    const row = this.likeness(answer);
    for (const trait of this.#traits) {
      for (let other = 0; other < row.length; other++)
        row[other]! += trait[answer]! * trait[other]!;
    }
    return row;
  }

  /** An answer's kinship with itself. */
  variance(answer: number): number {
    return this.#traits.reduce((sum, trait) => sum + trait[answer]! ** 2, 1);
  }
}
