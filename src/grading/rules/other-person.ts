/** A person's name that has nothing in common with the key's. The model takes any two names to be alike. */

import distance from 'leven';

import { isContent } from '../../languages/word-classes.js';
import type { Passage, Term } from '../../text/passage.js';
import { conflict, type Finding } from '../finding.js';
import type { Form, Task } from '../read/task.js';
import { hasCue, isListed } from '../values/words.js';

const MAX_WORDS = 4;

/** Two words may be one name, misspelt or cut short. */
function areAlike({ bare: a }: Term, { bare: b }: Term): boolean {
  const shortest = Math.min(a.length, b.length);
  return (
    a.slice(0, 3) === b.slice(0, 3) ||
    (shortest > 3 && (a.includes(b) || b.includes(a))) ||
    distance(a, b) <= Math.max(a.length, b.length) / 2
  );
}

/** A given name and a surname, and no title or name of a group. */
function isFullName({ terms }: Passage, task: Task): boolean {
  const isPart = (term: Term, at: number) =>
    /^\p{Lu}\p{Ll}{2,30}$/u.test(term.text) &&
    isContent(term) &&
    (at === 0 || !term.pause) &&
    !task.asked.has(term.root) &&
    !(['title', 'group', 'qualifier'] as const).some((list) => isListed(list, term, task));
  return terms.length > 1 && terms.length <= MAX_WORDS && terms.every(isPart);
}

export function findOtherPerson(key: Form, task: Task): Finding | undefined {
  const { answer } = task;
  if (key.value?.kind !== 'name' || !hasCue('person', task)) return undefined;
  if (!isFullName(key, task) || !isFullName(answer, task)) return undefined;
  const related = key.terms.some((word) => answer.terms.some((term) => areAlike(word, term)));
  return related ? undefined : conflict('different-name');
}
