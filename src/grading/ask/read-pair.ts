import type { Range } from '../../text/clean-text.js';
import { evenQuotes } from '../../text/tidy.js';
import type { ModelFinding } from '../finding.js';
import { Batch } from './batch.js';
import { joinWindows, planWindows } from './windows.js';

/** Gives its finding once the batch has run. */
export type Pending = () => ModelFinding;

/** Reads two texts of any length. */
export function readPair(
  question: string,
  reference: string,
  answer: string,
  batch: Batch,
): Pending {
  const { parts, windows } = planWindows(reference, answer, batch.scorer);
  const cut = (text: string, { start, end }: Range) => evenQuotes(text.slice(start, end).trim());
  const grid = parts.map((part) =>
    windows.map((window) =>
      batch.add({ question, reference: cut(reference, part), answer: cut(answer, window) }),
    ),
  );
  return () => joinWindows(grid.map((row) => row.map((result) => result())));
}
