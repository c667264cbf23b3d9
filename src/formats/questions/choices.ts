/** The answers that a quiz system lists for a question, as references. */

import { MAX_PATTERN_CHARACTERS } from '../../grading/limits.js';
import { fillPattern } from '../../grading/read/wildcards.js';
import type { Reference } from '../../grading/types.js';
import { looksLikeHtml } from '../html-to-text.js';
import { excerpt, invalidFile } from '../invalid-file.js';
import { numberOf } from '../table/cells.js';
import { type Draft, type Entry, NO_REFERENCE } from './entry.js';

export interface Choice {
  text: string;
  /** The text with Moodle's wildcards, where one may stand for part of a word. */
  pattern?: string;
  percent: number;
  feedback?: string;
  /** Present in a numerical question. */
  tolerance?: number;
}

/** @throws GraderError if it is none. */
export function readNumber(text: string, place: string, name: string): number {
  const number = numberOf(text.trim());
  if (number !== undefined) return number;
  throw invalidFile(`${place}: ${name} is "${excerpt(text)}", which is not a number.`);
}

/** A range as its middle and a tolerance, without binary noise. */
export function middleOf(low: number, high: number): Pick<Choice, 'text' | 'tolerance'> {
  const half = (value: number) => Number((value / 2).toPrecision(12));
  return { text: String(half(low + high)), tolerance: Math.abs(half(high - low)) };
}

/** A key of one of Moodle's short-answer questions, in which `*` matches anything. */
export function withWildcards(key: string): Pick<Choice, 'text' | 'pattern'> {
  // A mark scheme keeps its lines and bullets.
  const pattern = key
    .replace(/^ *\* (?=\S)/gm, (bullet) => (key.includes('\n') ? '• ' : bullet))
    .replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' '))
    .trim();
  const isInWord = /\p{L}\*|\*\p{L}/u.test(pattern) && pattern.length <= MAX_PATTERN_CHARACTERS;
  return { text: fillPattern(pattern, ''), ...(isInWord && { pattern }) };
}

/** A learner types such keys as they stand, so markup in one is part of the answer. */
export const typedAsIs = (choices: Choice[]): Pick<Draft, 'literal'> =>
  choices.some(({ text }) => looksLikeHtml(text) || /<\/?[a-z]\w*( [^<>]*=[^<>]*)?>/i.test(text))
    ? { literal: true }
    : {};

/** Completes a draft. A tolerance that all answers share is the question's. */
export function withChoices(draft: Draft, choices: Choice[]): Entry {
  const worded = choices.filter(({ text }) => text);
  if (!worded.some(({ percent }) => percent > 0)) {
    return { item: draft.title || draft.question || draft.place, reason: NO_REFERENCE };
  }
  const tolerances = new Set(worded.map(({ tolerance }) => tolerance));
  const [shared] = tolerances.size === 1 ? tolerances : [];
  const reference = worded.map(({ text, pattern, percent, feedback, tolerance }): Reference => {
    const credit = Math.min(1, Math.max(0, percent / 100));
    const fields = {
      ...(credit < 1 && { credit }),
      ...(feedback && { feedback }),
      ...(pattern && { pattern }),
      ...(tolerance !== shared && { tolerance }),
    };
    return Object.keys(fields).length > 0 ? { text, ...fields } : text;
  });
  return { ...draft, reference, tolerance: shared };
}
