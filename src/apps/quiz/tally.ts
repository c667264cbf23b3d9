/** The progress, question by question and in sum. The screen and the LMS both show this. */

import { type Report, reportResult } from '../../formats/report-result.js';
import type { Result } from '../../formats/types.js';
import type { Progress } from './progress/progress.js';
import type { QuizData, QuizQuestion } from './quiz-data.js';

export interface Row {
  question: QuizQuestion;
  draft: string;
  result?: Result;
  report?: Report;
  /** The box no longer holds the answer that was checked. */
  edited: boolean;
  /** It is not yet right from the learner's own memory. */
  missed: boolean;
}

const sum = (values: number[]) => Math.round(100 * values.reduce((a, b) => a + b, 0)) / 100;

export function tally({ questions, language }: QuizData, progress: Progress) {
  const rows = questions.map((question): Row => {
    const draft = progress.drafts[question.key]?.value ?? '';
    const checked = progress.results[question.key]?.value;
    const result = checked && { ...checked, question };
    const report = result && reportResult(result, language);
    const edited = result !== undefined && result.answer !== draft;
    const missed = report?.verdict !== 'correct' || result?.keySeen === true;
    return { question, draft, result, report, edited, missed };
  });
  return {
    rows,
    results: rows.flatMap(({ result }) => result ?? []),
    earned: sum(rows.map(({ report }) => report?.mark ?? 0)),
    possible: sum(questions.map(({ points }) => points)),
  };
}

export type Tally = ReturnType<typeof tally>;
