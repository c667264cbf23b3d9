/**
 * The model has learnt that a term may have another name, so it leans toward any word that it does
 * not know. Of real answers that look nothing like a term, and that it only leans toward, a fifth are right.
 */

import { isContent } from '../../languages/word-classes.js';
import type { Term } from '../../text/passage.js';
import type { ModelFinding } from '../finding.js';
import { isTerm, type Key, type Task } from '../read/task.js';
import { DOUBTED, doubted } from './doubted.js';

/** The chance from which the model is believed to know a synonym. */
const KNOWN_FROM = 0.7;
const SHARED_LETTERS = 4;

/** A word that is shorter than a run counts whole. */
const runsOf = ({ bare }: Term): string[] =>
  Array.from({ length: Math.max(1, bare.length - SHARED_LETTERS + 1) }, (_, at) =>
    bare.slice(at, at + SHARED_LETTERS),
  );

function looksAlike(key: readonly Term[], answer: readonly Term[]): boolean {
  const given = new Set(answer.flatMap(runsOf));
  return key.filter(isContent).some((term) => runsOf(term).some((run) => given.has(run)));
}

/** The finding, with a weak yes for an unlike term turned into a doubtful no. */
export function doubtUnlikeTerm(finding: ModelFinding, key: Key, { answer }: Task): ModelFinding {
  const { probabilities } = finding;
  const isWeak = probabilities.correct > DOUBTED && probabilities.correct < KNOWN_FROM;
  if (!isWeak || !isTerm(key.passage.terms) || !isTerm(answer.terms)) return finding;
  return looksAlike(key.passage.terms, answer.terms) ? finding : doubted(finding, 'unlike-term');
}
