import { isA, isContent } from '../../languages/word-classes.js';
import { sameRoots, type Passage, type Term } from '../../text/passage.js';
import { conflict, type Finding } from '../finding.js';
import type { Task } from '../read/task.js';
import { coreOf, outgrows } from './match-words.js';

/** The key with two words changed over across a word of direction: "from cold to hot". */
function isSwapOf(key: Term[], answer: Term[]): boolean {
  if (key.length !== answer.length) return false;
  const places = key.flatMap((term, at) => (term.root === answer[at]!.root ? [] : at));
  if (places.length !== 2) return false;
  const [i, j] = places as [number, number];
  if (!sameRoots([key[i]!, key[j]!], [answer[j]!, answer[i]!])) return false;
  const between = key.slice(i + 1, j);
  const fromTo =
    key.slice(0, i).some((term) => term.gloss === 'from') &&
    between.some((term) => term.gloss === 'to');
  return (
    isContent(key[i]!) &&
    isContent(key[j]!) &&
    (fromTo || between.some((term) => isA('direction', term)))
  );
}

export function findSwap({ terms }: Passage, task: Task): Finding | undefined {
  if (outgrows(task.answer.terms, terms)) return undefined;
  const swapped =
    task.language.fixedWordOrder && isSwapOf(coreOf(terms, task), coreOf(task.answer.terms, task));
  return swapped ? conflict('swapped') : undefined;
}
