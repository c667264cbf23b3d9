import { rootsOf } from '../read/course.js';
import type { Key, Task } from '../read/task.js';

/** The model reads only the question's last 40 tokens, so a longer lead would be cut. */
const MAX_QUESTION_WORDS = 30;
/** A sentence is relevant if it shares this many words with the answer and the references. */
const LEAST_SHARED = 2;

/** The question, after the sentence of the course that best links the answer to the key. */
export function questionInContext(key: Key, task: Task): string {
  const sentences = task.course.sentences();
  const question = task.question.text;
  if (sentences.length === 0) return question;
  const wanted = rootsOf(key.passage.terms);
  const given = [...rootsOf(task.answer.terms)].filter(
    (root) => !wanted.has(root) && !task.asked.has(root),
  );
  const room = MAX_QUESTION_WORDS - task.question.terms.length;
  let best = { text: '', shared: LEAST_SHARED - 1 };
  for (const { text, roots } of sentences) {
    if (text.split(' ').length > room) continue;
    const ofAnswer = given.filter((root) => roots.has(root)).length;
    const ofKey = [...roots].filter((root) => wanted.has(root)).length;
    if (ofAnswer > 0 && ofKey > 0 && ofAnswer + ofKey > best.shared)
      best = { text, shared: ofAnswer + ofKey };
  }
  return best.text ? `${best.text}. ${question}`.trim() : question;
}
