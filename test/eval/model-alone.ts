/** Stands in for `src/grading/grade.ts`: the model reads the texts as given, with no rule. */

import { makeGrade } from '../../src/grading/combine/make-grade.js';
import type { Scorer } from '../../src/grading/scorer.js';
import type { Grade, GradeInput } from '../../src/grading/types.js';

export { explainInput } from '../../src/grading/grade.js';

export async function gradeInput(
  { question = '', reference = [], answer }: GradeInput,
  getScorer: () => Promise<Scorer>,
): Promise<Grade> {
  const scorer = await getScorer();
  const texts = [reference].flat().map((it) => (typeof it === 'string' ? it : it.text));
  const all = await scorer.score(
    texts.map((text) => ({ question, reference: text, answer: answer ?? '' })),
  );
  const probabilities = all.reduce((a, b) => (b.correct > a.correct ? b : a));
  return makeGrade({ probabilities, reasons: [] }, scorer.model, scorer.reviewBelow);
}
