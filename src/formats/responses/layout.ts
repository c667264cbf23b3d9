/** Where a table of responses keeps what. */

import { keyOf } from '../table/cells.js';
import type { ColumnRole, ResponseFile } from '../types.js';

export const COLUMN_ROLES = [
  'answer',
  'mark',
  'out-of',
  'reference',
  'question',
  'question-id',
  'learner',
  'unused',
] as const;

/** Starts the header of each column that `writeMarks` adds. */
export const ADDED = 'Gradelet';

/** How many rows are looked at to tell what a column holds. */
const SAMPLE_ROWS = 100;

export interface Column {
  at: number;
  title: string;
  /** The title, as `keyOf` gives it. */
  key: string;
  /** The first cells that hold something. */
  sample: string[];
}

/** The columns that hold one answer in each row. */
export interface Slot {
  /** The question's text, unless a column gives it. */
  heading: string;
  id?: string;
  points?: number;
  answer: number;
  question?: number;
  questionId?: number;
  references?: number[];
  mark?: number;
  outOf?: number;
}

export interface Layout {
  name: ResponseFile['layout'];
  slots: Slot[];
  /** Columns that an export has besides, which are plainly no answers. */
  extras?: number[];
  /** The column of names, where its place tells and its header may not. */
  names?: number;
  /** From this column on, one that no slot holds may be a question. Without it, none is. */
  openFrom?: number;
}

/** The roles of which a slot has one column at most. */
export const SLOT_FIELDS = {
  answer: 'answer',
  mark: 'mark',
  'out-of': 'outOf',
  question: 'question',
  'question-id': 'questionId',
} as const;

/** The places of the columns before this one. */
export const placesBefore = (column: number): number[] => [...Array(column).keys()];

export const isAdded = ({ title }: Column): boolean => title.startsWith(`${ADDED} `);

export function columnsOf(header: string[], rows: string[][]): Column[] {
  const top = rows.slice(0, SAMPLE_ROWS);
  return header.map((title, at) => {
    let sample: string[] | undefined;
    return {
      at,
      title,
      key: keyOf(title),
      get sample() {
        return (sample ??= top.map((row) => row[at] ?? '').filter((it) => it && it !== '-'));
      },
    };
  });
}

/** Whether a column holds something, and at least half of that passes the test. */
export function mostly({ sample }: Column, test: RegExp | ((cell: string) => unknown)): boolean {
  const passing = sample.filter((cell) => (test instanceof RegExp ? test.test(cell) : test(cell)));
  return sample.length > 0 && 2 * passing.length >= sample.length;
}

export function rolesOf(slots: Slot[]): Map<number, ColumnRole> {
  const roles = new Map<number, ColumnRole>();
  for (const slot of slots) {
    for (const column of slot.references ?? []) roles.set(column, 'reference');
    for (const [role, field] of Object.entries(SLOT_FIELDS)) {
      if (slot[field] !== undefined) roles.set(slot[field], role as ColumnRole);
    }
  }
  return roles;
}
