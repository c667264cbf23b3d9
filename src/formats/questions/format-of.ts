/** Tells the formats of questions apart, by a file's name and the start of its text. */

import type { OpenFile } from '../open-file.js';
import { keyOf } from '../table/cells.js';
import { delimitersOf } from '../table/split-text.js';
import { ANSWER, BACK, FRONT, QUESTION, REFERENCE } from './column-names.js';
import { isQuestionHeader } from './from-table.js';

export type Format = 'table' | 'json' | 'xml' | 'gift' | 'anki' | 'cards';

const ANKI = /^#(separator|html|tags|columns|notetype|deck|(notetype|deck|tags|guid) column):/i;
const GIFT = /^[ \t]*(::|\$CATEGORY:)|\{\s*([=~#}]|(T|F|TRUE|FALSE)\b)/m;
/** GIFT's other signs: a comment at the start, or a line that ends in an answer. */
const MAYBE_GIFT = /^\/\/|\{[^{}]*\}[ .]*(\n\n|$)/;
const LINES_SEEN = 30;

/** Two sides and a tab on most lines. A first line with a word of a header is no card. */
function isCards(lines: string[]): boolean {
  const rows = lines.map((line) => line.trimEnd().split('\t'));
  const names = [QUESTION, REFERENCE, ANSWER, FRONT, BACK, /^name$/];
  const isName = (key: string) => key.length > 1 && names.some((name) => name.test(key));
  const cards = rows.filter((row) => row.length === 2).length;
  return rows[0]!.length === 2 && !rows[0]!.map(keyOf).some(isName) && 2 * cards >= rows.length;
}

export function formatOf(file: OpenFile): Format {
  if ('parts' in file) return file.parts['xl/workbook.xml'] ? 'table' : 'xml';
  const { text, extension } = file;
  if (extension === 'json' || extension === 'xml' || extension === 'gift') return extension;
  const top = text.trimStart().slice(0, 10_000);
  if (ANKI.test(top)) return 'anki';
  const isTable = extension === 'csv' || extension === 'tsv';
  if (!isTable && /^<(\?xml|!--|!doctype|quiz|questestinterop|assessmentItem)/i.test(top))
    return 'xml';
  if (!isTable && /^(\[\s*[{\]]|\{\s*["}])/.test(top)) return 'json';

  const lines = top
    .split('\n')
    .filter((line) => line.trim())
    .slice(0, LINES_SEEN);
  const isHeader = (line: string) =>
    delimitersOf(top).some((it) => isQuestionHeader(line.split(it)));
  if (isHeader(lines[0]!)) return 'table';
  if (!isTable && GIFT.test(top) && !lines.every((line) => /\S\t\S/.test(line))) return 'gift';
  if (lines.some(isHeader)) return 'table';
  if (isCards(lines)) return 'cards';
  return !isTable && MAYBE_GIFT.test(top.trimEnd()) ? 'gift' : 'table';
}
