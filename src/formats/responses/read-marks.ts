/** The marks that a file already holds. */

import { flagOf, numberOf } from '../table/cells.js';

/** A mark in points or as a share of full marks; with neither, the answer is unmarked. */
export interface GivenMark {
  points?: number;
  share?: number;
  outOf?: number;
}

const UNMARKED = /^(-*|–|\?|n\/?a|null|none|not (yet )?graded|requires grading|absent)$/i;
const SHARES: [RegExp, number][] = [
  [/^(correct|right|richtig|✓|✔)$/i, 1],
  [/^(partial|partly|half|partially.correct(.incomplete)?)$/i, 0.5],
  [/^(incorrect|wrong|contradictory|irrelevant|non.domain|✗|✘)$/i, 0],
];

/** Reads `2`, `0,5`, `1.00 / 2`, `-- / 2`, `50%` or a word such as `correct`. */
export function readMark(cell: string): GivenMark | undefined {
  if (UNMARKED.test(cell)) return {};
  const [given = '', most, ...rest] = cell.split('/').map((part) => part.trim());
  const points = numberOf(given);
  if (most !== undefined) {
    const outOf = numberOf(most);
    const isMark = points !== undefined || UNMARKED.test(given);
    return isMark && outOf !== undefined && rest.length === 0 ? { points, outOf } : undefined;
  }
  if (points !== undefined) return { points };
  const percent = cell.endsWith('%') ? numberOf(cell.slice(0, -1).trim()) : undefined;
  if (percent !== undefined) return { share: percent / 100 };
  const share = SHARES.find(([word]) => word.test(cell))?.[1] ?? flagOf(cell);
  return share === undefined ? undefined : { share: Number(share) };
}

/** The maximum in a header such as `Mark /4`, `Score (out of 4)` or `Marks [4]`. */
export function maximumIn(header: string): number | undefined {
  const stated = /(?:[/([]|out of|max\.?) ?(\d+(?:[.,]\d+)?)[)\]]?$/i.exec(header);
  return numberOf(stated?.[1] ?? '');
}
