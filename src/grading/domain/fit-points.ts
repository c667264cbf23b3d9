/** Brings the points of a rubric into line with the label that a teacher's marks gave the answer. */

import type { Verdict } from '../combine/make-grade.js';
import { marksFor } from '../combine/marks.js';
import { feedbackFor, leastSure } from '../combine/rubric.js';
import { readTask } from '../read/read-task.js';
import { pointsOf, type Rubric } from '../read/rubric.js';
import type { CriterionResult, Grade, GradeInput, Label } from '../types.js';

const chanceMet = ({ status, confidence }: CriterionResult) =>
  status === 'met' ? confidence : 1 - confidence;

/** Calls points the other way, the most doubtful first, until the marks fit the label. */
function recall(rubric: Rubric, given: CriterionResult[], label: Label, confidence: number) {
  const points = pointsOf(rubric);
  const criteria = [...given];
  const marks = () => marksFor(rubric, (point) => criteria[points.indexOf(point)]!.points);
  const likeliest = [...given.keys()].sort((a, b) => chanceMet(given[b]!) - chanceMet(given[a]!));
  const wanted = label === 'correct' || label === 'partial';

  const tooFew = () => (label === 'correct' ? marks() < rubric.marks : wanted && marks() === 0);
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
    wanted ? label === 'partial' && marks() >= rubric.marks : criteria.some((it) => it.points > 0);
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
  const { rubrics } = readTask({ ...input, answer: '' });
  const rubric =
    rubrics.find((it) => it.reference?.index === grade.reference?.index) ?? rubrics[0]!;
  if (!grade.criteria) return { scale: rubric };

  const kept = label === grade.label;
  const { criteria, awarded } = kept
    ? { criteria: grade.criteria, awarded: grade.marks.awarded }
    : recall(rubric, grade.criteria, label, confidence);
  return {
    scale: rubric,
    criteria,
    credit: awarded / rubric.marks,
    feedback: kept ? grade.feedback : feedbackFor(rubric, criteria, label === 'correct'),
    // "Partly right" doesn't say which points are made, but the other labels do.
    leastSure: label === 'partial' ? leastSure(rubric, criteria) : 1,
  };
}
