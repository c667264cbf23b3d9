/** Questions from a spreadsheet: a row each. */

import { excerpt, invalidFile } from '../invalid-file.js';
import type { OpenFile } from '../open-file.js';
import { columnItem, columnsNamed, flagOf, keyOf, numberOf } from '../table/cells.js';
import { readTable } from '../table/read-table.js';
import { givenRoles } from '../table/table-options.js';
import type { QuestionColumnRole, Skipped, TableOptions } from '../types.js';
import { AUTHOR_COLUMNS, authorColumns } from './author-columns.js';
import { ANSWER, BACK, FRONT, OPTIONAL, QUESTION, REFERENCE } from './column-names.js';
import {
  type Entry,
  isShortType,
  mistyped,
  NO_REFERENCE,
  orOmitted,
  otherType,
  unreadable,
} from './entry.js';
import { nearestName } from './unknown-fields.js';

type Options = TableOptions<QuestionColumnRole>;

/** The columns of the first name that any has. */
const firstNamed = (header: string[], ...names: RegExp[]) =>
  names.map((name) => columnsNamed(header, name)).find((found) => found.length > 0) ?? [];

/** Beside a reference, an answer is a learner's. */
const keyColumns = (header: string[]) => firstNamed(header, REFERENCE, ANSWER, BACK);

export const isQuestionHeader = (cells: string[]): boolean =>
  firstNamed(cells, QUESTION, FRONT).length > 0 && keyColumns(cells).length > 0;

/** `2`, `[2]` or `2 marks`. */
const pointsIn = (cell: string) =>
  numberOf(cell.replace(/^[[(]|[\])]$/g, '').replace(/ ?(marks?|points?|pts?|punkte?|p)\.?$/i, ''));

/** The header as it would be, had each column the name of the role that the caller gives it. */
function renamed(header: string[], options: Options): string[] {
  const roles = givenRoles(header, options);
  const given = new Set(roles.values());
  const names = header.map((name, at) => {
    const role = roles.get(at);
    if (role) return role === 'unused' ? '' : role;
    if (options.headerRow === 0) return ['question', 'answer'][at] ?? '';
    return name;
  });
  // A column that the caller names takes the place of one that is only headed so.
  const rivals = Object.entries({ question: QUESTION, answer: REFERENCE, ...OPTIONAL })
    .filter(([role]) => given.has(role as QuestionColumnRole))
    .map(([, name]) => name);
  if (given.has('answer')) rivals.push(ANSWER);
  return names.map((name, at) =>
    !roles.has(at) && rivals.some((rival) => rival.test(keyOf(name))) ? '' : name,
  );
}

function unusedColumn(item: string, name: string): Skipped {
  const names = [...Object.keys(OPTIONAL), ...AUTHOR_COLUMNS, 'reference', 'answer'];
  // "anwser 2" is a slip beside "answer", but a known name that is left over is none.
  const bare = keyOf(name).replace(/ ?\d+$/, '');
  const meant = names.includes(bare) ? undefined : nearestName(bare, names, []);
  return meant ? mistyped(item, meant) : { item, reason: 'It is not used.' };
}

export async function fromTable(file: OpenFile, options: Options): Promise<Entry[]> {
  const expected =
    'one column must be named "question", and another "answer" or "reference". ' +
    '"Front" and "Back", or "Term" and "Definition", will do too.';
  const table = await readTable(file, { ...options, matches: isQuestionHeader, expected });
  const header = renamed(table.header, options);
  const [questionColumn, twin] = firstNamed(header, QUESTION, FRONT);
  const keys = keyColumns(header);
  if (questionColumn === undefined || keys.length === 0) {
    const found = excerpt(table.header.join(', '));
    throw invalidFile(`Of the columns "${found}", ${expected}`, 'columns');
  }
  if (twin !== undefined) {
    const both = [questionColumn, twin].map((at) => columnItem(table.header, at)).join(' and ');
    throw invalidFile(`${both} could each hold the questions. Keep one.`, 'columns');
  }

  const optional = new Map(
    Object.entries(OPTIONAL).map(([name, pattern]) => [name, columnsNamed(header, pattern)[0]]),
  );
  const author = authorColumns(header);
  const known = new Set([questionColumn, ...keys, ...optional.values(), ...author.columns]);
  const unused = header.flatMap((name, at) =>
    known.has(at) ? [] : unusedColumn(columnItem(table.header, at), name),
  );

  function entriesOf(row: string[], place: string): Entry[] {
    const cell = (name: keyof typeof OPTIONAL) => row[optional.get(name) ?? -1] || undefined;
    const value = <T>(name: keyof typeof OPTIONAL, read: (text: string) => T, what: string) => {
      const text = cell(name);
      if (text === undefined || read(text) !== undefined) return text ? read(text) : undefined;
      throw invalidFile(`${place}: ${name} is "${excerpt(text)}", but must be ${what}.`);
    };
    const question = row[questionColumn!];
    const texts = keys.map((column) => row[column]!).filter(Boolean);
    const [type = '', feedback] = [cell('type'), cell('feedback')];
    if (!question) return [{ item: place, reason: 'It has no question.' }];
    if (!isShortType(type)) return [{ item: question, reason: otherType(type) }];
    if (texts.length === 0) return [{ item: question, reason: NO_REFERENCE }];
    const { fields, mistakes } = author.read(row, place);
    const draft = {
      place,
      id: cell('id'),
      title: cell('title'),
      question,
      reference: texts.map((text) => (feedback ? { text, feedback } : text)),
      points: value('points', pointsIn, 'a number'),
      tolerance: value('tolerance', numberOf, 'a number'),
      strict: value('strict', flagOf, 'yes or no') || undefined,
      literal: value('literal', flagOf, 'yes or no') || undefined,
      context: cell('context'),
      language: cell('language'),
      hint: cell('hint'),
      ...fields,
    };
    return [draft, ...mistakes];
  }
  const entries = table.rows.flatMap((row, index) => {
    const place = `Row ${table.rowNumbers[index]}`;
    return orOmitted(row[questionColumn] || place, () => entriesOf(row, place));
  });
  const broken = table.broken.map(({ item, reason }) => unreadable(item, invalidFile(reason)));
  return [...entries, ...broken, ...unused, ...table.skipped];
}
