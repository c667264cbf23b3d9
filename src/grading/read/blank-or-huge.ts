import { mayBeScheme } from '../../languages/scheme-signs.js';
import { MAX_CHARACTERS } from '../limits.js';
import type { Grade, GradeInput, Rubric } from '../types.js';

const textOf = (key: string | { text: string }) => (typeof key === 'string' ? key : key.text);

/** The most that the `needed` criteria can earn. */
export function fullMarks({ criteria, needed }: Rubric): number {
  return criteria
    .map((each) => (typeof each === 'string' ? 1 : (each.points ?? 1)))
    .sort((a, b) => b - a)
    .slice(0, needed)
    .reduce((a, b) => a + b);
}

/**
 * The grade of an answer that is blank or too long to read, else `undefined`.
 *
 * @param marks What there was to earn, where that is not the rubric's sum.
 */
export function blankOrHuge({ answer, rubric }: GradeInput, marks?: number): Grade | undefined {
  const blank = !/[^\s\p{Cc}\p{DI}]/u.test(answer ?? '');
  if (!blank && answer!.length <= MAX_CHARACTERS) return undefined;
  const confidence = blank ? 1 : 0.5;
  return {
    label: 'non-domain',
    correct: false,
    score: 0,
    confidence,
    needsReview: !blank,
    probabilities: { correct: 0, partial: 0, contradictory: 0, irrelevant: 0, 'non-domain': 1 },
    reasons: [blank ? 'blank' : 'too-long'],
    feedback: (blank ? (rubric?.criteria ?? []) : []).flatMap(
      (each) => (typeof each !== 'string' && each.feedback) || [],
    ),
    ...(rubric && {
      criteria: rubric.criteria.map((each) => ({
        text: textOf(each),
        status: 'missing',
        points: 0,
        confidence,
      })),
      marks: { awarded: 0, of: marks ?? fullMarks(rubric) },
    }),
    model: 'rules',
  };
}

/**
 * The same, on the page, so that it waits for no worker. Only the worker can count the marks of a
 * scheme, though it needs no model for that.
 */
export function gradeOnPage(input: GradeInput): Grade | undefined {
  const { reference = [], rubric, literal } = input;
  const grade = blankOrHuge(input);
  return grade && !rubric && !literal && [reference].flat().map(textOf).some(mayBeScheme)
    ? undefined
    : grade;
}
