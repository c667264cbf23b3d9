import { strFromU8, unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { GraderError } from '../../grader-error.js';
import { invalidFile, messageOf } from '../invalid-file.js';
import { MAX_CELLS, MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED_MEGABYTES, refuseOver } from '../limits.js';

/** Every sheet of an xlsx workbook, as text. */
export async function readSheets(bytes: Uint8Array): Promise<{ name: string; grid: string[][] }[]> {
  try {
    // The reader would inflate large parts in a blob worker, which a strict CSP forbids, and
    // without a size limit. So it gets an archive whose parts are already inflated.
    const stored = zipSync(unpack(bytes), { level: 0 });
    const sheets = await readWorkbook(stored.buffer as ArrayBuffer);
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      grid: data.map((row) => row.map(textOf)),
    }));
  } catch (error) {
    if (error instanceof GraderError) throw error;
    throw invalidFile(
      `The workbook is damaged (${messageOf(error)}). Save it again as xlsx or CSV.`,
    );
  }
}

function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      size += originalSize;
      refuseOver(size / 1e6, MAX_UNPACKED_MEGABYTES, 'MB once unpacked');
      return true;
    },
  });
  if (!parts['xl/workbook.xml']) {
    throw invalidFile('The file is an archive but not an xlsx workbook. Save it as xlsx or CSV.');
  }
  let cells = 0;
  for (const part of Object.values(parts)) cells += areaOf(strFromU8(part));
  refuseOver(cells, MAX_CELLS, 'cells');
  return parts;
}

/** The reader fills a sheet out to its farthest value, so one stray cell could cost gigabytes. */
function areaOf(xml: string): number {
  let rows = 0;
  let columns = 0;
  const addresses = /<(?:\w+:)?(?:c|row)\s[^<>]*?\br\s*=\s*["']([A-Z]*)(\d+)["']([^<>]*)>/g;
  for (const [, letters = '', row, rest = ''] of xml.matchAll(addresses)) {
    refuseOver(Number(row), 2 ** 20, 'rows');
    if (!letters || rest.endsWith('/')) continue;
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, column);
  }
  if (rows > 2 * MAX_ROWS) refuseOver(rows, MAX_ROWS, 'rows');
  refuseOver(columns, MAX_COLUMNS, 'columns');
  return rows * columns;
}

function textOf(value: unknown): string {
  if (value instanceof Date) {
    const seconds = new Date(Math.round(value.getTime() / 1000) * 1000);
    return seconds.toISOString().slice(0, 19).replace('T', ' ').replace(' 00:00:00', '');
  }
  // A spreadsheet shows 15 digits; the rest is binary noise.
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  return String(value ?? '')
    .replace(/\r\n?/g, '\n')
    .normalize();
}
