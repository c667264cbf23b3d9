/** The boundary between a pack's files and the network that runs on them. */

/** A safetensors entry. `data` is little-endian, and aligned to its element size. */
export interface PackTensor {
  dtype: 'U8' | 'F16' | 'F32';
  shape: number[];
  data: Uint8Array;
}

export interface RobertaSizes {
  vocabulary: number;
  positions: number;
  width: number;
  layers: number;
  heads: number;
  intermediate: number;
  /** LayerNorm's epsilon. */
  epsilon: number;
}

/** One sequence's pass, with what a plain grade does not pay for. */
export interface Trace {
  logits: Float32Array;
  /** [tokens, width]: the output of the layer that was asked for. */
  hidden: Float32Array;
  /** [layer][head], each [tokens, tokens]. */
  attention?: Float32Array[][];
}

export interface Network {
  /** Five raw logits for each sequence of token ids. */
  logits(sequences: readonly (readonly number[])[]): Promise<Float32Array[]>;
  /** `layer` counts from 1; 0 is the embeddings. */
  trace(ids: readonly number[], options: { layer: number; attention: boolean }): Promise<Trace>;
  dispose(): void;
}
