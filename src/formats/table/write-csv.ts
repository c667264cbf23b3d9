import Papa from 'papaparse';
import { guard } from './formula-guard.js';

export type Cell = string | number;

/** CSV that a spreadsheet opens as UTF-8, and in which no cell runs as a formula. */
export function writeCsv(rows: Cell[][], delimiter = ','): string {
  // Semicolons come from a spreadsheet whose language writes a decimal comma.
  const point = delimiter === ';' ? ',' : '.';
  const text = (cell: Cell) =>
    typeof cell === 'number'
      ? String(Math.round(cell * 100) / 100).replace('.', point)
      : guard(cell, delimiter);
  const csv = Papa.unparse(
    rows.map((row) => row.map(text)),
    { delimiter, quotes: (cell: string) => /^'|[,;\t]/.test(cell) },
  );
  return `\ufeff${csv}\r\n`;
}
