/** A cross-encoder and an aligner, whose logits are added. */

import type { Pair } from '../grading/scorer.js';
import type { RobertaManifest } from '../packs/manifest.js';
import { Aligner } from './aligner/aligner.js';
import type { Design, Encoder, Ids, Network, Tensors } from './network.js';
import { keepWords } from './roberta-weights.js';
import { createRoberta } from './roberta.js';
import type { Tokenizer } from './tokenizer.js';

export interface JointInput {
  ids: Ids;
  pair: Pair;
  length: number;
}

export interface Joint extends Network<JointInput> {
  readonly aligner: Aligner;
}

export interface JointDesign extends Design<JointInput> {
  createNetwork(tensors: Tensors): Joint;
}

function createJoint(
  { sizes, encoding }: RobertaManifest,
  tensors: Tensors,
  tokenizer: Tokenizer,
): Joint {
  const roberta = createRoberta(sizes, tensors, encoding);
  const aligner = new Aligner(tensors, keepWords(tensors), tokenizer, sizes.width);
  const withAligner = (logits: Float32Array, pair: Pair) =>
    aligner.scores(pair).map((score, label) => score + logits[label]!);
  return {
    aligner,
    async logits(inputs) {
      const all = await roberta.logits(inputs.map((it) => it.ids));
      return all.map((logits, at) => withAligner(logits, inputs[at]!.pair));
    },
    async trace({ ids, pair }, options) {
      const trace = await roberta.trace(ids, options);
      return { ...trace, logits: withAligner(trace.logits, pair) };
    },
    dispose: () => roberta.dispose(),
  };
}

export function jointDesign(manifest: RobertaManifest, pairs: Encoder<Ids>): JointDesign {
  const { room, tokenizer } = pairs;
  const encoder: Encoder<JointInput> = {
    room,
    tokenizer,
    encode(pair) {
      const encoded = pairs.encode(pair);
      return { ...encoded, input: { ids: encoded.ids, pair, length: encoded.ids.length } };
    },
  };
  return {
    encoder: () => encoder,
    createNetwork: (tensors) => createJoint(manifest, tensors, tokenizer),
  };
}
