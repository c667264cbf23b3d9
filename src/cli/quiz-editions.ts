/** The names by which a learner's progress finds its questions again in a later edition. */

import { createHash } from 'node:crypto';
import type { QuizData, QuizQuestion } from '../apps/quiz/quiz-data.js';
import { describeKey } from '../author/index.js';
import type { Question } from '../formats/types.js';

/** The oldest editions are those that wrote format 1, so a page lists no more than these. */
const MOST_EDITIONS = 4;

const digest = (value: unknown) => createHash('sha256').update(JSON.stringify(value));

export const hash = (value: unknown) => digest(value).digest('hex').slice(0, 16);

/** Short, since an LMS has 4,096 characters for all progress. A key's two halves hold 48 bits. */
const halfKey = (value: unknown) => digest(value).digest('base64url').slice(0, 4);

/** What an answer's grade depends on. Points, hints and feedback may change under a mark. */
function gradedAgainst(question: Question) {
  const { reference = [], rubric, keywords, context, expect, domain, tolerance } = question;
  const bare = (it: string | object) =>
    typeof it === 'string' ? { text: it } : { ...it, feedback: undefined };
  return [
    [question.question, [reference].flat().map(bare), rubric?.criteria.map(bare), rubric?.needed],
    [keywords, context, expect, domain, tolerance, !!question.strict, !!question.literal],
  ];
}

export function withKeys(questions: Question[]): QuizQuestion[] {
  const taken = new Set<string>();
  return questions.map((question) => {
    const keyOf = (twin: number) =>
      `${halfKey(question.question)}.${halfKey([gradedAgainst(question), twin])}`;
    let twin = 0;
    while (taken.has(keyOf(twin))) twin++;
    taken.add(keyOf(twin));
    return { ...question, key: keyOf(twin) };
  });
}

/** As version 0.1.0 made it, which read neither of these two fields from a table. */
export const quizId = (title: string, questions: Question[]) =>
  hash([title, questions.map((it) => ({ ...it, hint: undefined, expect: undefined }))]);

const keysById = (questions: Question[]) =>
  Object.fromEntries(withKeys(questions).map(({ id, key }) => [id, key]));

/**
 * Progress in format 1 stands under the id of the edition that kept it. That may be these very
 * questions, or the edition that this one replaces, or one that that one replaced.
 */
export function format1Editions(
  title: string,
  questions: Question[],
  replaced?: QuizData | { version: 1; id: string; questions: Question[] },
): QuizData['format1'] {
  // Version 0.1.0 gave a mark scheme 1 point unless the file said otherwise.
  const asRead = questions.map((it) =>
    it.points !== 1 && !it.rubric && describeKey(it).marks === it.points
      ? { ...it, points: 1 }
      : it,
  );
  const keys = keysById(questions);
  return {
    ...(replaced?.version === 1 && { [replaced.id]: keysById(replaced.questions) }),
    ...(replaced?.version === 2 &&
      Object.fromEntries(Object.entries(replaced.format1).slice(0, MOST_EDITIONS))),
    [quizId(title, questions)]: keys,
    [quizId(title, asRead)]: keys,
  };
}
