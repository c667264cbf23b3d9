import { asksFor } from '../../languages/asks.js';
import type { Passage } from '../../text/passage.js';
import { conflict, type Finding } from '../finding.js';
import type { Task } from '../read/task.js';

/** The model sees no case and heeds no comma, so only a rule can grade such an exercise. */
export function findMispunctuation(form: Passage, task: Task): Finding | undefined {
  const { question, answer, language } = task;
  const words = ({ terms }: Passage) => terms.map((term) => term.bare).join(' ');
  const isExercise =
    asksFor('punctuating', question.text, language) && words(question).includes(words(form));
  if (!isExercise || !form.terms[0] || words(form) !== words(answer)) return undefined;
  const marks = ({ text }: Passage) =>
    (asksFor('capitals', question.text, language) ? text : text.toLowerCase()).replace(/\.$/, '');
  return marks(form) === marks(answer) ? undefined : conflict('misspelled');
}
