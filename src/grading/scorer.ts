/** What the pure grading code needs of a model. It knows no tensor and no token. */

import type { Probabilities, Span } from './types.js';

/** One reading by the model. `question` is empty where the author gave none. */
export interface Pair {
  question: string;
  reference: string;
  answer: string;
}

/** A word of one text, and its meaning in that place as a vector. */
export interface WordVector extends Span {
  vector: Float32Array;
}

/** The model's inner view of a pair. Spans are offsets into the pair's own strings. */
export interface Inspection {
  probabilities: Probabilities;
  reference: WordVector[];
  answer: WordVector[];
  attention?: { tokens: string[]; maps: Float32Array[][] };
}

export interface Scorer {
  /** Name and version of the weights, for `Grade.model`. */
  readonly model: string;
  /** Primary language subtags that the model was trained on. */
  readonly languages: readonly string[];
  /** The default of `GraderOptions.reviewBelow`, chosen with the calibration. */
  readonly reviewBelow: number;
  /** The most that `length(reference) + length(answer)` may be. The question always fits. */
  readonly room: number;
  /** A text's length in the model's tokens. */
  length(text: string): number;
  /** Calibrated probabilities, in the order of `pairs`. */
  score(pairs: readonly Pair[]): Promise<Probabilities[]>;
  /** One pass, like `score`. `words` says which spans of each text get a vector. */
  inspect(
    pair: Pair,
    words: { reference: Span[]; answer: Span[] },
    attention: boolean,
  ): Promise<Inspection>;
}
