/** Where a table of responses keeps what, and the columns that describe a learner. */

import { columnsNamed, keyOf } from '../table/cells.js';
import type { ResponseFile } from '../types.js';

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
}

/** Starts the header of each column that `writeMarks` adds. */
export const ADDED = 'Gradelet';

const FIRST_NAME = /^(first ?name|given name|forename|vorname|prénom|nombre)$/;
const LAST_NAME = /^(last ?name|surname|family name|nachname|nom|apellidos?( s)?)$/;
/** In the order in which they serve as a learner's name. */
const NAMES = [
  /^((what is |what s )?your |full |student |learner |pupil )?(full )?name ?\d?$/,
  /^(student|learner|pupil|candidate|user ?name)$/,
  /^e ?mail( address| adresse)?$/,
  /^((student|learner|pupil|candidate|user|sis) ?)?(id|number|id number)$/,
];
const DETAILS =
  /^(time ?stamp|zeitstempel|date|time|(start|completion|last modified) time|submitted|class|group|section|year|attempt|(total|quiz) (score|points|marks?|feedback)|total|score|marks?|grade|points|comments?|notes?)$/;

/** Whether a column tells who answered. */
export function isAboutLearner(header: string): boolean {
  return [FIRST_NAME, LAST_NAME, ...NAMES].some((name) => name.test(keyOf(header)));
}

/** Whether a column tells who answered, when or how well, and so holds no answer. */
export function isDetail(header: string): boolean {
  return isAboutLearner(header) || DETAILS.test(keyOf(header));
}

/** Returns a function that finds the best name that a row has for its learner. */
export function learnerReader(header: string[]): (row: string[]) => string {
  const parts = [FIRST_NAME, LAST_NAME].flatMap((name) => columnsNamed(header, name).slice(0, 1));
  const others = NAMES.flatMap((name) => columnsNamed(header, name)).map((column) => [column]);
  const choices = parts.length > 1 ? [parts, ...others] : [...others.slice(0, 1), parts, ...others];
  return (row) => {
    for (const columns of choices) {
      const name = columns
        .map((column) => row[column])
        .join(' ')
        .trim();
      if (name && name !== 'anonymous') return name;
    }
    return '';
  };
}
