/**
 * The pipeline: read the input, judge it by rule, ask the model what is left, combine the
 * findings, and apply a teacher's marks. A check stops before the model, and an explanation goes
 * on after the grade. Each takes an input that `readInput` has passed.
 */

import { judgeByModel } from './ask/judge-by-model.js';
import { conclude } from './combine/conclude.js';
import { gradeUnread } from './combine/unread.js';
import { isFinal } from './domain/apply-domain.js';
import { DomainGrader } from './domain/domain-grader.js';
import { explainGrade, type Outcome } from './explain/explain-grade.js';
import { isSettled, type Judgement } from './judgement.js';
import { readTask, withoutGuesses } from './read/read-task.js';
import { judgeByRules } from './rules/judge-by-rules.js';
import type { Scorer } from './scorer.js';
import type { Explanation, Grade, GradeInput } from './types.js';

/** It is called only for an answer that needs the model. */
type GetScorer = () => Promise<Scorer>;

export interface GradeOptions {
  reviewBelow?: number;
  /** Gets the share of the model's reading that is done, where that is long. */
  onProgress?(share: number): void;
  /** What applies an input's trained domain. */
  domains?: () => Promise<Pick<DomainGrader, 'adjust'>>;
}

/** Reads the input, and goes as far as the rules do. */
function gradeByRules(input: GradeInput): { grade?: Grade; judgement?: Judgement } {
  const early = gradeUnread(input);
  if (early) return { grade: early };
  const task = readTask(input);
  const plain = withoutGuesses(task);
  const judgement = { ...judgeByRules(task), unguessed: plain && judgeByRules(plain) };
  return { judgement, grade: isSettled(judgement) ? conclude(judgement, 'rules', 0) : undefined };
}

async function gradeByModel(
  input: GradeInput,
  getScorer: GetScorer,
  options: GradeOptions,
): Promise<Outcome> {
  const ruled = gradeByRules(input);
  if (ruled.grade) return { ...ruled, grade: ruled.grade };
  const scorer = await getScorer();
  const { reviewBelow = scorer.reviewBelow, onProgress } = options;
  const sureFrom = Math.max(reviewBelow, scorer.reviewBelow);
  const judgement = await judgeByModel(ruled.judgement!, scorer, { sureFrom, onProgress });
  const grade = conclude(judgement, scorer.model, reviewBelow);
  return { grade, judgement, scorer };
}

async function inDomain(input: GradeInput, grade: Grade, options: GradeOptions): Promise<Grade> {
  if (typeof input.domain !== 'object' || !options.domains || isFinal(grade)) return grade;
  return (await options.domains()).adjust(input, grade, options.reviewBelow);
}

/** The grade if it takes no model, as an answer in a domain does. */
export function checkInput(input: GradeInput): Grade | undefined {
  return input.domain ? gradeUnread(input) : gradeByRules(input).grade;
}

export async function gradeInput(
  input: GradeInput,
  getScorer: GetScorer,
  options: GradeOptions = {},
): Promise<Grade> {
  const { grade } = await gradeByModel(input, getScorer, options);
  return inDomain(input, grade, options);
}

/** An answer that the rules settle needs the model only for `attention`. */
export async function explainInput(
  input: GradeInput,
  getScorer: GetScorer,
  options: GradeOptions & { attention?: boolean } = {},
): Promise<Explanation> {
  const outcome = await gradeByModel(input, getScorer, options);
  const parts = await explainGrade(input, outcome, options.attention ? getScorer : undefined);
  return { grade: await inDomain(input, outcome.grade, options), ...parts };
}
