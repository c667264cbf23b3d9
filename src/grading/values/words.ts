/** What the readers share: the languages' words for values, and a scan of a text. */

import { valueWords } from '../../languages/index.js';
import type { Cues, Notations, WordLists } from '../../languages/value-words.js';
import { sourceRange, type CleanText, type Range } from '../../text/clean-text.js';
import type { Passage, Term } from '../../text/passage.js';
import { edit, rewriteText, unchanged } from '../../text/rewrite.js';
import type { Setting } from '../read/task.js';
import type { Found } from './kind.js';

export function hasCue(cue: keyof Cues, { question, language }: Setting): boolean {
  return valueWords(language).some(({ cues }) => cues[cue].test(question.text));
}

export function isListed(list: keyof WordLists, term: Term, { language }: Setting): boolean {
  return valueWords(language).some(({ words }) => words[list].test(term.bare));
}

/** A cheap test, which most keys fail. */
export function hasNumber({ text, terms }: Passage): boolean {
  return /\d/.test(text) || terms.some((term) => term.quantity);
}

/** Writes spelled numbers in digits. "Half" and "a quarter" stay, since clock times use them. */
function inDigits(text: string, { language }: Setting): CleanText {
  const edits: (Range & { text: string })[] = [];
  for (const { index: start } of text.matchAll(/(?<![\w'äöüß])[a-zäöü]{3}/gi)) {
    const number = start < (edits.at(-1)?.end ?? 0) ? undefined : language.readNumber(text, start);
    if (!number || number.article) continue;
    const { value, ordinal, end } = number;
    const words = text.slice(start, end);
    const isScale = language.scaleOf(words.toLowerCase()) !== undefined;
    const kept = isScale || (!Number.isInteger(value) && words.split(' ').length < 3);
    edits.push({ start, end, text: kept ? words : `${value}${ordinal ? 'th' : ''}` });
  }
  return edit(unchanged(text), edits);
}

/** A text in the notation that a kind's reader knows. */
export function inNotation(text: string, notation: keyof Notations, setting: Setting): CleanText {
  const rewrites = valueWords(setting.language).flatMap((it) => it.notations[notation]);
  return rewriteText(inDigits(text, setting), rewrites);
}

/** Reads a value that starts at `at`. */
type ReadAt<Value> = (at: number) => { value: Value; end: number } | undefined;

/** Tries a reader wherever a word, a number or a sign begins. Ranges are in the text's source. */
export function scan<Value>(written: CleanText, readAt: ReadAt<Value>): Found<Value>[] {
  const found: Found<Value>[] = [];
  let next = 0;
  for (const { index: start } of written.text.matchAll(/(?<![\w@]|\d[.,:/])\S/g)) {
    const read = start < next ? undefined : readAt(start);
    if (!read) continue;
    found.push({ ...sourceRange(written, { start, end: read.end }), value: read.value });
    next = read.end;
  }
  return found;
}

/** Matches a sticky pattern at one place. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}
