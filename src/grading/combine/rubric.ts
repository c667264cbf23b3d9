/** Turns the findings on the points of a rubric or a mark scheme into one verdict. */

import { sourceRange } from '../../text/clean-text.js';
import type { Finding } from '../finding.js';
import { certainly, labelOf } from '../probabilities.js';
import { pointsOf, type Point, type Rubric } from '../read/rubric.js';
import type { Task } from '../read/task.js';
import type { Reason } from '../reasons.js';
import type { Survey } from '../rules/points/survey.js';
import type { CriterionResult, Label, Probabilities } from '../types.js';
import { settleClaims } from './claims.js';
import type { Verdict } from './make-grade.js';
import { chancesOf, marksFor, roundDown } from './marks.js';
import { chanceOf, statusOf } from './point-chance.js';
import { precisionOf } from './precision.js';
import { doubtsAbout } from './rubric-doubts.js';

/** Where the count of marks and their chances disagree, the count wins. */
const JUST_UNDER_HALF = 0.499;

function resultOf(point: Point, finding: Finding, rubric: Rubric, task: Task): CriterionResult {
  // A scheme's point of several marks may be half made.
  const half =
    rubric.step && labelOf(finding.probabilities) === 'partial' && statusOf(finding) === 'missing'
      ? roundDown(point.worth * (finding.share ?? 0.5), rubric.step)
      : 0;
  const status = half ? 'met' : statusOf(finding);
  const chance = chanceOf(finding);
  const confidence =
    finding.kind === 'model' ? Math.max(chance, 1 - chance) : precisionOf(finding.reasons);
  const range = finding.range ?? { start: 0, end: task.answer.text.length };
  const shown = status !== 'missing' && range.end > range.start;
  return {
    text: point.source,
    status,
    points: half || (status === 'met' ? point.worth : 0),
    confidence: finding.unsure || half ? 0.5 : confidence,
    ...(shown && { span: sourceRange(task.answer, range) }),
  };
}

/** The least confidence among the points, but for those that a full mark has no need of. */
export function leastSure(rubric: Rubric, criteria: CriterionResult[]): number {
  const points = pointsOf(rubric);
  const isFullFrom = (least: number) => {
    const earned = (point: Point) => {
      const result = criteria[points.indexOf(point)]!;
      return result.confidence >= least ? result.points : 0;
    };
    return marksFor(rubric, earned) >= rubric.marks;
  };
  const surest = criteria.map(({ confidence }) => confidence).sort((a, b) => b - a);
  return surest.find(isFullFrom) ?? surest.at(-1)!;
}

/** @param wrong The label that stands for earning nothing. */
export function probabilitiesOf(
  rubric: Rubric,
  chanceFor: (point: Point) => number,
  label: Label,
  wrong: Label,
): Probabilities {
  const { full, none } = chancesOf(rubric, chanceFor);
  const correct = label === 'correct' ? Math.max(full, 0.5) : Math.min(full, JUST_UNDER_HALF);
  const share = full < 1 ? Math.min(none / (1 - full), 1) : 0;
  const nothing =
    label === 'correct'
      ? share
      : label === 'partial'
        ? Math.min(share, JUST_UNDER_HALF)
        : Math.max(share, 1 - JUST_UNDER_HALF);
  return {
    ...certainly(wrong),
    correct,
    partial: (1 - correct) * (1 - nothing),
    [wrong]: (1 - correct) * nothing,
  };
}

/** The feedback of contradicted points, and of missing ones unless the mark is full. */
export function feedbackFor(rubric: Rubric, criteria: CriterionResult[], full: boolean): string[] {
  const advises = ({ status }: CriterionResult) =>
    status === 'contradicted' || (status === 'missing' && !full);
  const own = pointsOf(rubric).flatMap(
    ({ feedback }, at) => (advises(criteria[at]!) && feedback) || [],
  );
  return full && rubric.reference?.feedback ? [rubric.reference.feedback] : own;
}

export function judgeRubric(given: Finding[], survey: Survey, task: Task): Verdict {
  const { rubric } = survey;
  const findings = settleClaims(given, survey, task);
  const results = new Map(
    [...findings].map(([point, finding]) => [point, resultOf(point, finding, rubric, task)]),
  );
  const criteria = [...results.values()];
  const awarded = marksFor(rubric, (point) => results.get(point)!.points);
  const full = awarded >= rubric.marks;
  const any = (status: CriterionResult['status']) => criteria.some((it) => it.status === status);

  const offTopic = [...findings.values()].every((it) => labelOf(it.probabilities) === 'non-domain');
  const wrong = any('contradicted') ? 'contradictory' : offTopic ? 'non-domain' : 'irrelevant';
  const label = full ? 'correct' : awarded > 0 ? 'partial' : wrong;
  const doubts = doubtsAbout(findings, awarded, survey);
  const reasons: Reason[] = [...findings.values()]
    .flatMap((finding) => finding.reasons)
    .filter((reason) => reason !== 'criterion-missing');
  if (!full && any('missing')) reasons.push('criterion-missing');
  if (any('contradicted')) reasons.push('criterion-contradicted');
  const { reference } = rubric;
  const chanceFor = (point: Point) => {
    const finding = findings.get(point)!;
    return finding.unsure ? 0.5 : chanceOf(finding);
  };
  return {
    probabilities: probabilitiesOf(rubric, chanceFor, label, wrong),
    credit: awarded / rubric.marks,
    scale: rubric,
    reasons: [...reasons, ...doubts],
    feedback: feedbackFor(rubric, criteria, full),
    criteria,
    leastSure: leastSure(rubric, criteria),
    unsure: doubts.length > 0,
    ...(reference && { reference: { index: reference.index, text: reference.source } }),
  };
}
