/** Tells a question's column from one that says when, where or how well a learner answered. */

import { type Column, isAdded, mostly } from './layout.js';

/** A day and a time of day, in any order of their parts. */
export const TIMESTAMP =
  /^(\d{1,4}[-/.] ?\d{1,2}[-/.] ?\d{1,4}|\d{1,2}\.? \p{L}+\.? \d{4}).{1,6}?\d:\d\d/u;

export const SUBMITTED =
  /^(time ?stamp|zeitstempel|marca temporal|horodateur|horodatage|carimbo de data hora|informazioni cronologiche|tijdstempel)$/;
export const STARTED = /^(start time|startzeit|hora de inicio|heure de début)$/;

/** Nobody heads a question so. */
const NEVER_ASKED = [
  SUBMITTED,
  STARTED,
  /^((completion|last modified|elapsed) time|time taken|submitted|started( on)?|completed|answered at)$/,
  /^(fertigstellungszeit|zeitpunkt der letzten änderung|hora de finalización|heure de fin)$/,
  /^((total|quiz|overall) ?(score|points|marks?|feedback)|gesamtpunktzahl|puntuación total)$/,
  /^(n (in)?correct|number of (in)?correct|no response|points possible|attempts?)$/,
  /^(section (sis ?)?(i ?ds?|names)|(tutor|teaching) group|year group|institution|department)$/,
  /^(verdict|needs review|marked by|grader verdict)$/,
  /^((teacher s? ?)?(comments?|notes|remarks?|feedback)|bemerkung(en)?|kommentar)( ?\d+)?$/,
];
/** As a rule these are about the learner or the marks, but a person should hear of it. */
const SELDOM_ASKED =
  /^(total|score|marks?|grade|points|punkte|punktzahl|note|teacher|tutor)( \d+)?$/;

const CLASS_NAME =
  /^((year|yr?|grade|class|form|set|group|period) ?\w{1,3}|\d{1,2}[ /.-]?\p{L}{1,3}\d?)$/iu;
const SHORT_CODE = /^(\d{1,2}|\p{L}\d?)$/u;
const DATE = /^\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}$/;

const isRecent = (cell: string) => DATE.test(cell) && /(^|\D)(20)?[23]\d$|^20[23]\d/.test(cell);
const isSerial = ({ sample }: Column) =>
  sample.every((cell, row) => cell === String(row + 1) || /^\d{5,}$/.test(cell)) &&
  new Set(sample).size === sample.length;

/**
 * Headers that a question may have too, as "Year" has in a history quiz. The cells decide, and
 * whether the column `leads`, standing before any question.
 */
const AMBIGUOUS: [RegExp, (column: Column, leads: boolean) => boolean][] = [
  [/^(class|form|section|set|house|klasse|kurs)$/, (it, leads) => leads || mostly(it, CLASS_NAME)],
  [
    /^(year|group|period|gruppe)$/,
    (it, leads) => mostly(it, CLASS_NAME) || (leads && mostly(it, SHORT_CODE)),
  ],
  [/^(date|datum)$/, (it, leads) => leads && mostly(it, isRecent)],
  [/^(number|no|nr|)$/, (it, leads) => it.at === 0 || (leads && isSerial(it))],
  [/^time$/, () => false],
];

export const isAmbiguous = ({ key }: Column): boolean => AMBIGUOUS.some(([name]) => name.test(key));

/** Whether a column plainly holds no answers. */
export function isRoutine(column: Column): boolean {
  if (isAdded(column) || NEVER_ASKED.some((name) => name.test(column.key))) return true;
  const { title, sample } = column;
  return !title.endsWith('?') && sample.length > 0 && sample.every((it) => TIMESTAMP.test(it));
}

export function isDetail(column: Column, leads: boolean): boolean {
  if (!column.title || isRoutine(column)) return true;
  if (column.title.endsWith('?')) return false;
  if (SELDOM_ASKED.test(column.key)) return true;
  const looksSo = AMBIGUOUS.find(([name]) => name.test(column.key))?.[1];
  return looksSo !== undefined && (column.sample.length === 0 || looksSo(column, leads));
}
