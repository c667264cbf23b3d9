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
];

/**
 * Writes one learner's results as CSV, a row an answer. `readResponses` reads it back, and no cell
 * can run as a formula.
 *
 * @example
 * const answeredAt = new Date().toISOString();
 * const csv = writeResults([{ question, answer, grade, answeredAt }], { learner: 'Learner 1' });
 */
export function writeResults(
  results: readonly Result[],
  options: { learner?: string } = {},
): string {
  const rows = results.map(({ question, answer, grade, answeredAt, attempts = 1 }) => [
    options.learner ?? '',
    question.id,
    question.question,
    answer,
    grade.label,
    grade.score * question.points,
    question.points,
    grade.needsReview ? 'yes' : 'no',
    attempts,
    answeredAt,
    grade.model,
  ]);
  return writeCsv([HEADER, ...rows]);
}
