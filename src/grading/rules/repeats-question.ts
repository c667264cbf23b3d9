/** The question, or one word of it, given as its answer. */

import { isA, isContent } from '../../languages/word-classes.js';
import type { Passage, Term } from '../../text/passage.js';
import { gaming, type Finding } from '../finding.js';
import { isTerm, type Task } from '../read/task.js';
import { pairsOf, shareIn } from './word-overlap.js';

/** The share of the question's terms that a pasted question holds. */
const PASTED_SHARE = 0.8;

function repeatsQuestion(key: readonly Term[], task: Task): boolean {
  const { terms } = task.answer;
  const question = task.question.terms;
  if (terms.length === 0 || !terms.every((term) => task.asked.has(term.root))) return false;
  const [pairs, asked] = [pairsOf(terms), pairsOf(question)];
  const pasted =
    asked.length > 1 &&
    shareIn(asked, pairs) >= PASTED_SHARE &&
    shareIn(pairs, asked) >= PASTED_SHARE;
  // A corrected sentence or an agreeing statement rightly reuses the question's words.
  const keyIsEcho = key.filter(isContent).every((term) => task.asked.has(term.root));
  const whole = terms.length >= question.length && shareIn(asked, pairs) === 1;
  if (pasted) return whole || (!keyIsEcho && !isA('agreeing', key[0]));
  // The question may itself hold a synonym of the key, among options.
  const offers = question.some((term) => isA('offering', term));
  const [word, ...more] = terms;
  const fresh = (term: Term) =>
    !task.asked.has(term.root) && !term.bare.startsWith(word!.bare.slice(0, 4));
  const content = key.filter(isContent);
  return (
    !offers &&
    more.length === 0 &&
    isContent(word!) &&
    isTerm(key) &&
    content.length > 0 &&
    content.every(fresh)
  );
}

export function findRepeatedQuestion({ terms }: Passage, task: Task): Finding | undefined {
  return repeatsQuestion(terms, task) ? gaming('repeats-question') : undefined;
}
