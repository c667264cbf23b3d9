/** The key's words in an order that makes no sentence. */

import { isA } from '../../languages/word-classes.js';
import type { Passage, Term } from '../../text/passage.js';
import { gaming, type Finding } from '../finding.js';
import type { Task } from '../read/task.js';
import { pairsOf, SENTENCE_TERMS, shareIn, SHUFFLE_PAIRS, wordsOf } from './word-overlap.js';

/** A shuffle keeps at least this share of the key's words. */
const SHUFFLE_WORDS = 0.85;

function isScrambled(key: readonly Term[], { answer: { terms }, language }: Task): boolean {
  if (key.length < SENTENCE_TERMS || terms.length < SENTENCE_TERMS) return false;
  const pairs = pairsOf(terms);
  const impossible =
    pairs.filter((pair, at) => {
      const [first, second] = [terms[at]!, terms[at + 1]!];
      return (
        language.phrases.impossiblePair?.test(pair) &&
        !second.pause &&
        second.text !== 'A' &&
        first.bare !== second.bare
      );
    }).length +
    Number(isA('neverLast', terms.at(-1))) +
    Number(isA('neverFirst', terms[0]));
  const [words, keyWords] = [wordsOf(terms), wordsOf(key)];
  const kept = shareIn(pairs, pairsOf(key));
  const sameWords = Math.min(shareIn(words, keyWords), shareIn(keyWords, words)) >= SHUFFLE_WORDS;
  const listed = key.filter((term) => term.pause || term.bare === 'and').length * 4 > key.length;
  if (
    sameWords &&
    !listed &&
    kept <= SHUFFLE_PAIRS &&
    (impossible > 0 || kept <= SHUFFLE_PAIRS / 2)
  )
    return true;
  return impossible >= 2 && impossible * 10 >= terms.length && kept <= SHUFFLE_PAIRS;
}

export function findScramble({ terms }: Passage, task: Task): Finding | undefined {
  return task.language.fixedWordOrder && isScrambled(terms, task) ? gaming('scrambled') : undefined;
}
