/** What counts as an error, and as unsure, in a marking. */

import type { Grade } from '../../grading/types.js';
import type { Policy } from './circle.js';

/** About where the shipped packs send a grade to review. */
const REVIEW_BELOW = 0.87;

/** Grades don't name the threshold that they were made with, but they bound it from both sides. */
function reviewBelowOf(grades: readonly Grade[]): number {
  let [least, most] = [0, 1];
  for (const { confidence, needsReview, criteria } of grades) {
    if (!needsReview) most = Math.min(most, confidence);
    else if (!criteria) least = Math.max(least, confidence + 1e-9);
  }
  return Math.min(Math.max(REVIEW_BELOW, least), most);
}

const wrongCall = ({ confidence }: Grade): number => 1 - confidence;

function wrongMark(grade: Grade): number {
  const { correct, label, probabilities, criteria } = grade;
  if (correct) return wrongCall(grade);
  const right = criteria
    ? criteria.reduce((all, { confidence }) => all * confidence, 1)
    : label === 'partial'
      ? probabilities.partial
      : 1 - probabilities.correct - probabilities.partial;
  return Math.max(1 - right, wrongCall(grade));
}

export const policyFor = (grades: readonly Grade[], partMarks: boolean): Policy => ({
  reviewBelow: reviewBelowOf(grades),
  errorOf: partMarks ? wrongMark : wrongCall,
});
