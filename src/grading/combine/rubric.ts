/** Turns the findings on each criterion into one verdict. */

import { sourceRange } from '../../text/clean-text.js';
import type { Finding } from '../finding.js';
import { certainly, labelOf, rewrite } from '../probabilities.js';
import type { Task } from '../read/task.js';
import type { Reason } from '../reasons.js';
import type { CriterionResult } from '../types.js';
import type { Verdict } from './make-grade.js';

/** The chance of `correct` from which a criterion is met, chosen on `rubrics-validation`. */
const MET_FROM = 0.42;
/** The chance of `contradictory` from which an unmet criterion is contradicted. */
const CONTRADICTED_FROM = 0.5;
/** Where the count of met criteria and the chance of enough of them disagree, the count wins. */
const JUST_UNDER_HALF = 0.499;

export function statusOf({ probabilities }: Finding): CriterionResult['status'] {
  if (probabilities.correct >= MET_FROM) return 'met';
  return probabilities.contradictory >= CONTRADICTED_FROM ? 'contradicted' : 'missing';
}

/** The chance that at least `needed` of some independent events happen. */
function chanceOfAtLeast(needed: number, chances: number[]): number {
  let counts = [1];
  for (const chance of chances) {
    counts = [...counts, 0].map(
      (same, count) => same * (1 - chance) + (counts[count - 1] ?? 0) * chance,
    );
  }
  return Math.min(
    1,
    counts.slice(needed).reduce((sum, each) => sum + each, 0),
  );
}

export function judgeRubric(task: Task, findings: Finding[]): Verdict {
  const needed = task.input.rubric?.needed ?? findings.length;
  const criteria = findings.map((finding, at): CriterionResult => {
    const status = statusOf(finding);
    const points = status === 'met' ? task.criteria[at]!.worth : 0;
    const range = finding.range ?? { start: 0, end: task.answer.text.length };
    const shown = status !== 'missing' && range.end > range.start;
    return { status, points, ...(shown && { span: sourceRange(task.answer, range) }) };
  });
  const count = (status: CriterionResult['status']) =>
    criteria.filter((each) => each.status === status).length;
  const enough = count('met') >= needed;
  const chance = chanceOfAtLeast(
    needed,
    findings.map(({ probabilities }) => probabilities.correct),
  );
  const correct = enough ? Math.max(chance, 0.5) : Math.min(chance, JUST_UNDER_HALF);

  const offTopic = findings.every(({ probabilities }) => labelOf(probabilities) === 'non-domain');
  const unmet =
    count('contradicted') > 0 ? 'contradictory' : offTopic ? 'non-domain' : 'irrelevant';
  const label = count('met') > 0 ? 'partial' : unmet;
  const best = (points: number[]) =>
    [...points]
      .sort((a, b) => b - a)
      .slice(0, needed)
      .reduce((a, b) => a + b, 0);

  const reasons: Reason[] = findings
    .flatMap((finding) => finding.reasons)
    .filter((reason) => reason !== 'criterion-missing');
  if (!enough && count('missing') > 0) reasons.push('criterion-missing');
  if (count('contradicted') > 0) reasons.push('criterion-contradicted');
  const advises = ({ status }: CriterionResult) =>
    status === 'contradicted' || (status === 'missing' && !enough);
  return {
    probabilities: rewrite(certainly(label), correct, label, 1),
    credit: best(criteria.map((each) => each.points)) / best(task.criteria.map((key) => key.worth)),
    reasons,
    feedback: task.criteria.flatMap((key, at) => (advises(criteria[at]!) && key.feedback) || []),
    criteria,
    unsure: findings.some((finding) => finding.unsure),
  };
}
