/** The rows of a table that are no learner's: units or a key under the header, and totals. */

import { invalidFile } from '../invalid-file.js';
import { keyOf } from '../table/cells.js';
import { quoteRow, type Table } from '../table/from-grid.js';
import type { ColumnRole } from '../types.js';
import { readMark } from './read-marks.js';

const SUMMARY =
  /^((grand|overall|class|group) )?(totals?|sum|average|mean|median)$|^(summe|durchschnitt|gesamtdurchschnitt)$/;
/** What stands in place of a name. "Max" alone may be one. */
const CAPTION =
  /^(units?|einheit|(max(imum)?|total|available) (marks?|points|score)|maximum|out of|(marks|points) (possible|available)|(model|correct|right) answers?|answers?|(answer )?key|mark scheme)$/;
/** `(cm)`, `[2]`, `/5`, `2 marks`, or a dash for no unit. */
const NOTE = /^(-|\([^()]{1,20}\)|\[[^[\]]{1,20}\]|\/ ?\S{1,8}|\d+ (marks?|points?|pts))$/i;
const UNIT = /^(in )?[^\s\d][^\s]{0,11}$/;
/** How many rows under the header may be such. */
const CAPTION_ROWS = 3;

function isSummary(row: string[], roles: ColumnRole[]): boolean {
  const first = row.findIndex(Boolean);
  if (roles[first] === 'answer' || !SUMMARY.test(keyOf(row[first] ?? ''))) return false;
  // "Mean" may be a question.
  if (roles[first] === 'question' && row[roles.indexOf('answer')]) return false;
  return row.slice(first + 1).every(readMark);
}

/** @param others Some of the rows below. */
function isCaption(row: string[], others: string[][], roles: ColumnRole[]): boolean {
  const names = (cells: string[]) => cells.filter((cell, at) => cell && roles[at] === 'learner');
  const [name] = names(row);
  if (name && !NOTE.test(name)) return CAPTION.test(keyOf(name));
  if (!others.some((cells) => names(cells).length > 0)) return false;
  const countsIn = (at: number) => others.some((cells) => /^[-−.]?\d/.test(cells[at]!));
  return row.every((cell, at) => !cell || NOTE.test(cell) || (UNIT.test(cell) && countsIn(at)));
}

/** Moves them from the table's rows to what it skipped. */
export function withoutOtherRows(table: Table, roles: ColumnRole[]): Table {
  const skipped = [...table.skipped];
  const kept: number[] = [];
  const names = roles.indexOf('learner');
  for (const [at, row] of table.rows.entries()) {
    const item = `Row ${table.rowNumbers[at]}`;
    if (row[names] && row[names] === table.header[names]) {
      throw invalidFile(
        `${item} starts another table: ${quoteRow(row)}. Give each a file or a sheet.`,
      );
    }
    const isTop = kept.length === 0 && at < CAPTION_ROWS;
    if (isTop && isCaption(row, table.rows.slice(at + 1, at + 20), roles)) {
      skipped.push({
        item,
        reason: `It describes the columns, and is no learner's: ${quoteRow(row)}.`,
      });
    } else if (isSummary(row, roles)) {
      skipped.push({ item, reason: 'It sums up the other rows.' });
    } else kept.push(at);
  }
  const pick = <T>(list: T[]) => kept.map((at) => list[at]!);
  return { ...table, rows: pick(table.rows), rowNumbers: pick(table.rowNumbers), skipped };
}
