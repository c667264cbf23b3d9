/** Tells the layouts apart by the shape of the header, since its words may be translated. */

import { invalidFile } from '../invalid-file.js';
import { QUESTION, REFERENCE } from '../questions/from-table.js';
import { columnsNamed, keyOf, numberOf } from '../table/cells.js';
import { ADDED, isAboutLearner, isDetail, type Layout, type Slot } from './layout.js';
import { moodle } from './moodle.js';

const ANSWER = /^((student|learner|pupil) ?(s )?)?(answers?|responses?|antwort)( text)?$/;
const MARK = /^(q(uestion)? ?\d+ )?(marks?|score|points)( ?\d+)?$/;

/** @param below The next rows, which tell a header from a caption such as "Name, Quiz 3". */
export function findLayout(cells: string[], below: string[][]): Layout | undefined {
  const header = cells.map((cell) => (cell.startsWith(`${ADDED} `) ? '' : cell));
  const widths = below.map(widthOf).sort((a, b) => a - b);
  if (2 * widthOf(cells) <= (widths[widths.length >> 1] ?? 0) && widthOf(cells) > 1) return;
  return (
    canvas(header) ??
    forms(header, 'google-forms') ??
    forms(header, 'microsoft-forms') ??
    moodle(header) ??
    rowForEachAnswer(header) ??
    (widthOf(cells) >= (widths[0] ?? 0) ? columnForEachQuestion(header) : undefined)
  );
}

function widthOf(cells: string[]): number {
  return cells.findLastIndex(Boolean) + 1;
}

function layoutOf(name: Layout['name'], slots: Slot[]): Layout | undefined {
  return slots.length > 0 ? { name, slots } : undefined;
}

/** `<id>: <text>`, then a score column whose header is the points possible. */
function canvas(header: string[]): Layout | undefined {
  const slots = header.flatMap((cell, answer): Slot[] => {
    const [, id, heading = cell] = /^(\d+):\s(.+)$/s.exec(cell) ?? [];
    const points = numberOf(header[answer + 1] ?? '');
    if (points === undefined) return id ? [{ id, heading, answer }] : [];
    return [{ id, heading, answer, points, mark: answer + 1 }];
  });
  return slots.some(({ id, mark }) => id && mark) ? { name: 'canvas', slots } : undefined;
}

/** How each export heads a question's score column: in English, and in any language. */
const FORMS = {
  'google-forms': { english: /^(.+) score$/, translated: /^(.+) \[[^[\]]+\]$/s },
  'microsoft-forms': { english: /^points (.+)$/, translated: /^\S+ [-–] (.+)$/s },
};

/** Each question has a score column and a feedback column that repeat its title. */
function forms(header: string[], name: keyof typeof FORMS): Layout | undefined {
  const { english, translated } = FORMS[name];
  const keys = header.map(keyOf);
  const scored = keys.map((key) => english.exec(key)?.[1]);
  const slots = header.flatMap((heading, answer) => {
    const key = keys[answer]!;
    const next = translated.exec(header[answer + 1] ?? '')?.[1];
    // Titles repeat, so the nearest score column to the right comes first.
    const mark = [
      scored.indexOf(key, answer),
      scored.indexOf(key),
      next && keyOf(next) === key ? answer + 1 : -1,
    ].find((column) => column >= 0);
    const asked = key && !isDetail(heading) && !ANSWER.test(key) && !QUESTION.test(key);
    return asked && mark !== undefined ? [{ heading, answer, mark }] : [];
  });
  return layoutOf(name, slots);
}

function rowForEachAnswer(header: string[]): Layout | undefined {
  const one = (name: RegExp) => columnsNamed(header, name)[0];
  const answers = columnsNamed(header, ANSWER);
  if (answers.length === 0) return undefined;
  // In "question, answer, response", the answer is the key.
  const responses = answers.filter((column) => keyOf(header[column]!) !== 'answer');
  const [answer, twin] = responses.length > 0 ? responses : answers;
  if (twin !== undefined) {
    throw invalidFile(
      `Both "${header[answer!]}" and "${header[twin]}" could hold the learners' answers. ` +
        'Rename one, or head each column with its question.',
    );
  }
  const references = columnsNamed(header, REFERENCE);
  const mark = one(/^(marks?|score|grade|label|correct|teacher s? ?mark|punkte)$/);
  const outOf = one(/^(out of|max(imum)?( (points|marks?|score))?|points possible)$/);
  const slot = {
    heading: '',
    answer: answer!,
    question: one(QUESTION),
    questionId: one(/^(question ?(id|number|no)|item( id)?)$/),
    references: references.length > 0 ? references : answers.filter((each) => each !== answer),
    mark: mark ?? one(/^points$/),
    outOf: outOf ?? (mark === undefined ? undefined : one(/^points$/)),
  };
  return { name: 'plain', slots: [slot] };
}

function columnForEachQuestion(header: string[]): Layout | undefined {
  const timed = /^(time ?stamp|zeitstempel)$/.test(keyOf(header[0] ?? ''));
  if (!timed && !header.some(isAboutLearner)) return undefined;
  const isMark = (column: number) => MARK.test(keyOf(header[column] ?? ''));
  const slots = header.flatMap((heading, answer): Slot[] => {
    if (!heading || isDetail(heading) || isMark(answer)) return [];
    return [{ heading, answer, ...(isMark(answer + 1) && { mark: answer + 1 }) }];
  });
  // A lone mark at the end of a row is the learner's total, not the last question's.
  if (slots.length > 1 && slots.slice(0, -1).every(({ mark }) => !mark)) delete slots.at(-1)!.mark;
  const microsoft = columnsNamed(header, /^(start|completion) time$/).length === 2;
  return layoutOf(timed ? 'google-forms' : microsoft ? 'microsoft-forms' : 'plain', slots);
}
