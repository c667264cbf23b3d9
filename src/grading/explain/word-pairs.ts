/** Pairs the words of a reference with those of an answer, by spelling and by meaning. */

import { isContent, isNegation } from '../../languages/word-classes.js';
import type { Term } from '../../text/passage.js';
import type { Task } from '../read/task.js';
import { isMatch } from '../reasons.js';
import { compareTerms } from '../rules/compare-terms.js';

/** The cosine from which two words are alike, after the mean of all vectors is taken away. */
const LEAST_SIMILARITY = 0.35;
/** The similarity of two forms of one word, and of a word and its typo. */
const SAME_ROOT = 0.95;
/** With more pairs of words than this, only equal roots are compared. */
const MAX_COMPARISONS = 40_000;

export type Vectors = Map<Term, Float32Array>;

export interface WordPair {
  reference: Term;
  answer: Term;
  similarity: number;
}

/** The terms that carry meaning, or all if none does. */
export function meaningful(terms: readonly Term[]): Term[] {
  const found = terms.filter((term) => isContent(term) || isNegation(term));
  return found.length > 0 ? found : [...terms];
}

/** A transformer's vectors share one large component, which makes every cosine high. */
function centred(vectors: Vectors): Vectors {
  const all = [...vectors.values()];
  // Among few words, the mean is mostly the words themselves, so less of it is taken.
  const mean = all[0]?.map(
    (_, at) => all.reduce((sum, vector) => sum + vector[at]!, 0) / (all.length + 2),
  );
  return new Map(
    [...vectors].map(([term, vector]) => {
      const moved = vector.map((value, at) => value - mean![at]!);
      const length = Math.hypot(...moved) || 1;
      return [term, moved.map((value) => value / length)];
    }),
  );
}

/** Each word is in one pair at most; the most alike are paired first. In the answer's order. */
export function pairWords(
  reference: Term[],
  answer: Term[],
  task: Task,
  given: Vectors,
): WordPair[] {
  const vectors = centred(given);
  const thorough = reference.length * answer.length <= MAX_COMPARISONS;
  const similarity = (a: Term, b: Term): number => {
    if (a.bare === b.bare) return 1;
    if (a.root === b.root) return SAME_ROOT;
    const relation = thorough ? compareTerms(a, b, task, true) : undefined;
    if (relation) return isMatch(relation) ? SAME_ROOT : 0;
    const [x, y] = [vectors.get(a), vectors.get(b)];
    return x && y
      ? Math.min(
          SAME_ROOT,
          x.reduce((sum, value, at) => sum + value * y[at]!, 0),
        )
      : 0;
  };

  const candidates: WordPair[] = [];
  for (const a of reference) {
    for (const b of answer) {
      const value = similarity(a, b);
      if (value >= LEAST_SIMILARITY)
        candidates.push({ reference: a, answer: b, similarity: value });
    }
  }
  const taken = new Set<Term>();
  return candidates
    .sort((a, b) => b.similarity - a.similarity)
    .filter(
      (pair) =>
        !taken.has(pair.reference) &&
        !taken.has(pair.answer) &&
        taken.add(pair.reference).add(pair.answer),
    )
    .sort((a, b) => a.answer.start - b.answer.start);
}
