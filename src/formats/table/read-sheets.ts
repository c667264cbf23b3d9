/** The sheets of an xlsx workbook, with each cell as a spreadsheet shows it. */

import { strFromU8, strToU8, zipSync } from 'fflate';
import { dateToSerial } from 'hucre';
import { type Cell, type CellValue, readXlsx } from 'hucre/xlsx';
import { format } from 'numfmt';
import { invalidFile, messageOf } from '../invalid-file.js';
import { MAX_CELLS, MAX_COLUMNS, MAX_ROWS, refuseOver } from '../limits.js';
import type { Parts } from '../open-file.js';
import { raised } from '../raised-text.js';

/** The built-in date formats show day and month in the order of whoever opens the file. */
const UNAMBIGUOUS: Record<string, string> = {
  'm/d/yyyy': 'yyyy-mm-dd',
  'm/d/yyyy h:mm': 'yyyy-mm-dd hh:mm',
};

/** A cell with only a colour or a border, as people give to a whole row. */
const EMPTY_CELL = /<(?:\w+:)?c\s[^<>]*\/>/g;

export async function readSheets(parts: Parts): Promise<{ name: string; grid: string[][] }[]> {
  if (!parts['xl/workbook.xml']) {
    throw invalidFile('The file is an archive but not an xlsx workbook. Save it as xlsx or CSV.');
  }
  let area = 0;
  const checked: Parts = {};
  for (const [name, part] of Object.entries(parts)) {
    const xml = strFromU8(part).replace(EMPTY_CELL, (tag) => (/\sr\s*=/.test(tag) ? '' : tag));
    refuseOver((area += areaOf(xml)), MAX_CELLS, 'cells');
    checked[name] = strToU8(xml);
  }

  const { sheets, dateSystem } = await readXlsx(zipSync(checked, { level: 0 }), {
    readStyles: true,
  }).catch((error: unknown) => {
    throw invalidFile(
      `The workbook is damaged (${messageOf(error)}). Save it again as xlsx or CSV.`,
    );
  });
  return sheets.map(({ name, rows, cells }) => ({
    name,
    grid: rows.map((values, row) =>
      values.map((value, column) =>
        value === null ? '' : shown(value, cells?.get(`${row},${column}`), dateSystem === '1904'),
      ),
    ),
  }));
}

/** The reader fills a sheet out to its farthest cell, so one stray cell could cost gigabytes. */
function areaOf(xml: string): number {
  let rows = 0;
  let columns = 0;
  const addresses = /<(?:\w+:)?(?:c|row)\s[^<>]*?\br\s*=\s*["']([A-Z]*)(\d+)["']/g;
  for (const [, letters = '', row] of xml.matchAll(addresses)) {
    refuseOver(Number(row), 2 ** 20, 'rows');
    if (!letters) continue;
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, column);
  }
  if (rows > 2 * MAX_ROWS) refuseOver(rows, MAX_ROWS, 'rows');
  refuseOver(columns, MAX_COLUMNS, 'columns');
  return rows * columns;
}

function shown(value: NonNullable<CellValue>, cell: Cell | undefined, from1904: boolean): string {
  const pattern = cell?.style?.numFmt ?? 'General';
  if (value instanceof Date) {
    // A duration counts from no day, so the epoch moves only a calendar date.
    const serial = dateToSerial(value, from1904 && !/[dy]/i.test(pattern.replace(/\[.*?\]/g, '')));
    return format(UNAMBIGUOUS[pattern] ?? pattern, serial, { throws: false }).trim();
  }
  if (typeof value === 'number') {
    // A wide enough column shows 15 digits; the rest is binary noise.
    if (/^(general|@)$/i.test(pattern)) return String(Number(value.toPrecision(15)));
    return format(pattern, value, { throws: false }).trim();
  }
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  const runs = cell?.richText?.map(({ text, font }, at, all) =>
    font?.vertAlign === 'superscript' ? raised(text, all[at - 1]?.text ?? '') : text,
  );
  return (runs?.join('') ?? value).replace(/\r\n?/g, '\n').normalize();
}
