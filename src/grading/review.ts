/** What the rules make of an input, and how findings become a grade. No model is needed here. */

import { readPassage } from '../text/passage.js';
import { readCourse, translateAnswer, type Course } from './context.js';
import { ruling, type Finding } from './finding.js';
import { applyKeywords, checkKeywords, type KeywordResult } from './keywords.js';
import { certainly, makeGrade, type Verdict } from './make-grade.js';
import { MATCHES } from './reasons.js';
import { judgeReferences, matchedByRule, type Judged } from './references.js';
import { judgeRubric, ruleOnCriteria } from './rubric.js';
import { applyRules } from './rules/apply-rules.js';
import { withoutOrders } from './rules/marker-orders.js';
import { readTask, type Key, type Task } from './task.js';
import type { Grade, GradeInput } from './types.js';

/** A finding is `undefined` where it takes the model. */
export interface Review {
  task: Task;
  course: Course;
  keywords: KeywordResult;
  /** Orders to the marker were taken out of the answer. */
  addressed: boolean;
  references: (Finding | undefined)[];
  criteria: (Finding | undefined)[];
}

function ruleOnReference(key: Key, task: Task, course: Course): Finding | undefined {
  const own = applyRules(key, task);
  const translation = own?.rank === undefined ? translateAnswer(key, task, course) : undefined;
  if (translation === undefined) return own;
  const finding = applyRules(key, { ...task, answer: readPassage(translation, task.style) });
  if (finding?.rank === undefined) return finding && own;
  return { ...finding, reasons: ['context'], rank: MATCHES.length };
}

function judged({ task, references }: Review): Judged[] {
  return references.flatMap((finding, at) =>
    finding ? { key: task.references[at]!, finding } : [],
  );
}

export function reviewByRules(input: GradeInput): Review {
  const given = readTask(input);
  const task = withoutOrders(given) ?? given;
  const course = readCourse(task);
  const review: Review = {
    task,
    course,
    keywords: checkKeywords(task),
    addressed: task !== given,
    references: task.references.map((key) => ruleOnReference(key, task, course)),
    criteria: ruleOnCriteria(task),
  };
  // The model answer of a rubric meets all of its criteria, and a known wrong answer none.
  const match = matchedByRule(judged(review));
  const needsAll = (input.rubric?.needed ?? task.criteria.length) === task.criteria.length;
  if (match && (match.key.worth === 0 || (match.key.worth === 1 && needsAll))) {
    const label = match.key.worth === 0 ? 'irrelevant' : 'correct';
    review.criteria = task.criteria.map(() => ruling(label, match.finding.reasons[0]!));
  }
  return review;
}

/** Whether the model must read the reference at `index`. */
export function isOpen(review: Review, index: number): boolean {
  const { task, references, keywords } = review;
  if (references[index] || keywords.forbidden || references.some((it) => it?.rank !== undefined))
    return false;
  // Beside a rubric, a reference only adds its feedback.
  return task.criteria.length === 0 || Boolean(task.references[index]!.feedback);
}

function verdictOf(review: Review): Verdict {
  const all = judged(review);
  const byReference = all.length > 0 ? judgeReferences(all) : undefined;
  if (review.criteria.length === 0)
    return byReference ?? { probabilities: certainly('irrelevant'), reasons: [] };

  const verdict = judgeRubric(review.task, review.criteria as Finding[]);
  const matched =
    byReference &&
    all.some(
      ({ key, finding }) =>
        key.index === byReference.reference?.index && finding.probabilities.correct >= 0.5,
    );
  if (!matched) return verdict;
  const wrong = byReference.reasons.includes('known-wrong-answer');
  const fits = byReference.probabilities.correct < 0.5 || verdict.probabilities.correct >= 0.5;
  return {
    ...verdict,
    reasons: wrong ? [...verdict.reasons, 'known-wrong-answer'] : verdict.reasons,
    feedback: [...((fits && byReference.feedback) || []), ...verdict.feedback!],
    reference: byReference.reference,
    unsure: verdict.unsure || (wrong && verdict.probabilities.correct >= 0.5),
  };
}

/** The grade, once every criterion and every open reference has its finding. */
export function conclude(review: Review, model: string, reviewBelow: number): Grade {
  const verdict = applyKeywords(verdictOf(review), review.keywords);
  if (review.addressed) verdict.reasons = ['addresses-marker', ...verdict.reasons];
  return makeGrade(verdict, model, reviewBelow);
}

/** The grade if the rules leave nothing for the model. */
export function settle(review: Review): Grade | undefined {
  const open =
    review.criteria.includes(undefined) || review.references.some((_, at) => isOpen(review, at));
  return open ? undefined : conclude(review, 'rules', 0);
}
