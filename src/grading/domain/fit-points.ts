/** Brings the points of a rubric into line with the label that a teacher's marks gave the answer. */

import type { Verdict } from '../combine/make-grade.js';
import { marksFor } from '../combine/marks.js';
import { feedbackFor, leastSure, probabilitiesOf } from '../combine/rubric.js';
import { readTask } from '../read/read-task.js';
import { pointsOf, type Point, type Rubric } from '../read/rubric.js';
import type { Reason } from '../reasons.js';
import type { CriterionResult, Grade, GradeInput, Label } from '../types.js';

export const chanceMet = ({ status, confidence }: CriterionResult) =>
  status === 'met' ? confidence : 1 - confidence;

/** The scheme that gave a grade its marks. */
export function rubricOf(input: GradeInput, grade: Grade): Rubric {
  const { rubrics } = readTask({ ...input, answer: '' });
  return rubrics.find((it) => it.reference?.index === grade.reference?.index) ?? rubrics[0]!;
}

/**
 * Calls points the other way, the most doubtful first, until the marks fit the label.
 *
 * @param score For `partial`: the share of the marks to aim at, where a teacher has named it.
 */
export function fitTotal(
  rubric: Rubric,
  given: CriterionResult[],
  label: Label,
  confidence: number,
  score?: number,
) {
  const points = pointsOf(rubric);
  const criteria = [...given];
  const marks = () => marksFor(rubric, (point) => criteria[points.indexOf(point)]!.points);
  const likeliest = [...given.keys()].sort((a, b) => chanceMet(given[b]!) - chanceMet(given[a]!));
  const wanted = label === 'correct' || label === 'partial';
  const aim = label === 'correct' ? rubric.marks : score && +(score * rubric.marks).toFixed(6);

  const tooFew = () => (aim ? marks() < aim : wanted && marks() === 0);
  for (const at of likeliest) {
    if (!tooFew()) break;
    const { groups } = rubric;
    const group = groups.find((each) => each.points.includes(points[at]!))!;
    const scoring = group.points.filter(
      (point) => criteria[points.indexOf(point)]!.points >= points[at]!.worth,
    );
    if (criteria[at]!.points === points[at]!.worth || scoring.length >= group.needed) continue;
    criteria[at] = { text: given[at]!.text, status: 'met', points: points[at]!.worth, confidence };
  }
  const tooMany = () =>
    wanted ? (aim ? marks() > aim : marks() >= rubric.marks) : criteria.some((it) => it.points > 0);
  for (const at of likeliest.reverse()) {
    if (!tooMany()) break;
    if (criteria[at]!.points === 0) continue;
    criteria[at] = { text: given[at]!.text, status: 'missing', points: 0, confidence };
  }
  return { criteria, awarded: marks() };
}

/**
 * What a grade with points adds to its new verdict.
 *
 * @param confidence In the label, and so in each point that is changed to fit it.
 */
export function fitPoints(
  input: GradeInput,
  grade: Grade,
  label: Label,
  confidence: number,
): Partial<Verdict> {
  if (!grade.marks) return {};
  const rubric = rubricOf(input, grade);
  if (!grade.criteria) return { scale: rubric };

  const kept = label === grade.label;
  const { criteria, awarded } = kept
    ? { criteria: grade.criteria, awarded: grade.marks.awarded }
    : fitTotal(rubric, grade.criteria, label, confidence);
  return {
    scale: rubric,
    criteria,
    credit: awarded / rubric.marks,
    feedback: kept ? grade.feedback : feedbackFor(rubric, criteria, label === 'correct'),
    // "Partly right" doesn't say which points are made, but the other labels do.
    leastSure: label === 'partial' ? leastSure(rubric, criteria) : 1,
  };
}

/** The verdict that follows from a grade's points, once some have been called anew. */
export function verdictOfPoints(
  rubric: Rubric,
  criteria: CriterionResult[],
  { label: was, reasons, reference }: Grade,
): Verdict {
  const points = pointsOf(rubric);
  const resultOf = (point: Point) => criteria[points.indexOf(point)]!;
  const awarded = marksFor(rubric, (point) => resultOf(point).points);
  const full = awarded >= rubric.marks;
  const wrong = was === 'correct' || was === 'partial' ? 'irrelevant' : was;
  const label = full ? 'correct' : awarded > 0 ? 'partial' : wrong;
  return {
    probabilities: probabilitiesOf(rubric, (point) => chanceMet(resultOf(point)), label, wrong),
    reasons: reasons.filter((reason) => !full || reason !== 'criterion-missing') as Reason[],
    credit: awarded / rubric.marks,
    scale: rubric,
    criteria,
    feedback: feedbackFor(rubric, criteria, full),
    leastSure: leastSure(rubric, criteria),
    reference,
  };
}
