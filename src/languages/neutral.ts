import { stem } from './en/words.js';
import type { Language } from './language.js';

/** An inflection may change this many last letters of a word that is at least so long. */
const LONGEST_ENDING = 2;
const SHORTEST_ROOT = 5;

function countsFor(keyword: string, word: string, strict: boolean): boolean {
  const [short, long] = keyword.length < word.length ? [keyword, word] : [word, keyword];
  const inflected = long.startsWith(short) && long.length - short.length <= LONGEST_ENDING;
  return !strict && short.length >= SHORTEST_ROOT && inflected;
}

/**
 * Any other language: only letters and digits are compared. An answer in a language that nobody
 * named mostly stands beside an English key, so words keep their English glosses and stems.
 */
export const NEUTRAL: Language = {
  tag: 'und',
  hasGrammar: false,
  fixedWordOrder: false,
  knowsWords: false,
  mixesDecimalMarks: false,
  fold: (lower) => lower,
  gloss: (bare) => bare,
  stem,
  readNumber: () => undefined,
  scaleOf: () => undefined,
  unitName: (word) => word.toLowerCase(),
  compareWords: () => undefined,
  areOpposites: () => false,
  countsFor,
  deniesAfter: () => false,
  articleDiffers: () => false,
  offerLength: () => 0,
  phrases: {},
  cues: {},
};
