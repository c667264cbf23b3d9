/** Sorts the rows of a grid into a table, and a list of those that are not part of it. */

import { excerpt } from '../invalid-file.js';
import { MAX_CELLS, MAX_COLUMNS, MAX_ROWS, refuseOver } from '../limits.js';
import type { Skipped } from '../types.js';
import { keyOf } from './cells.js';
import type { Split } from './split-text.js';

export interface Table {
  header: string[];
  /** Each as wide as the header. */
  rows: string[][];
  /** The number that a spreadsheet shows beside each row. */
  rowNumbers: number[];
  delimiter: string;
  /** Other sheets, and the rows that are not in `rows` or `broken`. */
  skipped: Skipped[];
  /** The rows whose cells can't be told apart. */
  broken: Skipped[];
}

export const BAD_QUOTE =
  'has a quotation mark that is not closed or not doubled. ' +
  'Put the whole cell in quotation marks, and double those inside it.';

export const isFilled = (row: string[]): boolean => row.some((cell) => cell.trim());
export const quoteRow = (row: string[]): string => `"${excerpt(row.filter(Boolean).join(', '))}"`;

/** @param headerAt -1 if there is no header. */
export function fromGrid(
  { grid, badQuotes }: Pick<Split, 'grid' | 'badQuotes'>,
  headerAt: number,
  tidy: (cell: string) => string,
): Omit<Table, 'delimiter'> {
  const header = (grid[headerAt] ?? grid.find(isFilled)!.map(() => '')).map(tidy);
  refuseOver(header.length, MAX_COLUMNS, 'columns');
  const keys = header.map(keyOf);
  const width = header.filter(Boolean).length;
  const repeatsHeader = (cells: string[]) =>
    width > 0 &&
    keys.every((key, at) =>
      key ? key === keyOf(cells[at] ?? '') : header[at] === (cells[at] ?? ''),
    );

  const table: Omit<Table, 'delimiter' | 'header'> = {
    rows: [],
    rowNumbers: [],
    skipped: [],
    broken: [],
  };
  const { rows, rowNumbers, skipped, broken } = table;
  for (const [index, given] of grid.entries()) {
    if (index === headerAt || !isFilled(given)) continue;
    const cells = given.map(tidy);
    const item = `Row ${index + 1}`;
    const extra = cells.slice(header.length).find(Boolean);
    if (index < headerAt) {
      const isCaption = cells.filter(Boolean).length < Math.max(width, 3);
      const reason = `It stands above the header: ${quoteRow(cells)}.`;
      skipped.push({ item, reason, ...(isCaption && { routine: true }) });
    } else if (badQuotes.includes(index)) {
      broken.push({ item, reason: `${item} ${BAD_QUOTE}` });
    } else if (extra) {
      const reason =
        `${item} has more cells than the header, from "${excerpt(extra)}" on. ` +
        'Put a cell that holds the separator in quotation marks.';
      broken.push({ item, reason });
    } else if (repeatsHeader(cells)) {
      skipped.push({ item, reason: 'It repeats the header.', routine: true });
    } else {
      rows.push(cells);
      rowNumbers.push(index + 1);
      refuseOver(rows.length, MAX_ROWS, 'rows');
    }
  }
  refuseOver(rows.length * header.length, MAX_CELLS, 'cells');

  const used = [...header.keys()].filter((at) => header[at] || rows.some((row) => row[at]));
  const pick = (cells: string[]) => used.map((column) => cells[column] ?? '');
  return { ...table, header: pick(header), rows: rows.map(pick) };
}
