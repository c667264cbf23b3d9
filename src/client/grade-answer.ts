import { gradeOnPage } from '../grading/read/blank-or-huge.js';
import { readInput } from '../grading/read/read-input.js';
import type { Grade, GradeInput } from '../grading/types.js';
import type { GraderOptions } from '../options.js';
import { readOptions } from './read-options.js';
import { sharedLink } from './shared-link.js';

/**
 * Grades one answer. Calls with the same `model`, `backend` and `assetsUrl` share one worker,
 * which loads the model the first time that the rules don't settle an answer.
 *
 * @example
 * const grade = await gradeAnswer({
 *   question: 'Why does ice float?',
 *   reference: 'It is less dense than water.',
 *   answer: 'water is denser then ice',
 * });
 * grade.label; // 'correct'
 */
export async function gradeAnswer(input: GradeInput, options: GraderOptions = {}): Promise<Grade> {
  const checked = readInput(input);
  const link = sharedLink(readOptions(options));
  const args = { input: checked, reviewBelow: options.reviewBelow ?? undefined };
  // Only the worker knows the pack's domains.
  const early = typeof checked.domain === 'string' ? undefined : gradeOnPage(checked);
  return early ?? link.call('grade', args, options);
}
