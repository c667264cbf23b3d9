/** What `gradelet check` finds, as `--json` prints it. */

import type { ColumnRole, Skipped } from '../../formats/types.js';
import type { KeyDescription, Problem, ProblemCode } from '../types.js';

export type BankProblem = Problem<
  | ProblemCode
  | 'file-mistake'
  | 'failed-example'
  | 'unsure-example'
  | 'key-fails'
  | 'wrong-answer-passes'
  | 'unsupported-language'
  | 'unmatched-answers'
>;

export interface QuestionReport {
  id: string;
  /** Such as "Row 4". */
  place: string;
  question: string;
  /** Absent if the question is malformed. */
  key?: KeyDescription;
  problems: BankProblem[];
}

/** An answer on which a person and the grader differ. Both marks are out of `Agreement.outOf`. */
export interface Disagreement {
  answer: string;
  /** How many learners gave it. */
  count: number;
  marked: number;
  graded: number;
  needsReview: boolean;
}

/** How one question's grades compare with a person's marks. */
export interface Agreement {
  id: string;
  question: string;
  count: number;
  outOf: number;
  /** The share with the person's mark, or for a plain reference the person's right or not right. */
  agreement: number;
  needsReview: number;
  /** The disagreements that no review would catch. */
  unnoticed: number;
  /** Those that no review would catch first, then the commonest. */
  disagreements: Disagreement[];
  changes: string[];
}

export interface BankReport {
  version: 1;
  model: string;
  errors: number;
  advice: number;
  examples: { count: number; failed: number };
  /** Those of a file as a whole. */
  problems: BankProblem[];
  skipped: Skipped[];
  questions: QuestionReport[];
  /** How the file of marked answers was read. */
  answerColumns?: { header: string; role: ColumnRole }[];
  /** With marked answers. The worst question comes first. */
  agreement?: Agreement[];
}
