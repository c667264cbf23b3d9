import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { noProgress } from '../../src/apps/quiz/progress/progress.js';
import { resume, suspend } from '../../src/apps/quiz/scorm/suspend-data.js';
import { withKeys } from '../../src/cli/quiz-editions.js';
import { MOST_QUESTIONS } from '../../src/cli/quiz-scorm.js';
import { reportResult } from '../../src/formats/report-result.js';
import { makeGrade } from '../../src/grading/combine/make-grade.js';
import { certainly } from '../../src/grading/probabilities.js';

/** Bytes that don't deflate, the same in every run. */
const noise = (seed: unknown, length = 8) =>
  createHash('shake256', { outputLength: length }).update(`${seed}`).digest();

function answeredQuiz(count: number, bytes: number) {
  const questions = withKeys(
    Array.from({ length: count }, (_, at) => ({
      id: `${at}`,
      question: `${at}?`,
      reference: 'a',
      points: 3,
    })),
  );
  const progress = noProgress();
  for (const { key } of questions) {
    const [a, b, c, d, e] = noise(key);
    const label = (['correct', 'partial', 'contradictory', 'irrelevant'] as const)[a! % 4]!;
    const verdict = {
      probabilities: certainly(label),
      reasons: [],
      credit: (10 + (b! % 80)) / 100,
      unsure: c! % 2 === 0,
    };
    const value = {
      answer: `é${noise(key, bytes).toString('base64')}`,
      grade: makeGrade(verdict, b! % 2 ? 'rules' : 'distilroberta@12345678', 0),
      attempts: 1 + (d! % 5),
      answeredAt: new Date(Date.now() - e! * 3e6).toISOString(),
      ...(d! % 3 === 0 && { selfMark: { score: (c! % 3) / 2 } }),
      ...(e! % 3 === 0 && { keySeen: true }),
    };
    progress.results[key] = { at: 1, value };
    progress.drafts[key] = { at: 1, value: a! % 5 ? value.answer : 'edited' };
    progress.seen[key] = { at: 1, value: e! % 3 === 0 };
  }
  return { questions, progress };
}

test.each([
  [20, 50, false],
  [10, 3000, true],
  [MOST_QUESTIONS, 300, true],
])('%d answers of %d bytes fit, with every mark (shortened: %s)', (count, bytes, cut) => {
  const { questions, progress } = answeredQuiz(count, bytes);
  const { data, shortened } = suspend(
    progress,
    questions.map(({ key }) => key),
  );
  expect(data).toMatch(/^[ -~]{1,4096}$/);
  expect(shortened).toBe(cut);
  const resumed = resume(data!)!;
  for (const question of questions) {
    const [was, now] = [progress, resumed].map((it) => it.results[question.key]!.value);
    expect(reportResult({ ...now!, question })).toEqual(reportResult({ ...was!, question }));
    expect(cut ? was!.answer.slice(0, now!.answer.length - 1) + '…' : was!.answer).toBe(
      now!.answer,
    );
  }
});

test.each(['page=3', '1:', '1:AAAA', '2:AAAA'])('%j is not taken for progress', (data) => {
  expect(resume(data)).toBeUndefined();
});
