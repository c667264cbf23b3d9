/** Lays a pair's tokens out for a cross-encoder, as `training/library/networks/encoding.py` does. */

import type { Pair } from '../grading/scorer.js';
import type { Encoding, RobertaManifest } from '../packs/manifest.js';
import type { EncodedPair, Encoder, Ids } from './network.js';
import { Tokenizer } from './tokenizer.js';

/** `<s>`, and the `</s>` after the question, at most two after the answer, and the last. */
const MARKERS = 5;

export class PairEncoder implements Encoder<Ids> {
  readonly room: number;
  readonly tokenizer: Tokenizer;
  readonly #encoding: Encoding;

  constructor(
    tokenizerJson: ArrayBuffer,
    { encoding, sizes }: Pick<RobertaManifest, 'encoding' | 'sizes'>,
  ) {
    this.tokenizer = new Tokenizer(tokenizerJson, sizes.vocabulary, encoding.verbatim);
    this.#encoding = encoding;
    this.room =
      sizes.positions - encoding.questionTokens - MARKERS - 2 * (encoding.lead?.length ?? 0);
  }

  /**
   * `<s> question </s> answer </s></s> reference </s>`, with only the question's last tokens. A
   * `lead` stands before the answer, in place of the `</s>` there, and before the reference.
   */
  encode({ question, reference, answer }: Pair): EncodedPair<Ids> {
    const { start, end, questionTokens, separators = 2, lead } = this.#encoding;
    const asked = questionTokens ? this.tokenizer.tokens(question).slice(-questionTokens) : [];
    const ids = [start, ...asked, ...(lead ?? (asked.length > 0 ? [end] : []))];
    const answerAt = ids.length;
    const between = [...Array(separators).fill(end), ...(lead ?? [])];
    const referenceAt = ids.push(...this.tokenizer.tokens(answer), ...between);
    ids.push(...this.tokenizer.tokens(reference), end);
    return { input: ids, ids, answerAt, referenceAt };
  }
}
