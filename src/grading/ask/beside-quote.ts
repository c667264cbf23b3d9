/**
 * The model passes a word-for-word copy of the reference almost whatever stands beside it. So what
 * stands beside one is read on its own.
 */

import { isContent } from '../../languages/word-classes.js';
import type { Term } from '../../text/passage.js';
import { isTerm, type Key, type Task } from '../read/task.js';

/** The parts of the answer before and after a copy of the key. Usually there are none. */
export function besideQuote(
  { passage, worth }: Key,
  { answer: { terms }, language }: Task,
): Term[][] {
  if (worth === 0 || !language.hasGrammar || isTerm(passage.terms)) return [];
  if (terms.length <= passage.terms.length) return [];
  const line = (all: readonly Term[]) => `\n${all.map((term) => term.root).join('\n')}\n`;
  const [before, ...after] = line(terms).split(line(passage.terms));
  if (after.length === 0) return [];
  const start = before!.split('\n').length - 1;
  const parts = [terms.slice(0, start), terms.slice(start + passage.terms.length)];
  return parts.filter((part) => part.length > 1 && part.some(isContent));
}
