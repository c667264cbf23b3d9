import { writeXlsx } from 'hucre/xlsx';
import { GraderError } from '../../grader-error.js';
import type { Cell } from './write-csv.js';

/** Excel calls a workbook with a longer cell damaged. */
const MAX_CELL_CHARACTERS = 32_767;

/** A text becomes a number only if that is shown the same: not "007", "3.10" or a long id. */
function valueOf(cell: Cell, row: number): Cell | null {
  if (typeof cell === 'number') return Math.round(cell * 100) / 100;
  if (cell.length > MAX_CELL_CHARACTERS) {
    const message = `Row ${row + 1} has a cell that is too long for a workbook. Export it as CSV.`;
    throw new GraderError('limit-exceeded', message);
  }
  if (/^[-\d.]{1,10}$/.test(cell) && String(Number(cell)) === cell) return Number(cell);
  // In a workbook, `_x0041_` stands for "A".
  return cell.replace(/_(?=x[\dA-F]{4}_)/gi, '_x005F_') || null;
}

export async function writeWorkbook(name: string, table: Cell[][]) {
  const rows = table.map((cells, row) => cells.map((cell) => valueOf(cell, row)));
  const columns = table[0]!.map(() => ({ width: 20 }));
  return new Uint8Array(
    await writeXlsx({ sheets: [{ name, rows, columns, freezePane: { rows: 1 } }] }),
  );
}
