/** Reads the answer into the one text that rules and model are given. */

import { cleanText, type CleanText, sourceRange, type Range } from '../../text/clean-text.js';
import { replaceRanges, withTerms } from '../../text/passage.js';
import { evenSpacing } from '../../text/tidy.js';
import { withoutFrames } from './frames.js';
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
  const keys = [...task.references, ...task.criteria].map((key) => key.passage);
  const source = input.answer ?? '';
  // In "cd .." no space and no stop is harmless.
  const isCode = task.references.some((key) => key.kind === 'code');
  const texts = keys.map((key) => key.text);
  const clean = (text: string) => {
    const cleaned = cleanText(text, style.literal || expects.markup);
    return isCode ? cleaned : evenSpacing(cleaned);
  };
  const unframed = (text: CleanText) => (isCode ? text : withoutFrames(text, texts));
  const given = clean(source);
  const answer = withTerms(unframed(given), style);
  // "My answer is correct" opens like a frame.
  const whole = answer.starts[0] === given.starts[0] ? answer : withTerms(given, style);
  const orders = findOrders(whole, [question, ...keys]).map((range) => sourceRange(whole, range));
  if (orders.length === 0) return { answer, addressed: false };
  const rest = unframed(clean(blankOut(source, orders)));
  return { answer: withTerms(rest, style), addressed: true };
}
