/** What each question format's reader returns. */

import { GraderError } from '../../grader-error.js';
import { excerpt } from '../invalid-file.js';
import { keyOf } from '../table/cells.js';
import type { Question, Skipped } from '../types.js';
import { unknownFields } from './unknown-fields.js';

/** A question before it is checked. `place` completes a message: "Row 4", "Line 12". */
export interface Draft extends Partial<Question> {
  place: string;
}

/** A question that could not be read has its `error`, for a file in which none can. */
export interface Omission extends Skipped {
  error?: GraderError;
}

export type Entry = Draft | Omission;

export interface Bank {
  title?: string;
  entries: Entry[];
}

export const NO_REFERENCE = 'It has no model answer.';
export const HAS_MEDIA = 'It shows a picture, sound or video.';

export function otherType(type: string): string {
  return `It is not a short answer: its type is "${type}".`;
}

export function isShortType(type: string): boolean {
  return /^(|short|short ?answer|sa|text|free ?text|open|essay|numeric(al)?)$/.test(keyOf(type));
}

export function unreadable(item: string, error: GraderError): Omission {
  return { item, reason: error.message, mistake: true, error };
}

export const toSkipped = ({ item, reason, mistake, routine }: Omission): Skipped => ({
  item,
  reason,
  ...(mistake && { mistake }),
  ...(routine && { routine }),
});

/** One bad question never rejects the rest: the error that reading it throws is listed. */
export function orOmitted<T>(item: string, read: () => T[]): (T | Omission)[] {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof GraderError)) throw error;
    return [unreadable(item, error)];
  }
}

export function mistyped(item: string, meant: string): Skipped {
  return { item, reason: `It is not used. Did you mean "${meant}"?`, mistake: true };
}

export function mistypedIn(fields: object, place: string): Skipped[] {
  return unknownFields(fields).flatMap(({ field, meant }) =>
    meant ? mistyped(`${place}: ${excerpt(field)}`, meant) : [],
  );
}
