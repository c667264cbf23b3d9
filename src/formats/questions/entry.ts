/** What each question format's reader returns, and the parts that Moodle's two formats share. */

import type { Reference } from '../../grading/types.js';
import { excerpt } from '../invalid-file.js';
import type { Question, Skipped } from '../types.js';
import { unknownFields } from './unknown-fields.js';

/** A question before it is checked. `place` completes a message: "Row 4", "Line 12". */
export interface Draft extends Partial<Question> {
  place: string;
}

export type Entry = Draft | Skipped;

export const NO_REFERENCE = 'It has no model answer.';
export const HAS_MEDIA = 'It shows a picture, sound or video.';

export function otherType(type: string): string {
  return `It is not a short answer: its type is "${type}".`;
}

export function mistyped(item: string, meant: string): Skipped {
  return { item, reason: `It is not used. Did you mean "${meant}"?`, mistake: true };
}

export function mistypedIn(fields: object, place: string): Skipped[] {
  return unknownFields(fields).flatMap(({ field, meant }) =>
    meant ? mistyped(`${place}: ${excerpt(field)}`, meant) : [],
  );
}

/** An answer of a Moodle question. */
export interface Choice {
  text: string;
  percent: number;
  feedback?: string;
  /** Present in a numerical question. */
  tolerance?: number;
}

/** Completes a draft with Moodle's answers, and lists those that cannot be kept. */
export function withChoices(draft: Draft, choices: Choice[]): Entry[] {
  const item = draft.title || draft.question || draft.place;
  const worded = choices
    .map((choice) => ({ ...choice, text: withoutWildcards(choice.text) }))
    .filter(({ text }) => text);
  const best = worded.reduce<Choice | undefined>(
    (a, b) => (b.percent > (a?.percent ?? 0) ? b : a),
    undefined,
  );
  if (!best) return [{ item, reason: NO_REFERENCE }];

  const { tolerance } = best;
  const reference = worded.filter((choice) => choice.tolerance === tolerance).map(referenceOf);
  const dropped = worded
    .filter((choice) => choice.tolerance !== tolerance)
    .map(({ text }) => ({
      item: `${item}: the answer ${text}`,
      reason: "Its tolerance differs from the best answer's, and a question has only one.",
    }));
  return [{ ...draft, reference, ...(tolerance && { tolerance }) }, ...dropped];
}

/**
 * Moodle's `*` matches anything, which grading by meaning has no need of. `2*3` is a product, and a
 * mark scheme keeps its lines and bullets.
 */
function withoutWildcards(text: string): string {
  return text
    .replace(/^ *\* (?=\S)/gm, (bullet) => (text.includes('\n') ? '• ' : bullet))
    .replace(/\\\*|\d\*(?=\d)|\*/g, (match) => (match === '*' ? ' ' : match.replace('\\', '')))
    .replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' '))
    .trim();
}

function referenceOf({ text, percent, feedback }: Choice): Reference {
  const credit = Math.min(1, Math.max(0, percent / 100));
  if (credit === 1 && !feedback) return text;
  return { text, ...(credit < 1 && { credit }), ...(feedback && { feedback }) };
}
