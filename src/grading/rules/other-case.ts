import { isContent } from '../../languages/word-classes.js';
import type { Passage, Term } from '../../text/passage.js';
import { swapPrefixCase } from '../../text/units.js';
import { conflict, type Finding } from '../finding.js';
import { isTerm, type Task } from '../read/task.js';

/** Whether a term of the key stands in the answer only in a case that makes it another. */
function hasOtherCase(key: readonly Term[], { input, answer, expects }: Task): boolean {
  if (input.expect?.caseSensitive === false) return false;
  const written = (term: Term) => term.text.replaceAll(' ', '');
  const [wanted, given] = [new Set(key.map(written)), new Set(answer.terms.map(written))];
  const missing = key.filter((term) => !given.has(written(term)));
  const strays = new Set([...given].filter((text) => !wanted.has(text)));
  if (missing.some((term) => strays.has(swapPrefixCase(written(term)) ?? ''))) return true;
  if (!expects.caseSensitive || !isTerm(key)) return false;
  const lower = new Set([...strays].map((text) => text.toLowerCase()));
  return missing.some((term) => isContent(term) && lower.has(term.lower));
}

/** The model sees no case, so it would pass a sentence with "5 mW" for the key's "5 MW". */
export function findOtherCase({ terms }: Passage, task: Task): Finding | undefined {
  return hasOtherCase(terms, task) ? conflict('wrong-case', { unsure: true }) : undefined;
}
