import type { Term } from '../../text/passage.js';
import type { Language, WordRelation } from '../language.js';
import { offerLength } from '../offers.js';
import { GERMAN_CUES } from './cues.js';
import { englishUnit, germanScale, readGermanNumber } from './numbers.js';
import { GERMAN_PHRASES } from './phrases.js';
import { germanSchemeWords } from './scheme-words.js';
import { germanValueWords } from './value-words.js';
import {
  deniesAfterInGerman,
  differByUn,
  germanStem,
  glossOf,
  isInflection,
  spellOutUmlauts,
} from './words.js';

/** "verdunstet" counts for "Verdunstung". */
const VERB_ENDING = /(?<=.{6})(ung|e?t)$/;
/** "Kräfte" is the plural of "Kraft". */
const PLURAL_UMLAUT = /([aou])e(?=u?[^aeiou]+e[nr]*$)/;

/** With no list of German words, a typo can't be told from another term. The model decides. */
function compareWords(key: Term, given: Term, named: boolean): WordRelation | undefined {
  if (differByUn(key.bare, given.bare)) return 'contrast';
  const adjective = named && key.text === key.lower && !key.gloss;
  return isInflection(key.bare, given.bare, adjective) ? 'inflection' : undefined;
}

function countsFor(keyword: string, word: string, strict: boolean): boolean {
  if (strict) return false;
  const withVerb = (root: string) => [root, root.replace(VERB_ENDING, '')];
  const wanted = withVerb(germanStem(keyword));
  const given = [word, word.replace(PLURAL_UMLAUT, '$1')].map(germanStem).flatMap(withVerb);
  return given.some((root) => wanted.includes(root)) || isInflection(keyword, word);
}

/**
 * An article may be left out. Another one changes the noun or its case ("die See" for "der See"),
 * and "ein" is also a number.
 */
function articleDiffers(
  key: string,
  given: string | undefined,
  strict: boolean,
  question: string,
): boolean {
  const counts = key.startsWith('ein') ? /artikel|wie ?viel/i : /artikel/i;
  return key !== given && (strict || given !== undefined || counts.test(question));
}

export const GERMAN: Language = {
  tag: 'de',
  hasGrammar: true,
  fixedWordOrder: false,
  knowsWords: false,
  mixesDecimalMarks: true,
  fold: spellOutUmlauts,
  gloss: glossOf,
  stem: germanStem,
  readNumber: readGermanNumber,
  scaleOf: germanScale,
  unitName: englishUnit,
  compareWords,
  areOpposites: () => false,
  countsFor,
  deniesAfter: deniesAfterInGerman,
  articleDiffers,
  offerLength: (terms, at) => offerLength(terms, at, false),
  phrases: GERMAN_PHRASES,
  schemeWords: germanSchemeWords,
  valueWords: germanValueWords,
  cues: GERMAN_CUES,
};
