/** The public types of `gradelet/formats`. All but `FileData` are plain JSON. */

import type { Grade, GradeInput, Label } from '../grading/types.js';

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
  /** The question's title or text, or the column's header. */
  item: string;
  reason: string;
  /** It looks like a slip of the author's, such as a mistyped field, which may change grades. */
  mistake?: boolean;
}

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
}
