import { isA, isContent, isFunctionWord } from '../../languages/word-classes.js';
import type { Passage, Term } from '../../text/passage.js';
import { gaming, type Finding } from '../finding.js';
import type { Task } from '../read/task.js';
import { pairsOf, SENTENCE_TERMS, shareIn, SHUFFLE_PAIRS, wordsOf } from './word-overlap.js';

const LEAST_HEAP_TERMS = 5;
/** The share of a heap's words that come from the key or the question. */
const HEAP_SHARE = 0.8;
/** The most of a heap that is function words. */
const HEAP_STRAYS = 0.34;

/** Key words with no grammar between them, against a key that is a sentence. */
function isHeap(key: readonly Term[], task: Task): boolean {
  const { terms } = task.answer;
  if (key.length < SENTENCE_TERMS || !key.some(isFunctionWord) || terms.length < LEAST_HEAP_TERMS)
    return false;
  if (terms.some((term) => term.kind !== 'word')) return false;
  const [content, strays] = [terms.filter(isContent), terms.filter((term) => !isContent(term))];
  // A stray "because" or "which" that came along with the key's other words makes no sentence.
  const scattered =
    strays.length <= HEAP_STRAYS * terms.length &&
    shareIn(wordsOf(terms), wordsOf(key)) === 1 &&
    shareIn(pairsOf(terms), pairsOf(key)) <= SHUFFLE_PAIRS &&
    !strays.some((term) => isA('grammar', term));
  if (strays.length > 0 && !scattered) return false;
  const pauses = key.filter((term) => term.pause).length;
  // A long statement has commas too, but a list has one every few words.
  const listed = pauses >= 2 && pauses * 5 > key.length;
  // Notes come in phrases, or in the key's order. They are terse, but they are an answer.
  const phrased = new Set(terms.slice(1).map((term) => term.pause)).size > 1;
  const roots = key.filter(isContent).map((term) => term.root);
  const places = content.map((term) => roots.indexOf(term.root)).filter((place) => place >= 0);
  const ordered = places.every((place, at) => place > (places[at - 1] ?? -1));
  const borrowed = content.filter((term) => roots.includes(term.root) || task.asked.has(term.root));
  return !listed && !phrased && !ordered && borrowed.length >= HEAP_SHARE * content.length;
}

export function findWordHeap({ terms }: Passage, task: Task): Finding | undefined {
  return task.language.fixedWordOrder && isHeap(terms, task) ? gaming('word-heap') : undefined;
}
