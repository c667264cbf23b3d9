/** Words that may be contracted: "doesn't like" is "does not like", and "didn't like" is not. */

import { valueWords } from '../../languages/index.js';
import type { Passage } from '../../text/passage.js';
import { conflict, match } from '../finding.js';
import { isRewording, type Setting } from '../read/task.js';
import type { Kind } from './kind.js';
import { hasCue } from './words.js';

interface Phrase {
  /** Each way to write it out. "It's" has two. */
  readings: string[];
  contracted: boolean;
  /** It is the question's own words in another form. */
  reworded?: boolean;
}

const MAX_READINGS = 16;
const AUXILIARY =
  /\b(am|is|are|was|were|do|does|did|has|have|had|will|shall|would|can|could|should|must|not|us)\b/g;

function readPhrase({ terms }: Passage, { language, expects }: Setting): Phrase {
  const expand = (word: string) => valueWords(language).flatMap((it) => it.expand(word));
  let readings = [''];
  let contracted = false;
  for (const { lower } of terms) {
    // "dont" is no other word, as "well" and "its" are.
    const word = expects.spelling ? lower : lower.replace(/^(\w*(?:[dos]|re|ve|ca))nt$/, "$1n't");
    const full = /^(do|does|did|is|are|was|were|has|have|had|ca|wo|\w+ould|must)n't$/.test(word)
      ? expand(word)
      : expand(lower);
    contracted ||= full.length > 0;
    const options = full.length > 0 ? full : [lower];
    readings = readings
      .flatMap((head) => options.map((it) => `${head} ${it}`))
      .slice(0, MAX_READINGS);
  }
  return { readings, contracted };
}

const hasAuxiliary = (text: string): boolean => text.search(AUXILIARY) >= 0;
const withoutAuxiliaries = (text: string): string =>
  text.replace(AUXILIARY, '').replace(/ +/g, ' ');

export const CONTRACTION: Kind<Phrase> = {
  name: 'text',
  read(key, setting) {
    const phrase = readPhrase(key, setting);
    return hasAuxiliary(phrase.readings[0]!)
      ? { ...phrase, reworded: isRewording(key.terms, setting) }
      : undefined;
  },
  find(text, key, setting) {
    const value = readPhrase(text, setting);
    const same = value.readings.some((it) => key.readings.includes(it));
    // Only in an exercise on its form does another auxiliary make a phrase wrong.
    const near =
      (setting.expects.spelling || key.reworded) &&
      withoutAuxiliaries(value.readings[0]!) === withoutAuxiliaries(key.readings[0]!);
    return (same ? key.contracted || value.contracted : near)
      ? [{ start: 0, end: text.text.length, value }]
      : [];
  },
  compare(key, given, setting) {
    if (!given.readings.some((it) => key.readings.includes(it)))
      return conflict('wrong-form', { unsure: !setting.expects.spelling });
    const asked = key.contracted !== given.contracted && hasCue('contraction', setting);
    return asked ? conflict('wrong-form', { unsure: true }) : match('same-words');
  },
  isWording: true,
};
