/** Settles what the findings on single points can't: which phrase earns which, and in what order. */

import { isContent } from '../../languages/word-classes.js';
import type { Range } from '../../text/clean-text.js';
import { conflict, type Finding } from '../finding.js';
import { rewrite } from '../probabilities.js';
import { groupOf, isMenu, pointsOf, type Point } from '../read/rubric.js';
import type { Task } from '../read/task.js';
import { contains, overlaps, readClauses } from '../rules/points/clauses.js';
import { isLetter } from '../rules/points/scopes.js';
import type { Mention, Survey } from '../rules/points/survey.js';
import { chanceOf, statusOf } from './point-chance.js';

export type Findings = Map<Point, Finding>;

/** What is left of the model's chance for a point whose phrase has earned another. */
const LEFT_WHEN_TAKEN = 0.25;

const isMet = (finding: Finding) => statusOf(finding) === 'met';
const isShared = (range: Range) => (range as Partial<Mention>).shared === true;

function lost(finding: Finding): Finding {
  if (finding.kind !== 'model') return conflict('criterion-missing');
  const left = finding.probabilities.correct * LEFT_WHEN_TAKEN;
  const probabilities = rewrite(finding.probabilities, left, 'irrelevant', 1);
  return { kind: 'model', probabilities, reasons: finding.reasons };
}

/** The surest points choose first. Outside a menu, only one term or value can't count twice. */
function shareOutPhrases(findings: Findings, { rubric, mentions }: Survey, { answer }: Task): void {
  const isTerm = (range: Range) => mentions.includes(range as Mention);
  const claims: { point: Point; range: Range }[] = [];
  const choices = ({ otherRanges = [] }: Finding) => otherRanges.length;
  const met = [...findings]
    .filter(([, finding]) => isMet(finding))
    .sort(
      ([a, x], [b, y]) => chanceOf(y) - chanceOf(x) || b.worth - a.worth || choices(x) - choices(y),
    );

  for (const [point, finding] of met) {
    const group = groupOf(point, rubric);
    const menu = isMenu(group);
    if (!menu && !finding.range) continue;
    const isFree = (range: Range) =>
      isShared(range) ||
      !claims.some(
        (claim) =>
          overlaps(claim.range, range) &&
          ((menu && group.points.includes(claim.point)) || (isTerm(range) && isTerm(claim.range))),
      );
    const whole = { start: 0, end: answer.text.length };
    const range = [finding.range ?? whole, ...(finding.otherRanges ?? [])].find(isFree);
    if (range && !isShared(range)) claims.push({ point, range });
    findings.set(point, range ? { ...finding, range } : lost(finding));
  }
}

/** A term that is accepted for no point in particular earns the last that is still open. */
function giveAcceptedTerms(findings: Findings, { mentions }: Survey): void {
  const loose = mentions.filter(({ role, point, denied }) => role === 'earns' && !point && !denied);
  for (const key of new Set(loose.map((mention) => mention.key))) {
    const mention = loose.find((each) => each.key === key)!;
    const used = [...findings.values()].some(
      (it) => isMet(it) && it.range && contains(it.range, mention),
    );
    const [point] = [...findings].findLast(([, finding]) => statusOf(finding) === 'missing') ?? [];
    if (point && !used) findings.set(point, { ...mention.finding, range: mention, unsure: true });
  }
}

/** With as many clauses as points, each has its place. Else none may come before an earlier one. */
function holdToOrder(findings: Findings, { rubric, clauses, scopes }: Survey): void {
  const points = pointsOf(rubric);
  const lettered = points.length > 1 && points.every(({ label }) => isLetter(label));
  if (!(rubric.ordered || lettered) || scopes.length > 0 || rubric.groups.some(isMenu)) return;
  let reached = 0;
  for (const [at, point] of points.entries()) {
    const finding = findings.get(point)!;
    if (!isMet(finding) || !finding.range) continue;
    const placed = clauses.length === points.length;
    const fits = (range: Range) =>
      placed ? overlaps(range, clauses[at]!) : range.start >= reached;
    const range = [finding.range, ...(finding.otherRanges ?? [])].find(fits);
    reached = range?.start ?? reached;
    // Letters only suggest an order.
    const unsure = !rubric.ordered || !placed;
    findings.set(
      point,
      range ? { ...finding, range } : conflict('wrong-order', { range: finding.range, unsure }),
    );
  }
}

/**
 * To "Name the gas taken in and the gas given out", the question's parts are taken to be in the
 * scheme's order. Where two points each stand with the other's part, they are changed over.
 */
function findCrossed(
  findings: Findings,
  { rubric, clauses, scopes }: Survey,
  { question }: Task,
): void {
  const points = pointsOf(rubric);
  const parts = readClauses(question.terms, question.text).slice(-points.length);
  if (
    !rubric.step ||
    scopes.length > 0 ||
    parts.length < points.length ||
    rubric.groups.some(isMenu)
  )
    return;
  const roots = parts.map(({ terms }) => new Set(terms.filter(isContent).map(({ root }) => root)));
  const partOf = (root: string) => {
    const [only, second] = [...roots.keys()].filter((at) => roots[at]!.has(root));
    return second === undefined ? (only ?? []) : [];
  };
  const places = points.map((point) => {
    const { range, kind } = findings.get(point)!;
    const clause = range && kind !== 'conflict' && clauses.find((each) => contains(each, range));
    const words = clause ? clause.terms.filter((term) => !overlaps(term, range)) : [];
    const named = new Set(words.flatMap(({ root }) => partOf(root)));
    return named.size === 1 ? [...named][0] : undefined;
  });
  for (const [at, place] of places.entries()) {
    if (place === undefined || place === at || places[place] !== at) continue;
    const { range } = findings.get(points[at]!)!;
    findings.set(points[at]!, conflict('swapped', { range, unsure: true }));
  }
}

export function settleClaims(given: Finding[], survey: Survey, task: Task): Findings {
  const findings: Findings = new Map(
    pointsOf(survey.rubric).map((point) => [point, given[point.index]!]),
  );
  holdToOrder(findings, survey);
  findCrossed(findings, survey, task);
  shareOutPhrases(findings, survey, task);
  giveAcceptedTerms(findings, survey);
  return findings;
}
