/**
 * Harmless changes change nothing: what only frames an answer is taken off before rules or model
 * see it. That is a hedge such as "I think", quotes around the whole, and the last full stop.
 */

import { patternsFor } from '../../languages/index.js';
import type { CleanText, Range } from '../../text/clean-text.js';
import { sliceText } from '../../text/tidy.js';

/** A frame is looked for in this many characters at each end. */
const REACH = 60;
const MAX_FRAMES = 8;
/** The last stop of "D.C." is part of the word. */
const LAST_STOP = /(?<!\p{L}\.\p{L})\.+$/u;
const QUOTED = /^"[^"]+"$|^'(?:[^']|(?<=\p{L})'(?=\p{L}))+'$/u;
const SAYS_SOMETHING = /[\p{L}\p{N}]/u;

const lettersOf = (text: string): string =>
  ` ${text
    .toLowerCase()
    .match(/\p{L}+/gu)
    ?.join(' ')} `;

/** What is left of a text without one frame at either end. */
function insideFrame(text: string, keys: string[]): Range {
  if (QUOTED.test(text) && !keys.some((key) => /^["']/.test(key))) {
    return { start: 1, end: text.length - 1 };
  }
  const lengthOf = (patterns: RegExp[], part: string): number => {
    const frame = patterns.map((pattern) => pattern.exec(part)?.[0]).find(Boolean);
    // For the key "I think, therefore I am", those words are the answer.
    return frame && !keys.some((key) => lettersOf(key).includes(lettersOf(frame)))
      ? frame.length
      : 0;
  };
  const [head, tail] = [text.slice(0, REACH), text.slice(-REACH)];
  const closing = LAST_STOP.exec(tail)?.[0].length ?? lengthOf(patternsFor('closing'), tail);
  return {
    start: closing > 0 ? 0 : lengthOf(patternsFor('opening'), head),
    end: text.length - closing,
  };
}

/** @param keys The texts of the keys. What they have themselves is no frame. */
export function withoutFrames(answer: CleanText, keys: string[]): CleanText {
  let rest = answer;
  for (let count = 0; count < MAX_FRAMES; count++) {
    const { start, end } = insideFrame(rest.text, keys);
    const inner = rest.text.slice(start, end);
    if (inner === rest.text || !SAYS_SOMETHING.test(inner)) break;
    const from = start + inner.length - inner.trimStart().length;
    rest = sliceText(rest, from, from + inner.trim().length);
  }
  return rest;
}
