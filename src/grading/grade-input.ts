/** Grades one input: the rules first, then the model for what they leave. */

import { isFunctionWord } from '../text/english.js';
import { isForeign, primaryLanguage } from '../text/language.js';
import { askModel } from './ask-model.js';
import { Batch } from './batch.js';
import { blankOrHuge } from './blank-or-huge.js';
import { locateEvidence } from './evidence.js';
import { certainly, makeGrade } from './make-grade.js';
import { conclude, isOpen, reviewByRules, settle, type Review } from './review.js';
import type { Scorer } from './scorer.js';
import type { Key, Task } from './task.js';
import type { Grade, GradeInput } from './types.js';

/** The most pairs that the model reads for one grade. Two texts at the limit take about 170. */
export const MAX_PAIRS = 256;

function isReadable(task: Task, { languages }: Scorer): boolean {
  if (!languages.includes(primaryLanguage(task.input.language))) return false;
  const keys = [...task.references, ...task.criteria].filter((key) => key.worth > 0);
  if (keys.every((key) => isForeign(key.passage.terms, languages))) return false;
  // A foreign name or quotation that the author uses too is no sign of another language.
  const authored = new Set(
    [task.question, ...keys.map((key) => key.passage)].flatMap(({ terms }) =>
      terms.map((term) => term.lower),
    ),
  );
  const own = task.answer.terms.filter((term) => !authored.has(term.lower) || isFunctionWord(term));
  return !isForeign(own, languages);
}

/** No grade is guessed: a person must look. */
function decline(
  { task }: Review,
  reason: 'unsupported-language' | 'too-long',
  model: string,
): Grade {
  const criteria = task.input.rubric?.criteria.map(() => ({
    status: 'missing' as const,
    points: 0,
  }));
  return makeGrade(
    { probabilities: certainly('non-domain'), reasons: [reason], criteria, unsure: true },
    model,
    0,
  );
}

/** Completes a review that the rules did not settle. */
export async function gradeByModel(
  review: Review,
  scorer: Scorer,
  reviewBelow = scorer.reviewBelow,
): Promise<Grade> {
  const { task, course } = review;
  if (!isReadable(task, scorer)) return decline(review, 'unsupported-language', scorer.model);

  const batch = new Batch(scorer);
  const ask = (key: Key) =>
    batch.size > MAX_PAIRS ? undefined : askModel(key, task, course, batch);
  const references = task.references.map((key, at) => (isOpen(review, at) ? ask(key) : undefined));
  const criteria = task.criteria.map((key, at) => (review.criteria[at] ? undefined : ask(key)));
  if (batch.size > MAX_PAIRS) return decline(review, 'too-long', scorer.model);
  await batch.run();

  const located = task.criteria.map((key, at) => {
    const finding = review.criteria[at] ?? criteria[at]!();
    return batch.size > MAX_PAIRS ? () => finding : locateEvidence(key, finding, task, batch);
  });
  await batch.run();
  const findings = {
    references: review.references.map((finding, at) => finding ?? references[at]?.()),
    criteria: located.map((finding) => finding()),
  };
  return conclude({ ...review, ...findings }, scorer.model, reviewBelow);
}

/**
 * Grades an input that `readInput` passed. `getScorer` is called only if the rules don't settle
 * the answer. The model gets one call, and a second where a rubric's spans need it.
 */
export async function gradeInput(
  input: GradeInput,
  getScorer: () => Promise<Scorer>,
  options: { reviewBelow?: number } = {},
): Promise<Grade> {
  const early = blankOrHuge(input);
  if (early) return early;
  const review = reviewByRules(input);
  return settle(review) ?? gradeByModel(review, await getScorer(), options.reviewBelow);
}
