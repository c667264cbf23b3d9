/** Evens out what careless typing leaves in a clean text. Offsets into the source stay true. */

import type { CleanText } from './clean-text.js';

/** A space before a closing mark or after an opening one. In "3 : 1" and "a != b" it is none. */
const STRAY_SPACE =
  / (?=[,;.!?)]{1,4}(?:[ \n"']|$))|(?<=\p{L}{2}) (?=:(?:[ \n]|$)|[,;]\p{L})|(?<=\() /gu;
/** The place of a space that is missing after a comma between words. */
const MISSING_SPACE = /(?<=\p{L}{2} ?[,;])(?=\p{L}{2})/gu;
const SINGLE_QUOTES = /(?<![\p{L}\d])'([^'\n]{1,200})'(?![\p{L}\d])/gu;

/** The part of a clean text from `start` to before `end`. */
export function sliceText(clean: CleanText, start: number, end: number): CleanText {
  return {
    text: clean.text.slice(start, end),
    starts: clean.starts.slice(start, end),
    ends: clean.ends.slice(start, end),
  };
}

/** No space before a punctuation mark, and one after it. */
export function evenSpacing(clean: CleanText): CleanText {
  const places = (pattern: RegExp) =>
    new Set([...clean.text.matchAll(pattern)].map((it) => it.index));
  const [stray, missing] = [places(STRAY_SPACE), places(MISSING_SPACE)];
  if (stray.size + missing.size === 0) return clean;
  const even: CleanText = { text: '', starts: [], ends: [] };
  const write = (unit: string, at: number) => {
    even.text += unit;
    even.starts.push(clean.starts[at]!);
    even.ends.push(clean.ends[at]!);
  };
  for (let at = 0; at < clean.text.length; at++) {
    if (missing.has(at)) write(' ', at - 1);
    if (!stray.has(at)) write(clean.text[at]!, at);
  }
  return even;
}

/** Double quotes for single ones. The text keeps its length. */
export function evenQuotes(text: string): string {
  return text.replace(SINGLE_QUOTES, '"$1"');
}
