/** Model answers as a teacher types or imports them. */

import type { Reference } from '../../../index.js';
import type { Question } from '../../../formats/index.js';
import { hasWording } from './sheet.js';

type Weighted = Exclude<Reference, string>;

const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();

/** The references that earn full marks, which can be edited, and the others, which are kept. */
export function referencesOf({ reference = [] }: Question) {
  const all = [reference]
    .flat()
    .map((each): Weighted => (typeof each === 'string' ? { text: each } : each));
  const full = all.filter(({ credit = 1 }) => credit === 1);
  return {
    full,
    others: all.filter((each) => !full.includes(each)),
    lines: full.map(({ text }) => oneLine(text)).join('\n'),
  };
}

export function withLines(question: Question, lines: string): Question {
  const before = referencesOf(question);
  const texts = lines.split('\n').map(oneLine).filter(Boolean);
  if (texts.join('\n') === before.lines) return question;
  const full = texts.map((text) => before.full.find((each) => oneLine(each.text) === text) ?? text);
  return { ...question, reference: full.length > 0 ? [...full, ...before.others] : undefined };
}

/**
 * For each question that was answered, the imported one with the same wording or title. Questions
 * that are only numbered are paired in order, and only if both files have as many.
 */
export function matchQuestions(
  answered: Question[],
  imported: Question[],
): (Question | undefined)[] {
  const keyOf = (text = '') => text.toLowerCase().replace(/[\s_.,:;?!"'“”‘’]/g, '');
  const free = imported.map((question) => ({
    question,
    keys: [keyOf(question.question), keyOf(question.title)].filter(Boolean),
  }));
  if (!answered.some(hasWording) && answered.length === imported.length) {
    const titled = answered.some(({ question }) =>
      free.some(({ keys }) => keys.includes(keyOf(question))),
    );
    if (!titled) return imported;
  }
  return answered.map(({ question }) => {
    const key = keyOf(question);
    const at = free.findIndex(({ keys }) => keys.includes(key));
    return at < 0 ? undefined : free.splice(at, 1)[0]!.question;
  });
}
