/** Reads the answer into the one text that rules and model are given. */

import { sourceRange, type Range } from '../../text/clean-text.js';
import { readPassage, replaceRanges } from '../../text/passage.js';
import { findOrders } from './marker-orders.js';
import type { Setting, Task } from './task.js';

/** Spaces in place of some ranges, so that offsets into the source stay true. */
function blankOut(source: string, ranges: Range[]): string {
  const edits = ranges.map(({ start, end }) => {
    const stop = /^[.!,;:]*/.exec(source.slice(end))![0].length;
    return { start, end: end + stop, text: ' '.repeat(end + stop - start) };
  });
  return replaceRanges(source, edits);
}

export function readAnswer(
  task: Setting & Pick<Task, 'references' | 'criteria'>,
): Pick<Task, 'answer' | 'addressed'> {
  const { input, style, expects, question } = task;
  const keys = [...task.references, ...task.criteria];
  const source = input.answer ?? '';
  const read = (text: string) =>
    readPassage(text, { ...style, literal: style.literal || expects.markup });
  const answer = read(source);
  const orders = findOrders(answer, [question, ...keys.map((key) => key.passage)]);
  if (orders.length === 0) return { answer, addressed: false };
  const ranges = orders.map((range) => sourceRange(answer, range));
  return { answer: read(blankOut(source, ranges)), addressed: true };
}
