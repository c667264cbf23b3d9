/**
 * Weighs the answer's words by what the model does without them. Taking out each word in turn
 * would cost a pass a word, so neighbours go out in groups, and share their group's effect.
 */

import { isNegation } from '../../languages/word-classes.js';
import type { Range } from '../../text/clean-text.js';
import { replaceRanges, type Term } from '../../text/passage.js';
import type { Task } from '../read/task.js';
import type { Pair, Scorer } from '../scorer.js';
import type { WordPair } from './word-pairs.js';

/** With the grade's own pass and the one for vectors, an explanation takes seven. */
const GROUPS = 5;
/** A word of the question tells less than a word that the learner supplied. */
const ECHO_PULL = 0.4;
/** What a word counts for in its group when nothing speaks for it. */
const BASE_PULL = 0.3;
const LEAST_CHANCE = 1e-4;

export type Weights = Map<Term, number>;

function logOdds(chance: number): number {
  const bounded = Math.min(Math.max(chance, LEAST_CHANCE), 1 - LEAST_CHANCE);
  return Math.log(bounded / (1 - bounded));
}

/** Runs of neighbours, each with about the same total of `size`. */
function groupsOf(words: Term[], size: (word: Term) => number): Term[][] {
  if (words.length <= GROUPS) return words.map((word) => [word]);
  const total = words.reduce((sum, word) => sum + size(word), 0);
  const groups: Term[][] = Array.from({ length: GROUPS }, () => []);
  let before = 0;
  for (const word of words) {
    groups[Math.floor(((before + size(word) / 2) / total) * GROUPS)]!.push(word);
    before += size(word);
  }
  return groups.filter((group) => group.length > 0);
}

/** The model's reading of one window of the answer. */
export interface Reading {
  pair: Pair;
  /** Where `pair.answer` lies in the answer's clean text. */
  window: Range;
  correct: number;
}

/** Weights in log-odds of `correct`, for the meaningful `words` of the window. */
export async function weighByModel(
  words: Term[],
  pairs: WordPair[],
  { pair, window, correct }: Reading,
  task: Task,
  scorer: Scorer,
): Promise<Weights> {
  const likeness = new Map(pairs.map((each) => [each.answer, each.similarity]));
  const novelty = (word: Term) => (task.asked.has(word.root) ? ECHO_PULL : 1);
  const pullFor = (word: Term) =>
    novelty(word) * (BASE_PULL + (isNegation(word) ? 1 : (likeness.get(word) ?? 0)));
  const pullAgainst = (word: Term) =>
    novelty(word) * (BASE_PULL + (isNegation(word) ? 2 : 1) * (1 - (likeness.get(word) ?? 0)));

  const groups = groupsOf(words, pullFor);
  const answers = groups.map((group) => {
    const gaps = group.map(({ start, end }) => ({
      start: start - window.start,
      end: end - window.start,
      text: '',
    }));
    return replaceRanges(pair.answer, gaps).replace(/ +/g, ' ').trim();
  });
  // Nothing is left of a one-word answer. Rarely, the rest takes more tokens than the whole.
  const room = scorer.room - scorer.length(pair.reference);
  const readable = answers.filter((answer) => answer !== '' && scorer.length(answer) <= room);
  const results =
    readable.length > 0 ? await scorer.score(readable.map((answer) => ({ ...pair, answer }))) : [];

  const weights: Weights = new Map();
  for (const [at, group] of groups.entries()) {
    const without =
      results[readable.indexOf(answers[at]!)]?.correct ?? (answers[at] ? correct : 0.5);
    const effect = logOdds(correct) - logOdds(without);
    const pull = effect >= 0 ? pullFor : pullAgainst;
    const total = group.reduce((sum, word) => sum + pull(word), 0);
    for (const word of group) weights.set(word, (effect * pull(word)) / total);
  }
  return weights;
}

/** Where a rule decided: the words that match speak for the answer, and the others against a wrong one. */
export function weighByRules(words: Term[], pairs: WordPair[], matched: boolean): Weights {
  const paired = new Set(pairs.map((pair) => pair.answer));
  const against = words.filter((word) => !paired.has(word));
  if (matched) return new Map((paired.size > 0 ? [...paired] : words).map((word) => [word, 1]));
  // A swap or a shuffle goes wrong with the right words.
  if (against.length === 0) return new Map(words.map((word) => [word, -1]));
  return new Map(words.map((word) => [word, paired.has(word) ? 0 : -1]));
}
