/** The public types of `gradelet/formats`. All but `FileData` are plain JSON. */

import type { SelfMark } from '../grading/standing.js';
import type { Grade, GradeInput, Label } from '../grading/types.js';
import type { QUESTION_ROLES } from './questions/question-roles.js';
import type { COLUMN_ROLES } from './responses/layout.js';

/** A file, its bytes, or its text. A `File`'s name helps to tell its format. */
export type FileData = Blob | ArrayBuffer | Uint8Array | string;

/**
 * A question that is ready to grade: add an `answer`.
 *
 * @example
 * const grade = await gradeAnswer({ ...question, answer });
 */
export interface Question extends Omit<GradeInput, 'answer'> {
  /** Unique in its file: the file's own identifier, or else the question's number. */
  id: string;
  question: string;
  title?: string;
  /** What full marks are worth. */
  points: number;
  /** For a learner whose answer is not right. */
  hint?: string;
  /** What `gradelet check` holds the question to. They change no grade. */
  examples?: Example[];
}

/** An answer, and the grade that its author expects: one of the five labels, or right and wrong. */
export interface Example {
  answer: string;
  label: Label | boolean;
  /** For `partial`: the credit that a teacher gave, between 0 and 1. */
  score?: number;
}

/** A part of a file that was not read, and why. */
export interface Skipped {
  /** A question's title or text, or such as `Row 4`, `Column "Form"` or `Sheet "Notes"`. */
  item: string;
  reason: string;
  /** It looks like a slip of the author's, such as a mistyped field, which may change grades. */
  mistake?: boolean;
  /** It needs no warning: a title row, or an export's column of times. */
  routine?: boolean;
  /** In a file of responses, the column that it is about, as an index into `header`. */
  column?: number;
}

/**
 * How to read a table, where the reader's own guess is wrong.
 *
 * @example
 * await readResponses(file, { columns: { Year: 'answer', '#5': 'unused' }, headerRow: 3 });
 */
export interface TableOptions<Role extends string = ColumnRole> {
  /** What a column holds, by its header or its place: `'#3'` is the third that is not empty. */
  columns?: Record<string, Role>;
  /** The header's row, counted from 1. 0 says that there is none. */
  headerRow?: number;
  /** The name of a workbook's sheet. */
  sheet?: string;
}

/**
 * What a column of responses holds. `'answer'` is the learners' answers, and `'learner'` a name,
 * an email address or an id. A question's text or id goes with the next answers to its right, and
 * a mark, a maximum or a reference with the next to its left.
 */
export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** What a column of questions holds. `'answer'` is the key. */
export type QuestionColumnRole = (typeof QUESTION_ROLES)[number];

/** What `readQuestions` finds. */
export interface QuestionFile {
  title?: string;
  questions: Question[];
  skipped: Skipped[];
}

/** One learner's answer to one question. */
export interface LearnerResponse {
  /** An index into `rows`. */
  row: number;
  /** An index into `questions`. */
  question: number;
  /** An index into `header`. With `row`, it is the same however the columns are read. */
  column?: number;
  /** Empty if the file names nobody. */
  learner: string;
  answer: string;
  /** The points that the file already gives. */
  mark?: number;
}

/**
 * What `readResponses` finds.
 *
 * @example
 * const inputs = file.responses.map(({ question, answer }) => ({ ...file.questions[question], answer }));
 */
export interface ResponseFile {
  layout: 'plain' | 'moodle' | 'canvas' | 'google-forms' | 'microsoft-forms';
  /** Each has a `reference` only if the file holds one. */
  questions: Question[];
  responses: LearnerResponse[];
  skipped: Skipped[];
  /** The table as it was read, which `writeMarks` writes back. */
  header: string[];
  rows: string[][];
  delimiter: string;
  /** How each of `header` was read. */
  columns?: ColumnRole[];
  /** The number that a spreadsheet shows beside each of `rows`. */
  rowNumbers?: number[];
}

/**
 * The verdict on one response. A `Grade` is one.
 *
 * @example
 * const overruled: Mark = { label: 'correct', score: 1, by: 'teacher' };
 */
export interface Mark {
  label: Label | 'incorrect';
  /** The word to write in place of the label. */
  verdict?: string;
  /** From 0 to 1. */
  score: number;
  needsReview?: boolean;
  /** `'grader'` unless given. */
  by?: 'grader' | 'teacher';
}

/** One graded answer in a learner's quiz. */
export interface Result {
  question: Question;
  answer: string;
  grade: Grade;
  /** An ISO 8601 time. */
  answeredAt: string;
  /** How many answers the learner has tried, this one included. 1 unless given. */
  attempts?: number;
  /** The learner's own mark, which counts in place of the grade. */
  selfMark?: SelfMark;
  /** The learner had seen the model answer before they gave this answer. */
  keySeen?: boolean;
}
