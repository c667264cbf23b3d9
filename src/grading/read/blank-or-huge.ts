import { MAX_CHARACTERS } from '../limits.js';
import type { Grade, GradeInput } from '../types.js';

/**
 * The grade of an answer that is blank or too long to read, else `undefined`. It is small
 * enough to run on the page, so these two never wait for a worker.
 */
export function blankOrHuge({ answer, rubric }: GradeInput): Grade | undefined {
  const blank = !/[^\s\p{Cc}\p{DI}]/u.test(answer ?? '');
  if (!blank && answer!.length <= MAX_CHARACTERS) return undefined;
  const criteria = rubric?.criteria;
  return {
    label: 'non-domain',
    correct: false,
    score: 0,
    confidence: blank ? 1 : 0.5,
    needsReview: !blank,
    probabilities: { correct: 0, partial: 0, contradictory: 0, irrelevant: 0, 'non-domain': 1 },
    reasons: [blank ? 'blank' : 'too-long'],
    feedback: (blank ? (criteria ?? []) : []).flatMap(
      (each) => (typeof each !== 'string' && each.feedback) || [],
    ),
    ...(criteria && { criteria: criteria.map(() => ({ status: 'missing', points: 0 })) }),
    model: 'rules',
  };
}
