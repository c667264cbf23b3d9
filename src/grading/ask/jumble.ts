/**
 * The aligner rewards shared words in any order. So an answer that is only the key's words, jumbled,
 * is not passed on the model's word, where the rules for heaps and shuffles were not sure enough.
 */

import { isA, isContent } from '../../languages/word-classes.js';
import type { Term } from '../../text/passage.js';
import type { ModelFinding } from '../finding.js';
import type { Key, Task } from '../read/task.js';
import { SENTENCE_TERMS, shareIn } from '../rules/word-overlap.js';
import { doubted } from './doubted.js';

const LEAST_TERMS = 3;
/** The share of each text's words that the other holds, in a shuffle. */
const SHUFFLED_SHARE = 0.85;
/** Turning a sentence round, or swapping its clauses, keeps more of its neighbouring pairs. */
const MOST_PAIRS_KEPT = 0.5;

/** How often a word stands in the key before the word that it follows in the answer. */
function stepsBack(key: readonly Term[], answer: readonly Term[]): number {
  const roots = key.map((term) => term.root);
  const places = answer.filter(isContent).map((term) => roots.indexOf(term.root));
  return places.filter((place, at) => place < (places[at - 1] ?? 0)).length;
}

/** Not terms, since a number joins the unit that happens to follow it. */
const tokensOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
const neighbours = (words: string[]): string[] =>
  words.slice(1).map((word, at) => `${words[at]} ${word}`);

function isJumbled({ passage }: Key, { answer, language }: Task): boolean {
  const [key, terms] = [passage.terms, answer.terms];
  if (!language.fixedWordOrder || key.length < SENTENCE_TERMS || terms.length < LEAST_TERMS)
    return false;
  const [words, keyWords] = [tokensOf(answer.text), tokensOf(passage.text)];
  if (shareIn(neighbours(words), neighbours(keyWords)) > MOST_PAIRS_KEPT) return false;
  const [borrowed, covered] = [shareIn(words, keyWords), shareIn(keyWords, words)];
  const hasCommas = (all: readonly Term[]) => all.some((term) => term.pause === ',');
  // The items of a list may come in any order.
  if (borrowed < SHUFFLED_SHARE || (hasCommas(key) && hasCommas(terms))) return false;
  // With no grammar and no formula's signs, only their order could make the words a statement.
  const isHeap =
    borrowed === 1 && !terms.some((term) => isA('grammar', term) || term.kind === 'symbol');
  const steps = stepsBack(key, terms);
  return isHeap ? steps > 0 : covered >= SHUFFLED_SHARE && steps > 1;
}

export function doubtJumble(finding: ModelFinding, key: Key, task: Task): ModelFinding {
  const passes = finding.probabilities.correct >= 0.5;
  return passes && isJumbled(key, task) ? doubted(finding, 'scrambled') : finding;
}
