/** Finds the clause of an answer that meets or contradicts a criterion. */

import { isA, isContent } from '../../languages/word-classes.js';
import type { Range } from '../../text/clean-text.js';
import { rangeOf, splitTerms, type Term } from '../../text/passage.js';
import { statusOf } from '../combine/rubric.js';
import type { Finding } from '../finding.js';
import type { Key, Task } from '../read/task.js';
import type { Batch } from './batch.js';
import { readPair } from './read-pair.js';

/** The model reads at most this many stretches of the answer for one criterion. */
const MAX_STRETCHES = 4;
/** A clause that holds this share of a criterion's words, and twice any other's, needs no model. */
const CLEAR_SHARE = 0.5;
/** If no stretch alone comes to this chance, the whole answer is the evidence. */
const LEAST_CHANCE = 0.3;

function clausesOf(terms: readonly Term[]): Term[][] {
  return splitTerms(terms, (term) => term.pause !== '' || isA('conjunction', term))
    .map((clause) => (isA('conjunction', clause[0]) ? clause.slice(1) : clause))
    .filter((clause) => clause.some(isContent));
}

/** Gives the finding with its range once the batch has run. */
export function locateEvidence(
  key: Key,
  finding: Finding,
  task: Task,
  batch: Batch,
): () => Finding {
  const status = statusOf(finding);
  const clauses = status === 'missing' || finding.range ? [] : clausesOf(task.answer.terms);
  if (clauses.length < 2) return () => finding;

  const wanted = new Set(key.passage.terms.filter(isContent).map((term) => term.root));
  const shares = clauses.map(
    (clause) =>
      new Set(clause.map((term) => term.root).filter((root) => wanted.has(root))).size /
      wanted.size,
  );
  const [most, next] = [...shares].sort((a, b) => b - a) as [number, number];
  if (most >= CLEAR_SHARE && most >= 2 * next) {
    return () => ({ ...finding, range: rangeOf(clauses[shares.indexOf(most)]!) });
  }

  const count = Math.min(MAX_STRETCHES, clauses.length);
  const edge = (at: number) => Math.round((at * clauses.length) / count);
  const stretches = Array.from({ length: count }, (_, at): Range =>
    rangeOf(clauses.slice(edge(at), edge(at + 1)).flat()),
  );
  const pending = stretches.map(({ start, end }) =>
    readPair(task.question.text, key.passage.text, task.answer.text.slice(start, end), batch),
  );
  return () => {
    const chances = pending.map(
      (each) => each().probabilities[status === 'met' ? 'correct' : 'contradictory'],
    );
    const best = Math.max(...chances);
    return best < LEAST_CHANCE ? finding : { ...finding, range: stretches[chances.indexOf(best)] };
  };
}
