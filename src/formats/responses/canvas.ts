/** Canvas's student analysis, of a classic quiz and of a new one. */

import { invalidFile } from '../invalid-file.js';
import { numberOf } from '../table/cells.js';
import { type Column, type Layout, placesBefore, type Slot } from './layout.js';

/** `<id>: <text>`, then a score column whose header is the points possible. */
export function classicCanvas(columns: Column[]): Layout | undefined {
  const has = (name: string) => columns.some(({ key }) => key === name);
  if (has('sis login id') && has('current score')) {
    throw invalidFile(
      "The file is Canvas's gradebook, which holds marks but no answers. Download the quiz's Student Analysis.",
    );
  }
  const slots = columns.flatMap(({ title, at: answer }): Slot[] => {
    const [, id, heading = title] = /^(\d+):\s(.+)$/s.exec(title) ?? [];
    const points = title ? numberOf(columns[answer + 1]?.title ?? '') : undefined;
    if (points === undefined) return id ? [{ id, heading, answer }] : [];
    return [{ id, heading, answer, points, mark: answer + 1 }];
  });
  if (!slots.some(({ id, mark }) => id && mark)) return undefined;
  const tail = columns.slice(-3).filter(({ key }) => /^(n (in)?correct|score)$/.test(key));
  // A table that only looks like Canvas's may have questions anywhere.
  if (tail.length < 3) return { name: 'canvas', slots, openFrom: 0 };
  const extras = [...placesBefore(slots[0]!.answer), ...tail.map(({ at }) => at)];
  return { name: 'canvas', slots, extras };
}

/** For each question: `ItemID`, `ItemType`, its text, `EarnedPoints`, `Status`. */
export function newCanvas(columns: Column[]): Layout | undefined {
  const is = (at: number, name: RegExp) => name.test(columns[at]?.key ?? '');
  const blocks = columns.filter(
    ({ at }) =>
      is(at - 2, /^item ?id$/) && is(at - 1, /^item ?type$/) && is(at + 1, /^earned ?points$/),
  );
  if (blocks.length === 0) return undefined;
  return {
    name: 'canvas',
    slots: blocks.map(({ title, at }) => ({
      heading: title,
      questionId: at - 2,
      answer: at,
      mark: at + 1,
    })),
    extras: blocks.flatMap(({ at }) => (is(at + 2, /^status$/) ? [at - 1, at + 2] : [at - 1])),
  };
}
