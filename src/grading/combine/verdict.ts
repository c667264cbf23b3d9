/** Makes one verdict of the findings on the references, the criteria and the key words. */

import type { Finding } from '../finding.js';
import { judged, type Judgement } from '../judgement.js';
import { certainly } from '../probabilities.js';
import { applyKeywords } from './keywords.js';
import type { Verdict } from './make-grade.js';
import { withoutPartCredit } from './one-fact.js';
import { judgeReferences } from './references.js';
import { judgeRubric } from './rubric.js';

function verdictOnKeys(judgement: Judgement): Verdict {
  const all = judged(judgement).map((each) => withoutPartCredit(each, judgement.task));
  const byReference = all.length > 0 ? judgeReferences(all) : undefined;
  if (judgement.criteria.length === 0)
    return byReference ?? { probabilities: certainly('irrelevant'), reasons: [] };

  const { task, criteria, surveys } = judgement;
  const verdict = surveys
    .map((survey) => judgeRubric(criteria as Finding[], survey, task))
    .reduce((a, b) => (b.credit! > a.credit! ? b : a));
  const matched = all.find(
    ({ key, finding }) =>
      key.index === byReference?.reference?.index && finding.probabilities.correct >= 0.5,
  );
  if (!byReference || !matched) return verdict;
  // A mark scheme and a plain reference are alternatives.
  if (!task.input.rubric && matched.key.worth > verdict.credit!) {
    return { ...byReference, scale: verdict.scale };
  }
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

export function verdictOf(judgement: Judgement): Verdict {
  return applyKeywords(verdictOnKeys(judgement), judgement.keywords);
}
