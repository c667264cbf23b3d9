// What the benchmark grades. An item is an `input` for this library and its `ids` for the peer.

import { readQuestions } from '../eval/data-sets.js';

/** `<s>`, and four `</s>`. */
const MARKERS = 5;

function readInputs(path) {
  return readQuestions(path).flatMap(({ question, references, answers }) =>
    answers.map(({ text }) => ({ question, reference: references[0].text, answer: text })),
  );
}

export function createWorkload(paths, { encoder, manifest, checkAnswer }) {
  const distinct = new Map(paths.flatMap(readInputs).map((it) => [JSON.stringify(it), it]));
  // Only what takes exactly one pass of the model: the rules would give this library a head start.
  const inputs = [...distinct.values()].filter(
    (it) => !checkAnswer(it) && encoder.encode(it).ids.length <= manifest.sizes.positions,
  );
  const words = inputs.flatMap(({ answer }) => answer.match(/\b[a-z]+\b/g) ?? []);
  const withIds = (input) => ({ input, ids: encoder.encode(input).ids });
  let next = 0;

  /** The answers' next words, up to exactly this many tokens. */
  function text(tokens) {
    const taken = [];
    for (let left = tokens; left > 0;) {
      const word = words[next++ % words.length];
      const cost = encoder.tokenizer.tokens(word).length;
      if (cost > left) continue;
      taken.push(word);
      left -= cost;
    }
    return taken.join(' ');
  }

  return {
    /** A new item of exactly this many tokens. */
    ofLength(tokens) {
      const quarter = Math.floor(tokens / 4);
      const asked = Math.min(quarter, manifest.encoding.questionTokens);
      const answer = text(tokens - MARKERS - asked - quarter);
      const item = withIds({ question: text(asked), reference: text(quarter), answer });
      if (item.ids.length !== tokens)
        throw new Error(`Made ${item.ids.length} of ${tokens} tokens.`);
      return item;
    },

    /** Distinct answers from all over the data. If it has too few, they return with a word added. */
    answers(count) {
      const stride = Math.max(1, inputs.length / count);
      return Array.from({ length: count }, (_, i) => {
        const input = inputs[Math.floor(i * stride) % inputs.length];
        const lap = Math.floor(i / inputs.length);
        return withIds(lap ? { ...input, answer: `${input.answer} ${lap}` } : input);
      });
    },
  };
}
