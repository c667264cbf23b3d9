/** The public types of grading. */

import type { TrainedDomain } from './domain/trained-domain.js';
import type { KEY_KINDS } from './key-kinds.js';
import type { Reason } from './reasons.js';

/** SemEval-2013's five classes. */
export type Label = 'correct' | 'partial' | 'contradictory' | 'irrelevant' | 'non-domain';

/** The chance of each label. The five add up to 1. */
export type Probabilities = Record<Label, number>;

/** UTF-16 offsets into a string as it was given: `text.slice(start, end)`. */
export type Span = { start: number; end: number };

/**
 * A model answer. `credit` runs from 0 to 1 (the default); 0 names a known wrong answer.
 *
 * @example
 * const reference: Reference[] = ['Canberra', { text: 'Sydney', credit: 0, feedback: 'Largest, yes.' }];
 */
export type Reference =
  | string
  | {
      text: string;
      credit?: number;
      feedback?: string;
      /** In place of the input's `tolerance`. */
      tolerance?: number;
      /** The text with `*` for any letters in a word, such as `colo*r`. The answer fills them in. */
      pattern?: string;
    };

/**
 * A term, or a list of synonyms of which any one counts.
 *
 * @example
 * const required: Keyword[] = ['membrane', ['water', 'solvent']];
 */
export type Keyword = string | string[];

/** One point that an answer should make. `points` is 1 unless given. */
export type Criterion = string | { text: string; points?: number; feedback?: string };

/**
 * Points that are judged one by one.
 *
 * @example
 * const rubric: Rubric = { criteria: ['light', 'water', 'carbon dioxide'], needed: 2 };
 */
export interface Rubric {
  criteria: Criterion[];
  /** How many criteria earn full marks, as in "any two of". All of them unless given. */
  needed?: number;
}

/**
 * What sort of thing a key is, which says how an answer is compared with it.
 *
 * @example
 * const kind: KeyKind = 'date';
 */
export type KeyKind = (typeof KEY_KINDS)[number];

/**
 * What the author expects. Each field overrides what would be read from the key or guessed from
 * the question.
 *
 * @example
 * const expect: Expect = { kind: 'list', ordered: true };
 */
export interface Expect {
  kind?: KeyKind;
  /** The items of a list must come in the key's order. */
  ordered?: boolean;
  caseSensitive?: boolean;
  /** The key is one right answer of many. */
  open?: boolean;
}

/**
 * An answer, and what to grade it against.
 *
 * @example
 * const input: GradeInput = {
 *   question: 'Why does ice float?',
 *   reference: 'It is less dense than water.',
 *   answer: 'water is denser then ice',
 * };
 */
export interface GradeInput {
  question?: string;
  /** Alternatives: any one is enough. Needed unless there is a rubric. */
  reference?: Reference | Reference[];
  /** `null` is blank. */
  answer: string | null;
  /** From `trainDomain`, or the name of one in the pack. Without it, the generic scorer grades. */
  domain?: string | TrainedDomain;
  rubric?: Rubric;
  keywords?: { required?: Keyword[]; forbidden?: Keyword[] };
  /** Course text that the grader may use. */
  context?: string;
  expect?: Expect;
  /** Spelling and accents count. */
  strict?: boolean;
  /** Slashes, brackets and markup in the reference are plain text. */
  literal?: boolean;
  /** How far a number may lie from the reference's, in the reference's unit. */
  tolerance?: number;
  /** A BCP 47 tag; `'en'` unless given. */
  language?: string;
}

/** The verdict on one criterion of a rubric. */
export interface CriterionResult {
  /** The criterion, or the point of a mark scheme, as the author wrote it. */
  text: string;
  status: 'met' | 'missing' | 'contradicted';
  /** The points earned: the criterion's own if it is met, else 0. */
  points: number;
  /** The calibrated chance that met, or not met, is the right call. */
  confidence: number;
  /** The part of the answer that meets or contradicts it. */
  span?: Span;
}

/**
 * The verdict on an answer, as plain JSON. `correct`, `label === 'correct'` and
 * `probabilities.correct >= 0.5` always agree.
 *
 * @example
 * const grade = await gradeAnswer(input);
 * if (!grade.needsReview) award(grade.score);
 */
export interface Grade {
  label: Label;
  correct: boolean;
  /** The credit to award: 1 if correct, between 0 and 1 if partial, else 0. */
  score: number;
  /** The calibrated chance that `correct` is the right call. */
  confidence: number;
  /** A person should look. */
  needsReview: boolean;
  probabilities: Probabilities;
  /** Codes such as `'exact-match'` and `'wrong-number'`; `docs/grading.md` lists them. */
  reasons: (Reason | (string & {}))[];
  /** The author's feedback, from what matched or is missing. */
  feedback: string[];
  /** The reference that decided. */
  reference?: { index: number; text: string };
  /** In the order of the rubric or the mark scheme. */
  criteria?: CriterionResult[];
  /** With a rubric or a mark scheme. `score` is `awarded / of`. */
  marks?: { awarded: number; of: number };
  /** Name and version of the weights, or `'rules'`. Grades may change with it. */
  model: string;
}

/**
 * A grade, and where in the texts it comes from.
 *
 * @example
 * const { weights } = await grader.explain(input);
 * for (const { start, end, weight } of weights) console.log(answer.slice(start, end), weight);
 */
export interface Explanation {
  grade: Grade;
  /** Words of like meaning in the deciding reference and the answer. */
  pairs: { reference: Span; answer: Span; similarity: number }[];
  /** The parts of the deciding reference that the answer leaves out. */
  missing: Span[];
  /** The answer's words: for (+) and against (-). */
  weights: (Span & { weight: number })[];
  /** `maps[layer][head]` holds tokens x tokens values, row by row. */
  attention?: { tokens: string[]; maps: Float32Array[][] };
}
