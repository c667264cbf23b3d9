import type { Passage } from '../../text/passage.js';
import { conflict, type Finding } from '../finding.js';
import type { Task } from '../read/task.js';

/** The model sees no case and heeds no comma, so only a rule can grade such an exercise. */
export function findMispunctuation(form: Passage, task: Task): Finding | undefined {
  const { question, answer, expects } = task;
  const words = ({ terms }: Passage) => terms.map((term) => term.bare).join(' ');
  const isExercise = expects.punctuation && words(question).includes(words(form));
  if (!isExercise || !form.terms[0] || words(form) !== words(answer)) return undefined;
  const marks = ({ text }: Passage) =>
    (expects.caseSensitive ? text : text.toLowerCase()).replace(/\.$/, '');
  return marks(form) === marks(answer) ? undefined : conflict('misspelled');
}
