/** Sizes that bound the cost of reading a file. `docs/formats.md` states them. */

import { GraderError } from '../grader-error.js';

export const MAX_FILE_MEGABYTES = 20;
/** For the XML inside an xlsx file. */
export const MAX_UNPACKED_MEGABYTES = 100;
export const MAX_ROWS = 50_000;
export const MAX_COLUMNS = 2_000;
export const MAX_CELLS = 5_000_000;
export const MAX_QUESTIONS = 2_000;
export const MAX_RESPONSES = 100_000;

export function refuseOver(count: number, most: number, unit: string): void {
  if (count <= most) return;
  throw new GraderError(
    'limit-exceeded',
    `The file has more than ${most.toLocaleString('en')} ${unit}. Split it into smaller files.`,
  );
}
