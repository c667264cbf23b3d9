/** The public types of `gradelet/author`. All are plain JSON. */

import type { UnreadPart } from '../grading/read/scheme/scheme.js';
import type { KeyKind } from '../grading/types.js';

/** A reference or a point, as it was read. */
export interface DescribedKey {
  text: string;
  /** Where the author wrote it, such as `reference[1]`. */
  field: string;
  kind: KeyKind;
  /** What its slashes, brackets and "accept" stand for. Any one is enough. */
  accepted: string[];
}

/** A point of a mark scheme, or a criterion of a rubric. */
export interface DescribedPoint extends DescribedKey {
  /** The part of the question that it answers: "A" in "A: nucleus". */
  label?: string;
  marks: number;
  /** These withhold the point. */
  refused: string[];
  /** These earn nothing and cost nothing. */
  ignored: string[];
}

/** Points that share a ceiling: "any two of" has `needed: 2`. */
export interface DescribedGroup {
  /** Places in `KeyDescription.points`. */
  points: number[];
  needed: number;
  marks: number;
  /** The list is not complete, so an answer outside it goes to review. */
  open: boolean;
}

/** How a question's key was understood. */
export interface KeyDescription {
  /** That of the first reference with full credit, unless there are points. */
  kind: KeyKind | 'scheme' | 'rubric';
  /** The most that the points can earn. */
  marks?: number;
  /** In the order of `Grade.criteria`. Empty for a plain reference. */
  points: DescribedPoint[];
  groups: DescribedGroup[];
  /** The references that are no mark scheme. */
  references: (DescribedKey & { credit: number; tolerance?: number })[];
  /** All that earns credit, in references and points. */
  accepted: string[];
  /** Known wrong answers, forbidden key words, and what a scheme rejects. */
  refused: string[];
  ignored: string[];
  /** What counts in an answer. `guessed` names those that only the question's wording suggests. */
  expects: { strict: boolean; ordered: boolean; caseSensitive: boolean; open: boolean };
  guessed: ('strict' | 'ordered' | 'caseSensitive' | 'open' | 'needed')[];
  /** The parts of a scheme that no grade can follow. One sends its grades to review. */
  unread: UnreadPart[];
  /** The language whose rules apply: `'en'`, `'de'`, or `'und'` for any other. */
  language: string;
}

/** `docs/authoring.md` gives the remedy for each. */
export type ProblemCode =
  | 'invalid-field'
  | 'mistyped-field'
  | 'unknown-field'
  | 'unused-field'
  | 'instruction-key'
  | 'repeats-question'
  | 'conflicting-keys'
  | 'duplicate-key'
  | 'long-key'
  | 'guessed-expectation'
  | 'unread-scheme'
  | 'unread-key'
  | 'marks-differ'
  | 'revealing-hint';

/** An `error` makes grades wrong. `advice` may be right or not, and the author knows which. */
export interface Problem<Code extends string = ProblemCode> {
  level: 'error' | 'advice';
  code: Code;
  /** Such as `reference[1].credits`. */
  field: string;
  /** What is wrong and what to change, in English. */
  message: string;
}
