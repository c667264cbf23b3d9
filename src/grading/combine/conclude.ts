/** The last step of a grade: the findings on every key become one verdict. */

import type { Finding } from '../finding.js';
import { judged, type Judgement } from '../judgement.js';
import { certainly } from '../probabilities.js';
import type { Task } from '../read/task.js';
import type { Reason } from '../reasons.js';
import type { Grade } from '../types.js';
import { applyKeywords } from './keywords.js';
import { makeGrade, type Verdict } from './make-grade.js';
import { judgeReferences } from './references.js';
import { judgeRubric } from './rubric.js';

function verdictOf(judgement: Judgement): Verdict {
  const all = judged(judgement);
  const byReference = all.length > 0 ? judgeReferences(all) : undefined;
  if (judgement.criteria.length === 0)
    return byReference ?? { probabilities: certainly('irrelevant'), reasons: [] };

  const verdict = judgeRubric(judgement.task, judgement.criteria as Finding[]);
  const matched = all.find(
    ({ key, finding }) =>
      key.index === byReference?.reference?.index && finding.probabilities.correct >= 0.5,
  );
  if (!byReference || !matched) return verdict;
  const wrong = matched.key.worth === 0;
  const fits = byReference.probabilities.correct < 0.5 || verdict.probabilities.correct >= 0.5;
  return {
    ...verdict,
    reasons: wrong ? [...verdict.reasons, 'known-wrong-answer'] : verdict.reasons,
    feedback: [...((fits && byReference.feedback) || []), ...verdict.feedback!],
    reference: byReference.reference,
    unsure: verdict.unsure || (wrong && verdict.probabilities.correct >= 0.5),
  };
}

/** No grade is guessed: a person must look. */
function decline({ criteria }: Task, reason: Reason): Verdict {
  return {
    probabilities: certainly('non-domain'),
    reasons: [reason],
    criteria:
      criteria.length > 0 ? criteria.map(() => ({ status: 'missing', points: 0 })) : undefined,
    unsure: true,
  };
}

/** The grade, once every criterion and every open reference has its finding. */
export function conclude(judgement: Judgement, model: string, reviewBelow: number): Grade {
  const { task, keywords, declined } = judgement;
  if (declined) return makeGrade(decline(task, declined), model, 0);
  const verdict = applyKeywords(verdictOf(judgement), keywords);
  if (task.addressed) verdict.reasons = ['addresses-marker', ...verdict.reasons];
  return makeGrade(verdict, model, reviewBelow);
}
