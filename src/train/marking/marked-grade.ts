/** A person's mark, in the form of a grade. */

import { makeGrade, type Verdict } from '../../grading/combine/make-grade.js';
import { asMarked } from '../../grading/domain/apply-domain.js';
import { fitTotal, verdictOfPoints } from '../../grading/domain/fit-points.js';
import { labelOf } from '../../grading/probabilities.js';
import { pointsOf } from '../../grading/read/rubric.js';
import type { Reason } from '../../grading/reasons.js';
import type { Grade, Label } from '../../grading/types.js';
import type { Answer } from './answer.js';
import { calledAs } from './points-learner.js';

function asGrade(verdict: Verdict, { model }: Grade): Grade {
  const reasons: Reason[] = [...verdict.reasons, 'marked-answer'];
  return makeGrade({ ...verdict, reasons, leastSure: 1 }, model, 0);
}

/** With a scheme, the points are called as far as the mark tells, the most doubtful first. */
export function markedAs(answer: Answer, mark: Label | boolean, score?: number): Grade {
  const { grade } = answer;
  const probabilities = asMarked(mark, grade);
  const label = labelOf(probabilities);
  const kept = label === grade.label;
  const verdict: Verdict = {
    probabilities,
    reasons: grade.reasons as Reason[],
    feedback: kept ? grade.feedback : [],
    credit: score ?? (kept ? grade.score : 0.5),
    reference: grade.reference,
  };
  if (!grade.marks) return asGrade(verdict, grade);

  const rubric = answer.rubric();
  const fitted = grade.criteria && fitTotal(rubric, grade.criteria, label, 1, score);
  const credit = score ?? (fitted ? fitted.awarded / rubric.marks : verdict.credit);
  // A person may give any mark, so it is not cut to the scheme's steps.
  const scale = { marks: rubric.marks };
  return asGrade({ ...verdict, criteria: fitted?.criteria, credit, scale }, grade);
}

export function markedByPoints(answer: Answer, met: readonly boolean[]): Grade {
  const { grade } = answer;
  const rubric = answer.rubric();
  const criteria = pointsOf(rubric).map(({ worth }, point) =>
    calledAs(grade.criteria![point]!, met[point]!, worth, 1),
  );
  return asGrade(verdictOfPoints(rubric, criteria, grade), grade);
}
