/** How headers and values are spelt in real tables. */

import { excerpt } from '../invalid-file.js';

/** A header without its letter case and punctuation: `Model_Answer:` gives `model answer`. */
export function keyOf(header: string): string {
  return header
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** The places of the headers that `name` describes. */
export function columnsNamed(header: string[], name: RegExp): number[] {
  return header.flatMap((cell, column) => (name.test(keyOf(cell)) ? [column] : []));
}

/** A column as a list of what was skipped names it. */
export function columnItem(header: string[], column: number): string {
  return header[column] ? `Column "${excerpt(header[column], 80)}"` : `Column ${column + 1}`;
}

/** A number with a decimal point or comma. Marks and points never reach the thousands. */
export function numberOf(cell: string): number | undefined {
  const plain = cell.normalize('NFKC').replace('−', '-').replace(',', '.');
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d{1,2})?$/i.test(plain) ? Number(plain) : undefined;
}

export function flagOf(cell: string): boolean | undefined {
  if (/^(true|yes|y|1|ja|wahr|oui|vrai|sí)$/i.test(cell)) return true;
  if (/^(false|no|n|0|nein|falsch|non|faux)$/i.test(cell)) return false;
  return undefined;
}
