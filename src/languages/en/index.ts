import type { Language } from '../language.js';
import { offerLength } from '../offers.js';
import { compareWords } from './compare-words.js';
import { ENGLISH_CUES } from './cues.js';
import { mayMisspell } from './misspelling.js';
import { readNumberWords, scaleOf } from './numbers.js';
import { areOpposites } from './opposites.js';
import { ENGLISH_PHRASES } from './phrases.js';
import { englishSchemeWords } from './scheme-words.js';
import { englishValueWords } from './value-words.js';
import { deniesAfter, stem } from './words.js';

/** "evaporates" counts for "evaporation". */
const NOUN_OF_VERB = /(?<=.{3}[ts])ion$/;

function countsFor(keyword: string, word: string, strict: boolean): boolean {
  if (keyword[0] === word[0]) {
    // "plan" and "plane" share a stem, but neither is inflected.
    const lastE = `${keyword}e` === word || keyword === `${word}e`;
    const verb = (each: string) => stem(each).replace(NOUN_OF_VERB, '');
    if (!lastE && verb(keyword) === verb(word)) return true;
  }
  const relation = compareWords(keyword, word);
  return relation === 'variant' || relation === 'inflection' || (relation === 'typo' && !strict);
}

export const ENGLISH: Language = {
  tag: 'en',
  hasGrammar: true,
  fixedWordOrder: true,
  knowsWords: true,
  mixesDecimalMarks: false,
  fold: (lower) => lower,
  gloss: (bare) => bare,
  stem,
  readNumber: readNumberWords,
  scaleOf,
  unitName: (word) => word.toLowerCase(),
  compareWords: (key, given) => compareWords(key.bare, given.bare),
  mayMisspell,
  areOpposites,
  countsFor,
  deniesAfter,
  articleDiffers: (key, given, strict) => strict && given !== undefined && key !== given,
  offerLength: (terms, at) => offerLength(terms, at, true),
  phrases: ENGLISH_PHRASES,
  schemeWords: englishSchemeWords,
  valueWords: englishValueWords,
  cues: ENGLISH_CUES,
};
