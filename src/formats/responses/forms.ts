/** Google Forms and Microsoft Forms, in any language. */

import { keyOf } from '../table/cells.js';
import { isDetail, STARTED, SUBMITTED, TIMESTAMP } from './details.js';
import { type Column, type Layout, mostly, placesBefore, type Slot } from './layout.js';
import { identityOf } from './learners.js';
import { readMark } from './read-marks.js';

/** How each export heads a question's score and feedback: in English, and in any language. */
const FORMS = {
  'google-forms': {
    score: /^(.+) score$/,
    feedback: /^(.+) feedback$/,
    translated: /^(.+) \[[^[\]]+\]$/s,
  },
  'microsoft-forms': {
    score: /^points (.+)$/,
    feedback: /^feedback (.+)$/,
    translated: /^[^\s:]+(?: [-–]| ?:) (.+)$/s,
  },
};
type Form = keyof typeof FORMS;

/** A learner's total, as Google writes it. */
const TOTAL = /^[\d.,]+ \/ [\d.,]+$/;

const holdsTimes = (column?: Column) =>
  column !== undefined && !TIMESTAMP.test(column.title) && mostly(column, TIMESTAMP);

/** Google's export starts with one time; Microsoft's with a number and two times. */
function formOf([first, second, third]: Column[]): Form | undefined {
  if (STARTED.test(second?.key ?? '') || (holdsTimes(second) && holdsTimes(third))) {
    return 'microsoft-forms';
  }
  return SUBMITTED.test(first?.key ?? '') || holdsTimes(first) ? 'google-forms' : undefined;
}

/** Titles repeat, so each question takes the first column of its title that is still free. */
function takerOf(columns: Column[], pattern: RegExp): (key: string) => Column | undefined {
  const free = new Map<string, Column[]>();
  for (const column of columns.toReversed()) {
    const key = pattern.exec(column.key)?.[1];
    if (key && !free.get(key)?.push(column)) free.set(key, [column]);
  }
  return (key) => free.get(key)?.pop();
}

/** In a quiz, each question has a score column and a feedback column that repeat its title. */
function quiz(columns: Column[], name: Form): Layout | undefined {
  const { score, feedback, translated } = FORMS[name];
  const [takeScore, takeFeedback] = [takerOf(columns, score), takerOf(columns, feedback)];
  const slots: Slot[] = [];
  const extras: number[] = [];
  for (const column of columns) {
    const { at, key, title } = column;
    const beside = [columns[at + 1], columns[at + 2]].filter(
      (it) => it && key && keyOf(translated.exec(it.title)?.[1] ?? '') === key,
    );
    const marks =
      takeScore(key) ?? beside.find((it) => it!.sample.length === 0 || mostly(it!, readMark));
    if (!marks) continue;
    const comments = takeFeedback(key) ?? beside.find((it) => it !== marks);
    if (comments) extras.push(comments.at);

    // A field for the name or the class has these columns too, with nothing to earn.
    const earns = marks.sample.map(readMark).some((it) => it?.outOf || it?.points);
    if (!earns && (identityOf(column) || isDetail(column, slots.length === 0)))
      extras.push(marks.at);
    else slots.push({ heading: title, answer: at, mark: marks.at });
  }
  if (slots.length === 0) return undefined;
  const survey = formsSurvey(columns);
  const openFrom = survey ? slots[0]!.answer : 0;
  return { ...survey, name, slots, extras: [...placesBefore(openFrom), ...extras], openFrom };
}

export const formsQuiz = (columns: Column[]): Layout | undefined =>
  quiz(columns, 'google-forms') ?? quiz(columns, 'microsoft-forms');

/** An export with no scores by question. Its questions are found as in a plain table. */
export function formsSurvey(columns: Column[]): Layout | undefined {
  const name = formOf(columns);
  if (!name) return undefined;
  // Microsoft's starts with a number, two times, an address and a name.
  const isFull = name === 'microsoft-forms' && columns[3] && identityOf(columns[3]) === 'email';
  const totals = columns.slice(0, 3).filter((column) => mostly(column, TOTAL));
  const names = isFull && columns[4] && !columns[4].title.endsWith('?') ? 4 : undefined;
  const openFrom = names ? names + 1 : 1;
  return { name, slots: [], extras: totals.map(({ at }) => at), names, openFrom };
}
