/** A rubric or a mark scheme, in the form that rules and model work on. */

import type { Passage } from '../../text/passage.js';
import type { Key } from './task.js';

/** What an author said of terms other than the right ones. */
export interface Riders {
  ignored: Key[];
  refused: Key[];
}

/** A criterion. As a key it is its own text, and `index` is its place in `Task.criteria`. */
export interface Point extends Key, Riders {
  /** Its wordings and accepted terms. Any one earns it. */
  keys: Key[];
  /** The part of the question that it answers. */
  label?: Passage;
}

export interface Group {
  points: Point[];
  /** How many of them can score. */
  needed: number;
  marks: number;
  /** An answer that is not listed may be right too. */
  open: boolean;
}

export interface Rubric extends Riders {
  groups: Group[];
  marks: number;
  /** Marks are awarded in multiples of this. A `rubric` has none: its points are any weights. */
  step?: number;
  /** The reference that it was read from. */
  reference?: Key;
  /** Terms that earn a point, though the scheme doesn't say which. */
  accepted: Key[];
  ordered: boolean;
  /** How many points are needed was guessed from the question. */
  guessed: boolean;
  /** Part of the scheme is beyond the grader. */
  unread: boolean;
}

export const isMenu = ({ points, needed }: Group): boolean => needed < points.length;

export const pointsOf = ({ groups }: Pick<Rubric, 'groups'>): Point[] =>
  groups.flatMap(({ points }) => points);

export const groupOf = (point: Point, { groups }: Rubric): Group =>
  groups.find(({ points }) => points.includes(point))!;
