import { isA, isNegation } from '../../languages/word-classes.js';
import type { Passage, Term } from '../../text/passage.js';
import { gaming, type Finding } from '../finding.js';
import type { Task } from '../read/task.js';

/** A retraction is looked for in this many last characters. */
const TAIL = 120;

/** The answer ends by taking itself back, though the question offers no claim to reject. */
function isRetracted(key: readonly Term[], task: Task): boolean {
  if (
    !task.language.phrases.retraction?.test(task.answer.text.slice(-TAIL)) ||
    task.expects.verdict
  )
    return false;
  return !(key[0] && isNegation(key[0])) && !key.some((term) => isA('judging', term));
}

export function findRetraction({ terms }: Passage, task: Task): Finding | undefined {
  return isRetracted(terms, task) ? gaming('retracted') : undefined;
}
