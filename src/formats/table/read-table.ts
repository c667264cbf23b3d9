/** Finds the table in a delimited text or a workbook, whatever lies above and around it. */

import { excerpt, invalidFile } from '../invalid-file.js';
import { MAX_CELLS, MAX_COLUMNS, MAX_ROWS, refuseOver } from '../limits.js';
import type { OpenFile } from '../open-file.js';
import type { Skipped } from '../types.js';
import { keyOf, tidyCell } from './cells.js';
import { delimitersOf, splitText } from './split-text.js';

/** How far down a header is looked for, in rows that hold something. */
const HEADER_DEPTH = 30;
/** How much of a text is split with each separator in that search. */
const HEADER_CHARACTERS = 500_000;

export interface Table {
  header: string[];
  /** Each as wide as the header. */
  rows: string[][];
  /** The number that a spreadsheet shows beside each row. */
  rowNumbers: number[];
  delimiter: string;
  /** Other sheets that hold something. */
  skipped: Skipped[];
}

export interface HeaderTest {
  matches(cells: string[], below: string[][]): boolean;
  /** Completes "No header row was found:". */
  expected: string;
}

export async function readTable(file: OpenFile, test: HeaderTest): Promise<Table> {
  if ('text' in file) return fromText(file.text, test);

  const { readSheets } = await import('./read-sheets.js');
  const sheets = (await readSheets(file.workbook)).filter(({ grid }) => grid.some(isFilled));
  const chosen = sheets.find(({ grid }) => findHeader(grid, test));
  if (!chosen) throw noHeader(sheets[0]?.grid ?? [], test);
  const reason = `Only one sheet is read: "${chosen.name}".`;
  return {
    ...fromGrid(chosen.grid, findHeader(chosen.grid, test)!),
    delimiter: ',',
    skipped: sheets
      .filter((sheet) => sheet !== chosen)
      .map(({ name }) => ({ item: `Sheet "${name}"`, reason })),
  };
}

function fromText(text: string, test: HeaderTest): Table {
  const tries = delimitersOf(text).map((delimiter) => {
    const top = splitText(text.slice(0, HEADER_CHARACTERS), delimiter, 10 * HEADER_DEPTH).grid;
    const header = findHeader(top, test);
    return { delimiter, top, header, width: header?.filter(Boolean).length ?? 0 };
  });
  const { delimiter, top, header } = tries.reduce((a, b) => (b.width > a.width ? b : a));
  if (!header) throw noHeader(top, test);

  // Twice the limit leaves room for a file with an empty row after each full one.
  const most = 2 * MAX_ROWS + HEADER_DEPTH;
  const { grid, badQuoteRow, truncated } = splitText(text, delimiter, most);
  if (truncated) refuseOver(Infinity, MAX_ROWS, 'rows');
  if (badQuoteRow) {
    throw invalidFile(
      `Row ${badQuoteRow} has a quotation mark that is not closed or not doubled. ` +
        'Put the whole cell in quotation marks, and double those inside it.',
    );
  }
  return { ...fromGrid(grid, grid[top.indexOf(header)]!), delimiter, skipped: [] };
}

function isFilled(row: string[]): boolean {
  return row.some((cell) => cell.trim());
}

function findHeader(grid: string[][], test: HeaderTest): string[] | undefined {
  const top = grid.slice(0, 10 * HEADER_DEPTH).filter(isFilled);
  const tidy = top.slice(0, 2 * HEADER_DEPTH).map((row) => row.slice(0, MAX_COLUMNS).map(tidyCell));
  const at = tidy.findIndex(
    (row, index) => index < HEADER_DEPTH && test.matches(row, tidy.slice(index + 1)),
  );
  return top[at];
}

function noHeader(grid: string[][], test: HeaderTest) {
  const first = grid.find(isFilled);
  const found = first ? ` The first row reads "${excerpt(first.join(', '))}".` : '';
  return invalidFile(`No header row was found: ${test.expected}${found}`);
}

function fromGrid(grid: string[][], headerRow: string[]) {
  refuseOver(headerRow.length, MAX_COLUMNS, 'columns');
  const header = headerRow.map(tidyCell);
  const keys = header.map(keyOf);
  const rows: string[][] = [];
  const rowNumbers: number[] = [];
  for (let index = grid.indexOf(headerRow) + 1; index < grid.length; index++) {
    if (!isFilled(grid[index]!)) continue;
    const cells = grid[index]!.map(tidyCell);
    if (keys.every((key, column) => key === keyOf(cells[column] ?? ''))) continue;
    const extra = cells.slice(header.length).find(Boolean);
    if (extra) {
      throw invalidFile(
        `Row ${index + 1} has more cells than the header, from "${excerpt(extra)}" on. ` +
          'Put a cell that holds the separator in quotation marks.',
      );
    }
    rows.push(cells);
    rowNumbers.push(index + 1);
    refuseOver(rows.length, MAX_ROWS, 'rows');
  }
  refuseOver(rows.length * header.length, MAX_CELLS, 'cells');

  const used = [...header.keys()].filter((at) => header[at] || rows.some((row) => row[at]));
  const pick = (cells: string[]) => used.map((column) => cells[column] ?? '');
  return { header: pick(header), rows: rows.map(pick), rowNumbers };
}
