/** Tells a typo from a different term. */

import distance from 'leven';

import type { WordRelation } from '../language.js';
import { findConfusable } from './confusable.js';
import { americanSpelling, contrasts, isSlip, looksLike, sharesRoot } from './spelling.js';
import { singular, stem } from './words.js';

const SHORTEST_VERB = 6;
const PLAIN_WORD = /^[a-z]{3,40}$/;
/** Latin and Greek plurals, as "singular ending, plural ending". */
const CLASSICAL = /^(us,i|um,a|on,a|a,ae|is,es|a,ata|[ei]x,ices)$/;

/** Ammonia is not the plural of ammonium. */
const ELEMENT = /^(ammoni|magnesi|silic|zirconi|titani)$/;

/** Endings that name a class of substance. With another, a word that no list has may be real. */
const CLASS_ENDING = /([aeioy]n(e|[ao]l|oic)|ide|[ai]te|[ao]se)$/;

function isClassicalPlural(one: string, many: string): boolean {
  return [1, 2].some((cut) => {
    const root = one.slice(0, -cut);
    const endings = `${one.slice(-cut)},${many.slice(root.length)}`;
    return (
      root.length >= 4 && !ELEMENT.test(root) && many.startsWith(root) && CLASSICAL.test(endings)
    );
  });
}

/**
 * How an English word of the answer relates to a different one of the key, both in lower case
 * and without accents. `undefined` means unrelated, or too close to call.
 */
export function compareWords(keyWord: string, answerWord: string): WordRelation | undefined {
  if (!PLAIN_WORD.test(keyWord) || !PLAIN_WORD.test(answerWord)) return undefined;
  // Most pairs of words end here, before the costly tests.
  if (distance(keyWord, answerWord) > Math.min(4, 1 + keyWord.length / 2)) return undefined;
  const [fullKey, fullWord] = [americanSpelling(keyWord), americanSpelling(answerWord)];
  if (fullKey === fullWord) return 'variant';
  const [key, word] = [singular(fullKey), singular(fullWord)];
  if (key === word) return 'inflection';
  if (isClassicalPlural(fullKey, fullWord) || isClassicalPlural(fullWord, fullKey)) {
    return 'inflection';
  }
  if (contrasts(key, word)) return 'contrast';
  const [wanted, given] = [key, word].map((each) => CLASS_ENDING.exec(each)?.[0]);
  const otherClass = wanted && given && wanted !== given;

  const slip = isSlip(keyWord, answerWord) || isSlip(fullKey, fullWord) || isSlip(key, word);
  if (stem(key) === stem(word)) {
    // In a short word a last "e" makes another word: "plan", "plane". So may "-one".
    const lastE = `${key}e` === word || key === `${word}e`;
    return lastE && key.length >= 7 && (wanted ?? given) !== 'one' ? 'typo' : undefined;
  }
  if (!slip && !looksLike(key, word)) return undefined;
  if (/...(ed|ing)$/.test(word)) {
    // The filter holds no inflected verbs, so their stems decide.
    const root = stem(word);
    const unknown = !findConfusable(root) && !findConfusable(`${root}e`);
    return slip && unknown && root.length >= SHORTEST_VERB && !sharesRoot(key, word)
      ? 'typo'
      : undefined;
  }
  const real = findConfusable(answerWord);
  const keyIsStored = findConfusable(keyWord) !== undefined;
  // A rare word is stored together with its neighbour, so without the key it is a false positive.
  if (!real || (real === 'rare' && !keyIsStored)) return slip && !otherClass ? 'typo' : undefined;
  if (real === 'rare' || !keyIsStored || sharesRoot(key, word)) return undefined;
  // A short word with another vowel is often the same verb: "rise", "rose".
  const consonants = (text: string) => text.replace(/[aeiou]/g, '');
  const oneVowel =
    key.length === word.length && distance(key, word) === 1 && consonants(key) === consonants(word);
  if (key.length <= 5 && oneVowel) return undefined;
  return slip ? 'homophone' : 'look-alike';
}
