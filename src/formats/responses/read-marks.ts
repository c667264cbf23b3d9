/** The marks that a file already holds. */

import { flagOf, numberOf } from '../table/cells.js';

/** A mark in points, perhaps with their maximum; or as a share of full marks. */
export type GivenMark = { points: number; outOf?: number } | { share: number };

const UNMARKED = /^(-*|–|\?|n\/?a|null|none|not (yet )?graded|requires grading|absent)$/i;
const SHARES: [RegExp, number][] = [
  [/^(correct|right|richtig|✓|✔)$/i, 1],
  [/^(partial|partly|half|partially.correct(.incomplete)?)$/i, 0.5],
  [/^(incorrect|wrong|contradictory|irrelevant|non.domain|✗|✘)$/i, 0],
];

/** Reads `2`, `0,5`, `1.00 / 2`, `50%` or a word such as `correct`. */
export function readMark(cell: string): GivenMark | 'unmarked' | 'unreadable' {
  const [given = '', most, ...rest] = /^n\/a$/i.test(cell)
    ? []
    : cell.split('/').map((part) => part.trim());
  if (UNMARKED.test(given)) return 'unmarked';
  const points = numberOf(given);
  const outOf = numberOf(most ?? '');
  if (points !== undefined) {
    if (most === undefined) return { points };
    return outOf !== undefined && rest.length === 0 ? { points, outOf } : 'unreadable';
  }
  const percent = cell.endsWith('%') ? numberOf(cell.slice(0, -1).trim()) : undefined;
  if (percent !== undefined) return { share: percent / 100 };
  const share = SHARES.find(([word]) => word.test(cell))?.[1] ?? flagOf(cell);
  return share === undefined ? 'unreadable' : { share: Number(share) };
}
