/** Keys that are no answer, or that the question or the hint gives away. */

import { AUTHOR_WORDS, type AuthorWords } from '../languages/author-words.js';
import { cleanText } from '../text/clean-text.js';
import { advice, error, quote } from './problem.js';
import { contentOf, earningKeys, termsOf, type Subject } from './subject.js';
import type { DescribedKey, Problem } from './types.js';

/** The model was taught on references of a sentence or two. */
const LONG_KEY_WORDS = 50;

const has = (pattern: 'placeholder' | 'direction' | 'report' | 'offers', text: string) =>
  Object.values(AUTHOR_WORDS).some((words: AuthorWords) =>
    words[pattern].test(cleanText(text).text),
  );

function findInstruction({ text, field }: DescribedKey): Problem | undefined {
  const remedy = 'Write what a right answer says, so that answers can be compared with it.';
  if (has('placeholder', text) || has('direction', text)) {
    return error('instruction-key', field, `${quote(text)} is a note to a marker. ${remedy}`);
  }
  if (!has('report', text)) return undefined;
  return advice('instruction-key', field, `${quote(text)} describes an answer. ${remedy}`);
}

/** Whether the words of a key all stand in a text, side by side if they are a term. */
function isGivenAway(key: DescribedKey, text: string, subject: Subject): boolean {
  if (!['text', 'term', 'name'].includes(key.kind)) return false;
  const said = contentOf(text, subject);
  const [run, all] = [` ${said.join(' ')} `, new Set(said)];
  return key.accepted.some((form) => {
    const words = contentOf(form, subject);
    if (words.length === 0) return false;
    if (key.kind !== 'text') return run.includes(` ${words.join(' ')} `);
    return words.every((word) => all.has(word));
  });
}

function findRepetition(key: DescribedKey, subject: Subject): Problem | undefined {
  const { question } = subject.question;
  if (!question) return undefined;
  const spelled = (text: string) => termsOf(text, subject).map((it) => it.lower);
  const words = spelled(question);
  // A dictation or a sentence to punctuate rightly has the question's words.
  if (words.length > 2 && String(words) === String(spelled(key.text)) && key.text.includes('?')) {
    const message = `${quote(key.text)} is the question itself. Write its answer.`;
    return error('repeats-question', key.field, message);
  }
  if (has('offers', question) || !isGivenAway(key, question, subject)) return undefined;
  const message = `${quote(key.text)} adds no word to the question, so copying from the question may pass. Reword the question, or say in the key what a learner must add.`;
  return advice('repeats-question', key.field, message);
}

function findLength({ text, field }: DescribedKey): Problem | undefined {
  const words = text.split(/\s+/).length;
  if (words <= LONG_KEY_WORDS) return undefined;
  const message = `It has ${words} words, and a right answer that says less may be graded partial. Keep only what is needed, or split it into points with marks.`;
  return advice('long-key', field, message);
}

function findRevealingHint(subject: Subject): Problem | undefined {
  const { hint } = subject.question;
  if (typeof hint !== 'string' || has('offers', hint)) return undefined;
  const key = earningKeys(subject).find((each) => isGivenAway(each, hint, subject));
  return key && advice('revealing-hint', 'hint', `The hint holds the answer, ${quote(key.text)}.`);
}

export function checkWording(subject: Subject): Problem[] {
  // An unread scheme is one long point, and is reported as that.
  const isUnread = subject.key.unread.length > 0 && subject.key.points.length === 1;
  const ofKeys = earningKeys(subject).map(
    (key) =>
      findInstruction(key) ??
      (isUnread ? undefined : (findRepetition(key, subject) ?? findLength(key))),
  );
  return [...ofKeys, findRevealingHint(subject)].filter((it) => it !== undefined);
}
