/** Questions from a spreadsheet: a row each. */

import { excerpt, invalidFile } from '../invalid-file.js';
import type { OpenFile } from '../open-file.js';
import { columnsNamed, flagOf, keyOf, numberOf } from '../table/cells.js';
import { readTable } from '../table/read-table.js';
import type { Skipped } from '../types.js';
import { AUTHOR_COLUMNS, authorColumns } from './author-columns.js';
import { type Entry, mistyped, NO_REFERENCE, otherType } from './entry.js';
import { nearestName } from './unknown-fields.js';

export const QUESTION = /^(questions?|question text|prompt|frage)$/;
export const REFERENCE =
  /^(references?|(reference|model|correct|right|expected) answers?|answer key|mark(ing)? ?scheme|solution|erwartungshorizont|musterlösung|lösung)( ?\d+)?$/;
const ANSWER = /^(answers?|antwort)( ?\d+)?$/;
const OPTIONAL = {
  id: /^(id|question id)$/,
  title: /^title$/,
  type: /^(type|question type)$/,
  points: /^(points?|marks?|punkte)$/,
  feedback: /^feedback$/,
  context: /^context$/,
  strict: /^strict$/,
  literal: /^literal$/,
  tolerance: /^tolerance$/,
  language: /^language$/,
  hint: /^(hint|hinweis|tipp)$/,
};

export function isShortType(type: string): boolean {
  return /^(|short|short ?answer|sa|text|free ?text|open|essay|numeric(al)?)$/.test(keyOf(type));
}

export async function fromTable(file: OpenFile): Promise<Entry[]> {
  const { header, rows, rowNumbers, skipped } = await readTable(file, {
    matches: (cells) =>
      columnsNamed(cells, QUESTION).length > 0 &&
      [REFERENCE, ANSWER].some((name) => columnsNamed(cells, name).length > 0),
    expected: 'one column must be named "question", and another "answer" or "reference".',
  });
  const [questionColumn, twin] = columnsNamed(header, QUESTION);
  if (twin !== undefined) throw invalidFile('Two columns are named "question". Keep one.');

  // Beside a reference, an answer is a learner's.
  const references = columnsNamed(header, REFERENCE);
  const columns = references.length > 0 ? references : columnsNamed(header, ANSWER);
  const optional = new Map(
    Object.entries(OPTIONAL).map(([name, pattern]) => [name, columnsNamed(header, pattern)[0]]),
  );
  const author = authorColumns(header);
  const known = new Set([questionColumn, ...columns, ...optional.values(), ...author.columns]);
  const unused = header.filter((name, column) => name && !known.has(column)).map(unusedColumn);

  function unusedColumn(name: string): Skipped {
    const item = `Column "${name}"`;
    const names = [...Object.keys(OPTIONAL), ...AUTHOR_COLUMNS, 'reference', 'answer'];
    // "anwser 2" is a slip beside "answer", but a known name that is left over is none.
    const bare = keyOf(name).replace(/ ?\d+$/, '');
    const meant = names.includes(bare) ? undefined : nearestName(bare, names, []);
    return meant ? mistyped(item, meant) : { item, reason: 'It is not used.' };
  }

  const entries = rows.flatMap((row, index): Entry | Entry[] => {
    const place = `Row ${rowNumbers[index]}`;
    const cell = (name: keyof typeof OPTIONAL) => row[optional.get(name) ?? -1] || undefined;
    const value = <T>(name: keyof typeof OPTIONAL, read: (text: string) => T, what: string) => {
      const text = cell(name);
      if (text === undefined || read(text) !== undefined) return text ? read(text) : undefined;
      throw invalidFile(`${place}: ${name} is "${excerpt(text)}", but must be ${what}.`);
    };
    const question = row[questionColumn!];
    const texts = columns.map((column) => row[column]!).filter(Boolean);
    const [type = '', feedback] = [cell('type'), cell('feedback')];
    if (!question) return { item: place, reason: 'It has no question.' };
    if (!isShortType(type)) return { item: question, reason: otherType(type) };
    if (texts.length === 0) return { item: question, reason: NO_REFERENCE };
    const { fields, mistakes } = author.read(row, place);
    const draft = {
      place,
      id: cell('id'),
      title: cell('title'),
      question,
      reference: texts.map((text) => (feedback ? { text, feedback } : text)),
      points: value('points', numberOf, 'a number'),
      tolerance: value('tolerance', numberOf, 'a number'),
      strict: value('strict', flagOf, 'yes or no') || undefined,
      literal: value('literal', flagOf, 'yes or no') || undefined,
      context: cell('context'),
      language: cell('language'),
      hint: cell('hint'),
      ...fields,
    };
    return [draft, ...mistakes];
  });
  return [...entries, ...unused, ...skipped];
}
