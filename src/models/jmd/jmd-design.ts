/** JMD as the engine sees it: each text is a sequence of its own. */

import type { JmdManifest } from '../../packs/manifest.js';
import { refusePack } from '../check-tensor.js';
import type { Design } from '../network.js';
import { Tokenizer } from '../tokenizer.js';
import { Jmd, type JmdInput } from './jmd.js';

/** The LSTM takes any length, but aligning two texts costs the product of theirs. */
const ROOM = 480;
const QUESTION_TOKENS = 64;

/** Gives a pair's ids. A text with no token reads as an unknown word, since pooling needs one. */
export function jmdReader({ sizes }: JmdManifest, json: ArrayBuffer) {
  const tokenizer = new Tokenizer(json, sizes.vocabulary);
  const unknown = tokenizer.idOf('[UNK]');
  if (unknown < 0) refusePack('its tokenizer has no [UNK]');
  const ids = (text: string) => {
    const found = tokenizer.tokens(text);
    return found.length > 0 ? found : [unknown];
  };
  const read = (question: string, reference: string, answer: string) => ({
    question: question ? ids(question).slice(-QUESTION_TOKENS) : [],
    reference: ids(reference),
    answer: ids(answer),
  });
  return { tokenizer, read };
}

export function jmdDesign(manifest: JmdManifest, json: ArrayBuffer): Design<JmdInput> {
  const { tokenizer, read } = jmdReader(manifest, json);
  return {
    createNetwork: (tensors) => new Jmd(manifest, tensors),
    encoder: (domain) => ({
      room: ROOM,
      tokenizer,
      encode({ question, reference, answer }) {
        const texts = read(question, reference, answer);
        const ids = [...texts.answer, ...texts.reference];
        const input = { ...texts, domain, length: ids.length };
        return { input, ids, answerAt: 0, referenceAt: texts.answer.length };
      },
    }),
  };
}
