/** Turns a text into token ids, exactly as `training/library/networks/encoding.py` does. */

import type { PreTrainedTokenizer } from '@xenova/transformers/src/tokenizers.js';
import { GraderError } from '../grader-error.js';
import type { Span } from '../grading/types.js';
import { readTokenizer } from './read-tokenizer.js';

/** Runs of what Python's `str.split` does not take for white space. */
// eslint-disable-next-line no-control-regex
const CHUNK = /[^\p{White_Space}\x1c-\x1f]+/gu;
/** Words are remembered with their ids; this bounds that memory. */
const REMEMBERED_WORDS = 10_000;

interface Chunk {
  text: string;
  start: number;
  /** What the model's tokenizer is given. */
  seen: string;
}

/** The text's words as the model sees them: unless `verbatim`, folded and with no last stop. */
function chunksOf(text: string, verbatim: boolean): Chunk[] {
  const chunks = Array.from(text.matchAll(CHUNK), (it) => ({ text: it[0], start: it.index }));
  if (verbatim) return chunks.map((it, at) => ({ ...it, seen: at ? ` ${it.text}` : it.text }));
  for (let last = chunks.at(-1); last; last = chunks.at(-1)) {
    let end = last.text.length;
    while (last.text[end - 1] === '.') end--;
    last.text = last.text.slice(0, end);
    if (end > 0) break;
    chunks.pop();
  }
  // The leading space gives a first word the token that it has inside a sentence.
  return chunks.map((it) => ({ ...it, seen: ` ${it.text.toLowerCase()}` }));
}

export class Tokenizer {
  readonly #inner: PreTrainedTokenizer;
  readonly #byBytes: boolean;
  readonly #known = new Map<string, number[]>();

  constructor(
    json: ArrayBuffer,
    vocabulary: number,
    private readonly verbatim = false,
  ) {
    try {
      const parsed = JSON.parse(new TextDecoder().decode(json));
      this.#inner = readTokenizer(parsed);
      this.#byBytes = parsed.pre_tokenizer?.type === 'ByteLevel';
    } catch (error) {
      throw new GraderError('invalid-pack', `The model's tokenizer can't be read: ${error}`);
    }
    // BERT's normaliser drops every combining mark in Python, but here only those of Latin.
    if (this.#inner.normalizer?.stripAccents) {
      this.#inner.normalizer.stripAccents = (text) => text.normalize('NFD').replace(/\p{Mn}/gu, '');
    }
    if (this.#inner.model.vocab.length > vocabulary) {
      throw new GraderError('invalid-pack', 'The tokenizer has more tokens than the model.');
    }
  }

  #idsOf({ seen }: Chunk): number[] {
    let ids = this.#known.get(seen);
    if (!ids) {
      if (this.#known.size >= REMEMBERED_WORDS) this.#known.clear();
      this.#inner.model.cache?.clear();
      // JavaScript alone splits words at U+FEFF, so another invisible one that no model knows stands in.
      const text = this.#byBytes ? seen : seen.replaceAll('\ufeff', '\u{e0001}');
      this.#known.set(seen, (ids = this.#inner.encode(text, null, { add_special_tokens: false })));
    }
    return ids;
  }

  tokens(text: string): number[] {
    return chunksOf(text, this.verbatim).flatMap((chunk) => this.#idsOf(chunk));
  }

  /** The source of each unit that a chunk's tokens spell out: a byte, or else a character. */
  #unitsOf({ text, start, seen }: Chunk): Span[] {
    const utf8 = new TextEncoder();
    const units: Span[] = this.#byBytes && seen[0] === ' ' ? [{ start, end: start }] : [];
    for (const character of text) {
      const span = { start, end: (start += character.length) };
      const form = this.verbatim ? character : character.toLowerCase();
      units.push(...Array(this.#byBytes ? utf8.encode(form).length : 1).fill(span));
    }
    return units;
  }

  /** The part of `text` that each of `tokens(text)` stands for. */
  spans(text: string): Span[] {
    const { vocab } = this.#inner.model;
    return chunksOf(text, this.verbatim).flatMap((chunk) => {
      const units = this.#unitsOf(chunk);
      const lengths = this.#idsOf(chunk).map(
        (id) => (this.#byBytes ? vocab[id]! : vocab[id]!.replace(/^(▁|##(?=.))/, '')).length,
      );
      // An unknown or a normalised character breaks the count, and each token gets the whole word.
      if (lengths.reduce((sum, it) => sum + it, 0) !== units.length) {
        return lengths.map(() => ({ start: chunk.start, end: chunk.start + chunk.text.length }));
      }
      let at = 0;
      return lengths.map((length) => {
        const start = units[at]?.start ?? chunk.start + chunk.text.length;
        return { start, end: length ? units[(at += length) - 1]!.end : start };
      });
    });
  }

  /** A token as text, for display. Bytes that are part of a character keep their stand-ins. */
  label(id: number): string {
    return (this.#inner.model.vocab[id] ?? '').trim().replace(/[Ġ▁]/, ' ');
  }

  idOf(token: string): number {
    return this.#inner.model.vocab.indexOf(token);
  }
}
