/** Joins a pack's tokenizer, network and calibration into what `grading/` asks of a model. */

import type { Scorer, WordVector } from '../grading/scorer.js';
import { probabilitiesOf } from '../grading/softmax.js';
import type { Probabilities, Span } from '../grading/types.js';
import { modelName, type Manifest } from '../packs/manifest.js';
import type { Encoder, Network, Sized } from './network.js';

/** Words are compared this far up the network. Higher up, they stand more for the verdict. */
const WORD_DEPTH = 1 / 3;

export function calibrate(logits: Float32Array, { calibration }: Manifest): Probabilities {
  const scores = calibration.bias.map((bias, i) => logits[i]! / calibration.temperature + bias);
  return probabilitiesOf(scores);
}

/** `hidden` is [tokens, width] from the text's first token on. A word is the mean of its tokens. */
function wordVectors(words: Span[], tokens: Span[], hidden: Float32Array, width: number) {
  return words.map(({ start, end }): WordVector => {
    const rows = [...tokens.keys()].filter((i) => tokens[i]!.start < end && tokens[i]!.end > start);
    const vector = new Float32Array(width);
    for (const row of rows) {
      for (let i = 0; i < width; i++) vector[i]! += hidden[row * width + i]! / rows.length;
    }
    return { start, end, vector };
  });
}

export function createScorer<Input extends Sized>(
  manifest: Manifest,
  encoder: Encoder<Input>,
  network: Pick<Network<Input>, 'logits' | 'trace'>,
): Scorer {
  const { tokenizer } = encoder;
  const { width } = manifest.sizes;
  const layer = 'layers' in manifest.sizes ? Math.round(manifest.sizes.layers * WORD_DEPTH) : 0;
  return {
    model: modelName(manifest),
    languages: manifest.languages,
    reviewBelow: manifest.calibration.reviewBelow,
    room: encoder.room,
    length: (text) => tokenizer.tokens(text).length,

    async score(pairs) {
      const logits = await network.logits(pairs.map((pair) => encoder.encode(pair).input));
      return logits.map((it) => calibrate(it, manifest));
    },

    async inspect(pair, words, attention) {
      const { input, ids, answerAt, referenceAt } = encoder.encode(pair);
      const trace = await network.trace(input, { layer, attention });
      const vectors = (spans: Span[], text: string, at: number) =>
        wordVectors(spans, tokenizer.spans(text), trace.hidden.subarray(at * width), width);
      return {
        probabilities: calibrate(trace.logits, manifest),
        reference: vectors(words.reference, pair.reference, referenceAt),
        answer: vectors(words.answer, pair.answer, answerAt),
        ...(trace.attention && {
          attention: { tokens: ids.map((id) => tokenizer.label(id)), maps: trace.attention },
        }),
      };
    },
  };
}
