import { blankOrHuge } from './blank-or-huge.js';
import { makeGrade } from './make-grade.js';
import type { Scorer } from './scorer.js';
import type { Grade, GradeInput } from './types.js';

/** Grades an input that `readInput` passed, by its best-matching reference. */
export async function gradeInput(
  input: GradeInput,
  getScorer: () => Promise<Scorer>,
  options: { reviewBelow?: number } = {},
): Promise<Grade> {
  const settled = blankOrHuge(input);
  if (settled) return settled;
  const scorer = await getScorer();
  const texts = [input.reference ?? []].flat().map((r) => (typeof r === 'string' ? r : r.text));
  const all = await scorer.score(
    texts.map((reference) => ({
      question: input.question ?? '',
      reference,
      answer: input.answer!,
    })),
  );
  const index = all.reduce((best, p, at) => (p.correct > all[best]!.correct ? at : best), 0);
  const verdict = {
    probabilities: all[index]!,
    reasons: [],
    reference: { index, text: texts[index]! },
  };
  return makeGrade(verdict, scorer.model, options.reviewBelow ?? scorer.reviewBelow);
}
