/** Words of a key that an answer in the learner's own words has almost, but not quite. */

import { isSlip } from '../../languages/en/spelling.js';
import type { WordRelation } from '../../languages/language.js';
import { withoutAccents } from '../../text/clean-text.js';
import type { Term } from '../../text/passage.js';
import type { Task } from '../read/task.js';

/** Longer texts are not compared word by word. */
const MAX_COMPARISONS = 20_000;
/** The different words of `terms` that `others` lacks. */
function wordsNotIn(terms: readonly Term[], others: readonly Term[]): Term[] {
  const seen = new Set(others.map((term) => term.lower));
  return terms.filter(
    (term) => term.kind === 'word' && !seen.has(term.lower) && seen.add(term.lower),
  );
}

export interface NearWord {
  wanted: Term;
  given: Term;
  relation: WordRelation | 'accents';
}

/** Pairs each word that only the key has with the like words that only the answer has. */
export function nearWords(key: readonly Term[], task: Task): NearWord[] {
  const missing = wordsNotIn(key, task.answer.terms);
  const extra = wordsNotIn(task.answer.terms, [...key, ...task.question.terms]);
  if (missing.length * extra.length > MAX_COMPARISONS) return [];
  const relate = (wanted: Term, given: Term): NearWord['relation'] | undefined => {
    const [a, b] = [wanted.bare, given.bare];
    if (a === b || withoutAccents(wanted.lower) === b) return 'accents';
    if (task.language.knowsWords) return task.language.compareWords(wanted, given, false);
    return task.expects.spelling && isSlip(a, b) ? 'typo' : undefined;
  };
  return missing.flatMap((wanted) =>
    extra.flatMap((given) => {
      const relation = relate(wanted, given);
      return relation ? { wanted, given, relation } : [];
    }),
  );
}
