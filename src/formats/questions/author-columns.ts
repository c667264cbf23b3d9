/** The columns of a table that give a question's `expect` and `examples`. */

import { KEY_KINDS } from '../../grading/key-kinds.js';
import type { Expect } from '../../grading/types.js';
import { excerpt } from '../invalid-file.js';
import { columnsNamed, flagOf, keyOf } from '../table/cells.js';
import type { Example, Question, Skipped } from '../types.js';

const FLAG = { read: flagOf, what: 'yes or no' };
const EXPECT: Record<keyof Expect, { read(cell: string): unknown; what: string }> = {
  kind: {
    read: (cell) => KEY_KINDS.find((kind) => kind === keyOf(cell)),
    what: `one of ${KEY_KINDS.join(', ')}`,
  },
  ordered: FLAG,
  caseSensitive: FLAG,
  open: FLAG,
};
const EXAMPLES: Record<string, Example['label']> = {
  'right example': true,
  'wrong example': false,
  'partial example': 'partial',
};

export const AUTHOR_COLUMNS = [...Object.keys(EXPECT).map(keyOf), ...Object.keys(EXAMPLES)];

export function authorColumns(header: string[]) {
  const expects = Object.entries(EXPECT).flatMap(([name, reader]) =>
    columnsNamed(header, new RegExp(`^${keyOf(name)}$`)).map((column) => ({
      name,
      column,
      ...reader,
    })),
  );
  const samples = Object.entries(EXAMPLES).flatMap(([name, label]) =>
    columnsNamed(header, new RegExp(`^${name}s?( ?\\d+)?$`)).map((column) => ({ column, label })),
  );

  /** A cell that can't be read is listed, not thrown: a file may use these headers otherwise. */
  function read(row: string[], place: string) {
    const fields: Pick<Question, 'expect' | 'examples'> = {};
    const mistakes: Skipped[] = [];
    for (const { name, column, read, what } of expects) {
      const cell = row[column];
      if (!cell) continue;
      const value = read(cell);
      if (value !== undefined) fields.expect = { ...fields.expect, [name]: value };
      else {
        const reason = `It is "${excerpt(cell)}", but must be ${what}.`;
        mistakes.push({ item: `${place}: ${keyOf(name)}`, reason, mistake: true });
      }
    }
    for (const { column, label } of samples) {
      if (row[column]) (fields.examples ??= []).push({ answer: row[column], label });
    }
    return { fields, mistakes };
  }
  return { columns: [...expects, ...samples].map(({ column }) => column), read };
}
