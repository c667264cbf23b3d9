/** A question whose file gives no points is worth what its mark scheme awards. */

import { MAX_CHARACTERS } from '../../grading/limits.js';
import { mayBeScheme } from '../../languages/scheme-signs.js';
import type { Question } from '../types.js';

/** The texts with full credit. The question may not have been checked yet. */
function keysOf({ reference = [], literal, rubric }: Partial<Question>): string[] {
  return (literal || rubric ? [] : [reference].flat()).flatMap((each) => {
    const { text, credit = 1 } = typeof each === 'string' ? { text: each } : Object(each);
    return typeof text === 'string' && credit === 1 && text.length <= MAX_CHARACTERS ? text : [];
  });
}

/** The reader of schemes is fetched only for a file that may hold one. */
export async function marksReader(
  questions: Partial<Question>[],
): Promise<(question: Question) => number | undefined> {
  if (!questions.flatMap(keysOf).some(mayBeScheme)) return () => undefined;
  const { readScheme } = await import('../../grading/read/scheme/read-scheme.js');
  return (question) =>
    keysOf(question)
      .filter(mayBeScheme)
      .map((text) => readScheme(text, question.question)?.marks)
      .find(Boolean);
}
