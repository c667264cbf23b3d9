/** Turns a pair into token ids, exactly as `training/encoding.py` does. */

import { PreTrainedTokenizer } from '@xenova/transformers/src/tokenizers.js';
import { GraderError } from '../grader-error.js';
import type { Pair } from '../grading/scorer.js';
import type { Span } from '../grading/types.js';
import type { Manifest } from '../packs/manifest.js';

/** Runs of what Python's `str.split` does not take for white space. */
// eslint-disable-next-line no-control-regex
const CHUNK = /[^\p{White_Space}\x1c-\x1f]+/gu;
/** The tokenizer remembers every word that it has seen; this bounds that memory. */
const REMEMBERED_WORDS = 10_000;
/** `<s>`, and the `</s>` after the question, the two after the answer and the last. */
const MARKERS = 5;

export interface EncodedPair {
  ids: number[];
  /** Where each text's tokens begin in `ids`. */
  answerAt: number;
  referenceAt: number;
}

/** The text's words as the model sees them: without the full stops that end the text. */
function chunksOf(text: string): { text: string; start: number }[] {
  const chunks = Array.from(text.matchAll(CHUNK), (it) => ({ text: it[0], start: it.index }));
  for (let last = chunks.at(-1); last; last = chunks.at(-1)) {
    let end = last.text.length;
    while (last.text[end - 1] === '.') end--;
    last.text = last.text.slice(0, end);
    if (end > 0) break;
    chunks.pop();
  }
  return chunks;
}

/** The leading space gives a first word the token that it has inside a sentence. */
const fold = (chunk: string): string => ` ${chunk.toLowerCase()}`;

export class PairEncoder {
  /** The tokens that a reference and an answer may take together. */
  readonly room: number;
  readonly #tokenizer: PreTrainedTokenizer;
  readonly #encoding: Manifest['encoding'];

  constructor(tokenizerJson: ArrayBuffer, { encoding, sizes }: Manifest) {
    try {
      const parsed = JSON.parse(new TextDecoder().decode(tokenizerJson));
      // With no added tokens, a "</s>" that a learner types stays text.
      this.#tokenizer = new PreTrainedTokenizer({ ...parsed, added_tokens: [] }, {});
    } catch (error) {
      throw new GraderError('invalid-pack', `The model's tokenizer can't be read: ${error}`);
    }
    if (this.#tokenizer.model.vocab.length > sizes.vocabulary) {
      throw new GraderError('invalid-pack', 'The tokenizer has more tokens than the model.');
    }
    this.#encoding = encoding;
    this.room = sizes.positions - encoding.questionTokens - MARKERS;
  }

  #encode(folded: string): number[] {
    const { cache } = this.#tokenizer.model;
    if (cache && cache.size > REMEMBERED_WORDS) cache.clear();
    return folded ? this.#tokenizer.encode(folded, null, { add_special_tokens: false }) : [];
  }

  tokens(text: string): number[] {
    return this.#encode(chunksOf(text).reduce((folded, it) => folded + fold(it.text), ''));
  }

  /** The part of `text` that each of `tokens(text)` stands for. */
  spans(text: string): Span[] {
    const utf8 = new TextEncoder();
    return chunksOf(text).flatMap((chunk) => {
      // A token has one character for each byte, and the first byte is the added space.
      const sourceOfByte: Span[] = [{ start: chunk.start, end: chunk.start }];
      let start = chunk.start;
      for (const character of chunk.text) {
        const span = { start, end: start + character.length };
        utf8.encode(character.toLowerCase()).forEach(() => sourceOfByte.push(span));
        start = span.end;
      }
      let byte = 0;
      return this.#encode(fold(chunk.text)).map((id) => {
        const first = sourceOfByte[byte]!;
        byte += this.#tokenizer.model.vocab[id]!.length;
        return { start: first.start, end: sourceOfByte[byte - 1]!.end };
      });
    });
  }

  /** `<s> question </s> answer </s></s> reference </s>`, with only the question's last tokens. */
  encode({ question, reference, answer }: Pair): EncodedPair {
    const { start, end, questionTokens } = this.#encoding;
    const asked = this.tokens(question).slice(-questionTokens);
    const ids = asked.length > 0 ? [start, ...asked, end] : [start];
    const answerAt = ids.length;
    const referenceAt = ids.push(...this.tokens(answer), end, end);
    ids.push(...this.tokens(reference), end);
    return { ids, answerAt, referenceAt };
  }

  /** A token as text, for display. Bytes that are part of a character keep their stand-ins. */
  label(id: number): string {
    return (this.#tokenizer.model.vocab[id] ?? '').replace('Ġ', ' ');
  }
}
