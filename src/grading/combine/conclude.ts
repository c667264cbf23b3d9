/** The last step of a grade: the findings on every key become a `Grade`. */

import type { Judgement } from '../judgement.js';
import { certainly } from '../probabilities.js';
import { pointsOf } from '../read/rubric.js';
import type { Task } from '../read/task.js';
import type { Reason } from '../reasons.js';
import type { Grade } from '../types.js';
import { withDoubts } from './certainty.js';
import { makeGrade, type Verdict } from './make-grade.js';
import { withPrecision } from './precision.js';
import { verdictOf } from './verdict.js';

/** No grade is guessed: a person must look. */
function decline({ rubrics: [rubric] }: Task, reason: Reason): Verdict {
  return {
    probabilities: certainly('non-domain'),
    reasons: [reason],
    criteria:
      rubric &&
      pointsOf(rubric).map(({ source }) => ({
        text: source,
        status: 'missing',
        points: 0,
        confidence: 0.5,
      })),
    scale: rubric,
    unsure: true,
  };
}

/** The grade, once every criterion and every open reference has its finding. */
export function conclude(judgement: Judgement, model: string, reviewBelow: number): Grade {
  const { task, declined } = judgement;
  if (declined) return makeGrade(decline(task, declined), model, 0);
  const verdict = withDoubts(verdictOf(judgement), judgement);
  if (task.addressed) verdict.reasons = ['addresses-marker', ...verdict.reasons];
  return makeGrade(withPrecision(verdict), model, reviewBelow);
}
