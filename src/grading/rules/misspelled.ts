import type { Passage } from '../../text/passage.js';
import { conflict, type Finding } from '../finding.js';
import type { Task } from '../read/task.js';
import { nearWords } from './near-words.js';

/** The model forgives slips and accents, so in strict mode a rule must find them. */
export function findMisspelling({ terms: key }: Passage, task: Task): Finding | undefined {
  const slips =
    task.expects.spelling &&
    nearWords(key, task).some(({ relation }) => relation === 'typo' || relation === 'accents');
  return slips ? conflict('misspelled') : undefined;
}
