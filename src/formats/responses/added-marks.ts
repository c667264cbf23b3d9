/** The marks that `writeMarks` added to a file, when that file is read again. */

import { numberOf } from '../table/cells.js';
import type { ResponseFile } from '../types.js';
import { ADDED } from './layout.js';

const ADDED_COLUMN = new RegExp(`^${ADDED} ((mark|verdict|source)( \\d+)?|total)$`);

export const isAddedColumn = (name: string): boolean => ADDED_COLUMN.test(name);

export interface AddedMark {
  points: number;
  verdict: 'correct' | 'partial' | 'incorrect';
  by: 'teacher' | 'grader';
  unsure: boolean;
}

/**
 * One for each of `file.responses`. Where the columns repeat, the last are the latest. There are
 * none if the file is now read as another number of questions, since they could not be paired.
 */
export function readAddedMarks({
  header,
  rows,
  responses,
}: ResponseFile): (AddedMark | undefined)[] {
  const columns = new Map(header.map((name, column) => [name, column]));
  const numbered = columns.has(`${ADDED} mark 1`);
  const slots = [...columns.keys()].filter((name) => name.startsWith(`${ADDED} mark`)).length;
  if (slots * rows.length !== responses.length) return [];
  const seen = rows.map(() => 0);
  return responses.map(({ row }) => {
    const slot = ++seen[row]!;
    const [mark, verdict, source] = ['mark', 'verdict', 'source'].map((name) => {
      const column = columns.get(`${ADDED} ${name}${numbered ? ` ${slot}` : ''}`);
      return rows[row]![column ?? -1]?.toLowerCase() ?? '';
    }) as [string, string, string];
    const points = numberOf(mark);
    if (points === undefined || points < 0) return undefined;
    return {
      points,
      verdict:
        verdict === 'correct' ? verdict : verdict.startsWith('part') ? 'partial' : 'incorrect',
      // A mark in a cell that was left empty is a person's.
      by: source.startsWith('grader') ? 'grader' : 'teacher',
      unsure: source.includes('unsure'),
    };
  });
}
