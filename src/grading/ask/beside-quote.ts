/**
 * The model passes a word-for-word copy of the reference almost whatever stands beside it, and is
 * swayed by the words of a pasted question. So what stands beside a copy is read on its own.
 */

import { isContent } from '../../languages/word-classes.js';
import { rangeOf, type Term } from '../../text/passage.js';
import type { Range } from '../../text/clean-text.js';
import { isTerm, type Key, type Task } from '../read/task.js';

/** Where `terms` hold the words of `copied`, or -1. */
function findCopy(terms: readonly Term[], copied: readonly Term[]): number {
  const line = (all: readonly Term[]) => `\n${all.map((term) => term.root).join('\n')}\n`;
  const [before, ...after] = line(terms).split(line(copied));
  return after.length === 0 ? -1 : before!.split('\n').length - 1;
}

/** The parts of the answer before and after a copy of the key. Usually there are none. */
export function besideQuote(
  { passage, worth }: Key,
  { answer: { terms }, language }: Task,
): Term[][] {
  if (worth === 0 || !language.hasGrammar || isTerm(passage.terms)) return [];
  const start = terms.length > passage.terms.length ? findCopy(terms, passage.terms) : -1;
  if (start < 0) return [];
  const parts = [terms.slice(0, start), terms.slice(start + passage.terms.length)];
  return parts.filter((part) => part.length > 1 && part.some(isContent));
}

/** A copy of the whole question among the answer's own words. A key may complete it, as for a gap. */
export function pastedQuestion({ passage }: Key, { answer, question }: Task): Range | undefined {
  const { length } = question.terms;
  if (isTerm(question.terms) || answer.terms.length <= length) return undefined;
  const start = findCopy(answer.terms, question.terms);
  if (start < 0 || findCopy(passage.terms, question.terms) >= 0) return undefined;
  return rangeOf(answer.terms.slice(start, start + length));
}
