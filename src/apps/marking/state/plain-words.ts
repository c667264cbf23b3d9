/** The library's errors speak to a developer. These say the same to a teacher. */

import type { GraderError, GraderErrorCode } from '../../../index.js';
import { counted, number } from '../words.js';
import type { Outcome } from './second-reading.js';

const UNREACHABLE =
  'The page could not fetch its grader. Check that the window in which Gradelet was started is still open.';
const NO_MEMORY = 'The grader ran out of memory. Close other tabs and programs.';

const CAUSES: Partial<Record<GraderErrorCode, string>> = {
  'download-failed': UNREACHABLE,
  'worker-failed': `${UNREACHABLE} If it is, close other tabs to free memory.`,
  'backend-failed': NO_MEMORY,
  'invalid-pack': 'The grader’s files are damaged. Install Gradelet again.',
  'version-mismatch': 'Gradelet was updated while this page was open. Reload the page.',
  unsupported: 'This browser can’t run the grader. Use a current Chrome, Edge, Firefox or Safari.',
};

export function plainWords(error: unknown): string {
  const { code, message } = error as GraderError;
  return CAUSES[code] ?? message.replace(/^(Input \d+: )?reference(\[\d+\])?/, 'A model answer');
}

/** What a second reading came to. */
export function outcomeWords({ read, settled, failure }: Outcome): string {
  const result = `The large grader read ${counted(read, 'answer')}, and is sure of ${number(settled)}.`;
  if (!failure) return result;
  const { code } = failure as GraderError;
  const tooLarge = code === 'backend-failed' || code === 'worker-failed';
  const cause = tooLarge
    ? 'This computer may not have enough free memory for it.'
    : plainWords(failure);
  const kept = 'Your marks and the first grades stand.';
  return `The second reading stopped. ${cause} ${kept}${read > 0 ? ` ${result}` : ''}`;
}
