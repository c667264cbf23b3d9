/** A sample file again, as people and their programs save it. */

import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import writeWorkbook from 'write-excel-file/node';
import type { FileData, Skipped } from '../../src/formats/index.js';

export function sample(name: string): string {
  return readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');
}

/** What a person is warned of. Title rows and the like are listed too, and differ by spelling. */
export const warnings = (skipped: Skipped[]): Skipped[] => skipped.filter((it) => !it.routine);

export function gridOf(csv: string): string[][] {
  return Papa.parse<string[]>(csv, { skipEmptyLines: true }).data;
}

export function workbook(...sheets: string[][][]): Promise<Buffer> {
  const cell = (text: string) => (/^\d+(\.\d+)?$/.test(text) ? Number(text) : text || null);
  return writeWorkbook(
    sheets.map((grid, at) => ({
      sheet: `Sheet ${at + 1}`,
      data: grid.map((row) => row.map(cell)),
    })),
  ).toBuffer();
}

const WINDOWS_1252: Record<string, number> = { '’': 0x92, '“': 0x93, '”': 0x94 };

type Spelling = (text: string) => FileData | Promise<FileData>;

export const TEXT_SPELLINGS: Record<string, Spelling> = {
  'a byte-order mark': (text) => Buffer.from(`\ufeff${text}`),
  'Windows line ends': (text) => text.replaceAll('\n', '\r\n'),
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'big-endian UTF-16 with no mark': (text) => Buffer.from(text, 'utf16le').swap16(),
  'Windows-1252': (text) =>
    Uint8Array.from([...text], (sign) => WINDOWS_1252[sign] ?? sign.charCodeAt(0)),
  'decomposed accents': (text) => text.normalize('NFD'),
  'blank lines around it': (text) => `\n\n${text}\n\n`,
};

const edited =
  (edit: (grid: string[][]) => string[][], delimiter = ','): Spelling =>
  (text) =>
    Papa.unparse(edit(gridOf(text)), { delimiter });

export const TABLE_SPELLINGS: Record<string, Spelling> = {
  ...TEXT_SPELLINGS,
  'semicolons and decimal commas': edited(
    (grid) => grid.map((row) => row.map((cell) => cell.replace(/^(\d+)\.(\d+)/, '$1,$2'))),
    ';',
  ),
  tabs: edited((grid) => grid, '\t'),
  'a sep= line': async (text) => `sep=;\n${await edited((grid) => grid, ';')(text)}`,
  'a title above the header': edited((grid) => [
    ['Year 7, spring'],
    ['Name', 'Quiz 3'],
    [],
    ...grid,
  ]),
  'empty rows': edited((grid) => grid.flatMap((row) => [row, row.map(() => '')])),
  'empty columns': edited((grid) => grid.map((row) => ['', ...row, '', ''])),
  'the header repeated': edited((grid) => [...grid.slice(0, 2), grid[0]!, ...grid.slice(2)]),
  'padded cells': edited((grid) => grid.map((row) => row.map((cell) => ` ${cell} `))),
  'a space after each comma': (text) =>
    gridOf(text)
      .map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(', '))
      .join('\n'),
  xlsx: (text) => workbook([['Year 7'], [], ...gridOf(text)]),
};
