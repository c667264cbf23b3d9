import { reportResult } from './report-result.js';
import { writeCsv } from './table/write-csv.js';
import type { Result } from './types.js';

const HEADER = [
  'name',
  'question id',
  'question',
  'answer',
  'verdict',
  'mark',
  'out of',
  'needs review',
  'attempts',
  'answered at',
  'model',
  'result',
  'marked by',
  'grader verdict',
];

/**
 * Writes one learner's results as CSV, a row an answer. `readResponses` reads it back, and no cell
 * can run as a formula.
 *
 * @param options `language` is that of the `result` column: German for `de`, else English.
 * @example
 * const answeredAt = new Date().toISOString();
 * const csv = writeResults([{ question, answer, grade, answeredAt }], { learner: 'Learner 1' });
 */
export function writeResults(
  results: readonly Result[],
  options: { learner?: string; language?: string } = {},
): string {
  const rows = results.map((result) => {
    const { question, answer, grade, answeredAt, attempts = 1 } = result;
    const { label, mark, needsReview, words, by } = reportResult(result, options.language);
    return [
      options.learner ?? '',
      question.id,
      question.question,
      answer,
      label,
      mark,
      question.points,
      needsReview ? 'yes' : 'no',
      attempts,
      answeredAt,
      grade.model,
      words,
      by,
      grade.label,
    ];
  });
  return writeCsv([HEADER, ...rows]);
}
