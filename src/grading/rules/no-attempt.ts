/** "I don't know", or no word at all. */

import { hasCue, hasPhrase } from '../../languages/index.js';
import type { Passage, Term } from '../../text/passage.js';
import { gaming, type Finding } from '../finding.js';
import type { Task } from '../read/task.js';
import { wordsOf } from './word-overlap.js';

/** A longer answer says more than that it gives up. */
const MAX_TERMS = 8;

function isNoAttempt(key: readonly Term[], { answer, expects }: Task): boolean {
  const { terms } = answer;
  const words = (all: readonly Term[]) => wordsOf(all).join(' ');
  if (terms.length === 0) {
    return key.length > 0 && !(answer.text && (expects.mark || hasCue('mark', words(key))));
  }
  return (
    terms.length <= MAX_TERMS &&
    hasPhrase('noAttempt', words(terms)) &&
    !hasPhrase('aboutKnowing', words(key))
  );
}

export function findNoAttempt({ terms }: Passage, task: Task): Finding | undefined {
  return isNoAttempt(terms, task) ? gaming('no-attempt') : undefined;
}
