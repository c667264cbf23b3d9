/** The boundary between a pack's files and the network that runs on them. */

import type { Pair } from '../grading/scorer.js';
import type { Tokenizer } from './tokenizer.js';

export type Ids = readonly number[];
/** What a network takes for one pair. Its length is in tokens. */
export interface Sized {
  readonly length: number;
}

/** A safetensors entry. `data` is little-endian, and aligned to its element size. */
export interface PackTensor {
  dtype: 'U8' | 'F16' | 'F32';
  shape: number[];
  data: Uint8Array;
  /** Where it was cut by rows. Reading `data` joins them, which a large table can do without. */
  parts?: PackTensor[];
  /** Says that this many bytes of `data` have been copied for good. After the last, it may be freed. */
  spend?(bytes: number): void;
}

export type Tensors = ReadonlyMap<string, PackTensor>;

export interface RobertaSizes {
  vocabulary: number;
  positions: number;
  width: number;
  layers: number;
  heads: number;
  intermediate: number;
  /** LayerNorm's epsilon. */
  epsilon: number;
  /** The rows of `types`, where the pack has them: see `tokenTypes`. */
  types?: number;
}

/** `positions` is the longest sequence. */
export interface DebertaSizes extends RobertaSizes {
  /** The rows of the table of distances. */
  distances: number;
}

/** One sequence's pass, with what a plain grade does not pay for. */
export interface Trace {
  logits: Float32Array;
  /** [tokens, width]: the output of the layer that was asked for. */
  hidden: Float32Array;
  /** [layer][head], each [tokens, tokens]. */
  attention?: Float32Array[][];
}

export interface Network<Input extends Sized = Ids> {
  /** Five raw logits for each input. */
  logits(inputs: readonly Input[]): Promise<Float32Array[]>;
  /** `layer` counts from 1; 0 is the embeddings. */
  trace(input: Input, options: { layer: number; attention: boolean }): Promise<Trace>;
  dispose(): void;
}

export interface EncodedPair<Input> {
  input: Input;
  /** The tokens of a trace's rows, and where each text's begin. */
  ids: Ids;
  answerAt: number;
  referenceAt: number;
}

export interface Encoder<Input> {
  /** The tokens that a reference and an answer may take together. */
  readonly room: number;
  readonly tokenizer: Tokenizer;
  encode(pair: Pair): EncodedPair<Input>;
}

/** An architecture's code, set up for one pack. */
export interface Design<Input extends Sized> {
  /** @param domain The tensors of one of the pack's domains. */
  encoder(domain?: Tensors): Encoder<Input>;
  /** On the selected back end. */
  createNetwork(tensors: Tensors): Network<Input>;
}
