/** Sorts the answers of one column by their questions. */

import { excerpt } from '../invalid-file.js';
import { MAX_QUESTIONS, refuseOver } from '../limits.js';
import { columnItem, numberOf } from '../table/cells.js';
import type { Table } from '../table/from-grid.js';
import type { Skipped } from '../types.js';
import type { Slot } from './layout.js';
import { type GivenMark, readMark } from './read-marks.js';

/** A question while its rows are being read. */
export interface Gathered {
  id?: string;
  text: string;
  references: string[];
  column: number;
  /** What the file says that its marks are out of. */
  outOf?: number;
  answers: ({ row: number; answer: string } & GivenMark)[];
}

/** What a row says of its question. */
type Asked = Pick<Gathered, 'text' | 'references'> & { id: string };

const NAMED_ROWS = 20;

/** A capital at the start changes nothing, but "Co" is not "CO". */
const wordingOf = (text: string) =>
  text.replace(/\s+/g, ' ').replace(/^\p{Lu}(?=\p{Ll}+ )/u, (first) => first.toLowerCase());

/** The same id with other words, or the same words with another key, is another question. */
function fits(question: Asked, { text, references }: Asked): boolean {
  const agree = (a: string, b: string) => !a || !b || a === b;
  return (
    agree(wordingOf(question.text), wordingOf(text)) &&
    agree(question.references.join('\n'), references.join('\n'))
  );
}

/** The question of each row. One that names none continues the row above, as merged cells do. */
function questionsOf(rows: Asked[]): Asked[] {
  const found = new Map<string, Asked>();
  const questions = new Set<Asked>();
  const named = rows.map((asked) => {
    const { id, text, references } = asked;
    if (!id && !text && references.length === 0) return undefined;
    const name = id ? `#${id}` : wordingOf(text);
    const isTaken = found.has(name) && !fits(found.get(name)!, asked);
    const key = isTaken ? [name, wordingOf(text), ...references].join('\n') : name;
    const question = found.get(key) ?? asked;
    found.set(key, question);
    refuseOver(questions.add(question).size, MAX_QUESTIONS, 'questions');
    question.text ||= text;
    if (references.length > 0) question.references = references;
    return question;
  });
  let last = named.find(Boolean) ?? rows[0]!;
  return named.map((question) => (last = question ?? last));
}

/** The cells of a column that can't be read are listed, and the others are used. */
function readCells<T>(
  table: Table,
  column: number | undefined,
  read: (cell: string) => T | undefined,
  what: string,
  skipped: Skipped[],
): (T | undefined)[] {
  if (column === undefined) return [];
  const values = table.rows.map((row) => read(row[column]!));
  const bad = [...values.keys()].filter(
    (at) => values[at] === undefined && table.rows[at]![column],
  );
  if (bad.length === 0) return values;
  const [first, ...rest] = bad.map((at) => table.rowNumbers[at]);
  const more = rest.length > NAMED_ROWS ? ` and ${rest.length - NAMED_ROWS} more` : '';
  const others = rest[0]
    ? ` Also left out: row ${rest.slice(0, NAMED_ROWS).join(', ')}${more}.`
    : '';
  const cell = excerpt(table.rows[bad[0]!]![column]!);
  const reason = `Row ${first} holds "${cell}", which is not ${what}.${others} The rest of the column is used.`;
  skipped.push({ item: columnItem(table.header, column), reason, column });
  return values;
}

/**
 * One slot may hold many questions: in a row-for-each-answer table, or a random Moodle question.
 *
 * @param textOf Undoes what an export does to a cell.
 */
export function gather(table: Table, slot: Slot, textOf: (cell: string) => string) {
  const cell = (row: string[], column = -1) => textOf(row[column] ?? '');
  const skipped: Skipped[] = [];
  const marks = readCells(table, slot.mark, readMark, 'a mark', skipped);
  const maxima = readCells(table, slot.outOf, numberOf, 'a number', skipped);
  const asked = questionsOf(
    table.rows.map((row) => ({
      id: cell(row, slot.questionId),
      text: cell(row, slot.question),
      references: (slot.references ?? []).map((column) => cell(row, column)).filter(Boolean),
    })),
  );

  const found = new Map<Asked, Gathered>();
  for (const [row, { id, text, references }] of asked.entries()) {
    const question = found.get(asked[row]!) ?? {
      id: id || slot.id,
      text: text || slot.heading,
      references,
      column: slot.answer,
      outOf: slot.points,
      answers: [],
    };
    found.set(asked[row]!, question);
    const outOf = marks[row]?.outOf ?? maxima[row];
    question.outOf ??= outOf;
    question.answers.push({
      row,
      answer: cell(table.rows[row]!, slot.answer),
      ...marks[row],
      outOf,
    });
  }
  return { questions: [...found.values()], skipped };
}
