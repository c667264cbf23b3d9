/** Finds the table in a delimited text or a workbook, whatever lies above and around it. */

import { excerpt, invalidFile } from '../invalid-file.js';
import { MAX_COLUMNS, MAX_ROWS, refuseOver } from '../limits.js';
import type { OpenFile, Parts } from '../open-file.js';
import type { TableOptions } from '../types.js';
import { unguard } from './formula-guard.js';
import { BAD_QUOTE, fromGrid, isFilled, type Table } from './from-grid.js';
import { delimitersOf, SEPARATOR_LINE, splitText } from './split-text.js';
import { hasNamedColumns, invalidOption } from './table-options.js';

/** How far down a header is looked for, in rows that hold something. */
const HEADER_DEPTH = 30;
/** How much of a text is split with each separator in that search. */
const HEADER_CHARACTERS = 500_000;

export interface HeaderSearch extends TableOptions<string> {
  matches(cells: string[], below: string[][]): boolean;
  /** Completes "No header row was found:". */
  expected: string;
}

export function readTable(file: OpenFile, search: HeaderSearch): Promise<Table> | Table {
  if ('parts' in file) return fromWorkbook(file.parts, search);
  if (search.sheet !== undefined) throw invalidOption('sheet', 'is given, but the file is text');
  return fromText(file.text, search);
}

async function fromWorkbook(parts: Parts, search: HeaderSearch): Promise<Table> {
  const { readSheets } = await import('./read-sheets.js');
  const sheets = (await readSheets(parts)).filter(({ grid }) => grid.some(isFilled));
  const named = sheets.filter(({ name }) => name === (search.sheet ?? name));
  if (named.length === 0 && search.sheet !== undefined) {
    const names = sheets.map(({ name }) => `"${name}"`).join(', ');
    throw invalidOption('sheet', `is "${excerpt(search.sheet)}", but the sheets are ${names}`);
  }
  for (const { name, grid } of named) {
    const header = findHeader(grid, search);
    if (header === undefined) continue;
    const table = fromGrid({ grid, badQuotes: [] }, header, (cell) => cell.trim());
    const reason = `Only one sheet is read: "${name}".`;
    const others = sheets
      .filter((sheet) => sheet.name !== name)
      .map((sheet) => ({ item: `Sheet "${sheet.name}"`, reason }));
    return { ...table, delimiter: ',', skipped: [...others, ...table.skipped] };
  }
  throw noHeader(named[0]?.grid ?? [], search);
}

function fromText(text: string, search: HeaderSearch): Table {
  const depth = Math.max(10 * HEADER_DEPTH, search.headerRow ?? 0);
  const tries = delimitersOf(text).map((delimiter) => {
    const top = splitText(text.slice(0, HEADER_CHARACTERS), delimiter, depth).grid;
    const header = findHeader(top, search);
    const row = header === undefined ? [] : header < 0 ? top.find(isFilled)! : top[header]!;
    return { delimiter, top, header, width: row.filter(Boolean).length };
  });
  const { delimiter, top, header } = tries.reduce((a, b) => (b.width > a.width ? b : a));
  if (header === undefined) throw noHeader(top, search);

  // Twice the limit leaves room for a file with an empty row after each full one.
  const most = 2 * MAX_ROWS + HEADER_DEPTH;
  const split = splitText(text, delimiter, most);
  if (split.grid.length > most) refuseOver(Infinity, MAX_ROWS, 'rows');
  if (split.truncated || split.badQuotes.includes(header)) {
    throw invalidFile(`Row ${split.badQuotes[0]! + 1} ${BAD_QUOTE}`);
  }
  if (SEPARATOR_LINE.test(text)) split.grid[0] = [];
  return { ...fromGrid(split, header, (cell) => unguard(cell.trim())), delimiter };
}

/** The header's place in the grid, or -1 where the caller says that there is none. */
function findHeader(grid: string[][], search: HeaderSearch): number | undefined {
  const { headerRow, columns = {} } = search;
  if (headerRow === 0) return grid.some(isFilled) ? -1 : undefined;
  if (headerRow) return isFilled(grid[headerRow - 1] ?? []) ? headerRow - 1 : undefined;

  const places = [...grid.slice(0, 10 * HEADER_DEPTH).keys()].filter((at) => isFilled(grid[at]!));
  const top = places
    .slice(0, 2 * HEADER_DEPTH)
    .map((at) => grid[at]!.slice(0, MAX_COLUMNS).map((cell) => unguard(cell.trim())));
  const candidates = top.slice(0, HEADER_DEPTH);
  const first = (test: (cells: string[], at: number) => boolean) =>
    places[candidates.findIndex(test)];
  return (
    first((cells) => hasNamedColumns(cells, search)) ??
    first((cells, at) => search.matches(cells, top.slice(at + 1))) ??
    first(() => Object.keys(columns).length > 0)
  );
}

function noHeader(grid: string[][], { expected, headerRow }: HeaderSearch) {
  if (headerRow) return invalidOption('headerRow', `is ${headerRow}, but that row is empty`);
  const first = grid.find(isFilled);
  const found = first ? ` The first row reads "${excerpt(first.join(', '))}".` : '';
  return invalidFile(`No header row was found: ${expected}${found}`, 'headerRow');
}
