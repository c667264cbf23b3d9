/** Tells the layouts apart by the shape of the header, since its words may be translated. */

import { invalidFile } from '../invalid-file.js';
import { QUESTION, REFERENCE } from '../questions/from-table.js';
import { columnsNamed, keyOf, numberOf } from '../table/cells.js';
import { ADDED, isAboutLearner, isDetail, type Layout, type Slot } from './layout.js';
import { moodle } from './moodle.js';

const ANSWER = /^((student|learner|pupil) ?(s )?)?(answers?|responses?|antwort)( text)?$/;

/** @param below The next rows, which tell a header from a caption such as "Name, Quiz 3". */
export function findLayout(cells: string[], below: string[][]): Layout | undefined {
  const header = cells.map((cell) => (cell.startsWith(`${ADDED} `) ? '' : cell));
  const widths = below.map(widthOf).sort((a, b) => a - b);
  if (2 * widthOf(cells) <= (widths[widths.length >> 1] ?? 0) && widthOf(cells) > 1) return;
  return (
    canvas(header) ??
    forms(header, 'google-forms', (title, next) => next.startsWith(`${title} [`)) ??
    forms(
      header,
      'microsoft-forms',
      (title, next) => /^\S+ [-–] (.*)$/s.exec(next)?.[1] === title,
    ) ??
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
  const slots = header.flatMap((cell, answer) => {
    const [, id, heading] = /^(\d+):\s(.+)$/s.exec(cell) ?? [];
    const points = numberOf(header[answer + 1] ?? '');
    return heading && points !== undefined
      ? [{ id, heading: heading.trim(), points, answer, mark: answer + 1 }]
      : [];
  });
  return layoutOf('canvas', slots);
}

/** Each question is followed by a score column and a feedback column that repeat its title. */
function forms(
  header: string[],
  name: Layout['name'],
  repeats: (title: string, next: string) => boolean,
): Layout | undefined {
  const lower = header.map((cell) => cell.toLowerCase().replace(/\s+/g, ' '));
  const slots = header.flatMap((heading, answer) => {
    const [mark] = [answer + 1, answer + 2].filter(
      (column) =>
        repeats(lower[answer]!, lower[column] ?? '') &&
        !/^feedback|feedback\]$/.test(lower[column]!),
    );
    return heading && mark && !isDetail(heading) ? [{ heading, answer, mark }] : [];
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
  const isMark = (column: number) =>
    /(^| )(marks?|score|points)( \d+)?$/.test(keyOf(header[column] ?? '')) &&
    !/^total|\?/i.test(header[column]!) &&
    header[column]!.length <= (header[column - 1]?.length ?? 0) + 10;
  const slots = header.flatMap((heading, answer): Slot[] => {
    if (!heading || isDetail(heading) || isMark(answer)) return [];
    return [{ heading, answer, ...(isMark(answer + 1) && { mark: answer + 1 }) }];
  });
  // A lone mark at the end of a row is the learner's total, not the last question's.
  if (slots.length > 1 && slots.slice(0, -1).every(({ mark }) => !mark)) delete slots.at(-1)!.mark;
  const microsoft = columnsNamed(header, /^(start|completion) time$/).length === 2;
  return layoutOf(timed ? 'google-forms' : microsoft ? 'microsoft-forms' : 'plain', slots);
}
