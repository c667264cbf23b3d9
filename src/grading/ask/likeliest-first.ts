/** The order in which the model reads several references, and when it may leave the rest unread. */

import { isContent } from '../../languages/word-classes.js';
import type { Term } from '../../text/passage.js';
import { conclude } from '../combine/conclude.js';
import { judged, type Judgement } from '../judgement.js';
import type { Key, Task } from '../read/task.js';

/** How far a word that the question gives counts. */
const ASKED_WEIGHT = 0.5;

/** The share of the key's words that the answer holds. */
function coverage({ passage }: Key, { answer, asked }: Task): number {
  const given = new Set(answer.terms.map(({ root }) => root));
  const weight = (terms: Term[]) =>
    terms.reduce((sum, { root }) => sum + (asked.has(root) ? ASKED_WEIGHT : 1), 0);
  const wanted = passage.terms.filter(isContent);
  return weight(wanted.filter(({ root }) => given.has(root))) / (weight(wanted) || 1);
}

/** Known wrong answers, which are always read; then those with full credit, the likeliest first. */
export function likeliestFirst(keys: Key[], task: Task): Key[] {
  const rank = ({ worth }: Key) => (worth === 0 ? 0 : worth === 1 ? 1 : 2);
  const likeness = new Map(keys.map((key) => [key, coverage(key, task)]));
  // The text breaks a tie, so that the author's order changes no grade.
  return [...keys].sort(
    (a, b) =>
      rank(a) - rank(b) || likeness.get(b)! - likeness.get(a)! || (a.source < b.source ? -1 : 1),
  );
}

/**
 * The best reference decides, so once one surely passes the answer, another could only make that
 * surer. Not so where the answer also says a wrong one, or another has other feedback to give.
 */
export function isSure(sofar: Judgement, unread: Key[], reviewBelow: number): boolean {
  const { correct, needsReview, reference } = conclude(sofar, '', reviewBelow);
  if (!correct || needsReview) return false;
  const { feedback } = sofar.task.references[reference!.index]!;
  return (
    unread.every((key) => key.worth > 0 && (key.worth < 1 || key.feedback === feedback)) &&
    judged(sofar).every(({ key, finding }) => key.worth > 0 || finding.probabilities.correct < 0.5)
  );
}
