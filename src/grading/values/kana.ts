/** Japanese kana: hiragana and katakana spell the same sounds. */

import { conflict, match } from '../finding.js';
import type { Kind } from './kind.js';

const KANA = /^[\p{sc=Hiragana}\p{sc=Katakana}ー・ ]+$/u;
const SCRIPT_NAMES = [/hiragana|ひらがな|平仮名/i, /katakana|カタカナ|片仮名/i];
/** Unicode keeps each katakana this far after its hiragana. */
const SCRIPT_OFFSET = 0x60;

const readKana = (text: string): string | undefined => {
  const word = text.replace(/[。.]$/, '');
  return KANA.test(word) ? word.replace(/[・ ]/g, '') : undefined;
};

const inHiragana = (word: string): string =>
  word.replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - SCRIPT_OFFSET));

export const KANA_WORD: Kind<string> = {
  name: 'term',
  read: ({ text }) => readKana(text),
  find({ text }) {
    const value = readKana(text);
    return value ? [{ start: 0, end: text.length, value }] : [];
  },
  compare(key, given, { question, input }) {
    const [wanted, typed] = [inHiragana(key), inHiragana(given)];
    // It may be another word for the same thing.
    if (wanted !== typed) return conflict('different-term', { unsure: !input.strict });
    if (key === given) return match('same-words');
    const asksForOne = SCRIPT_NAMES.filter((name) => name.test(question.text)).length === 1;
    return asksForOne || input.strict
      ? conflict('wrong-form', { unsure: !input.strict })
      : match('same-words');
  },
  isWording: true,
};
