/** What the rules make of each point of a rubric. A term or a value is settled here. */

import { isContent, isNegation } from '../../../languages/word-classes.js';
import { rangeOf, splitTerms } from '../../../text/passage.js';
import { conflict, conflictsIn, matches, type Finding } from '../../finding.js';
import { groupOf, isMenu, pointsOf, type Point } from '../../read/rubric.js';
import { isTerm, type Key, type Task } from '../../read/task.js';
import { applyRules } from '../apply-rules.js';
import { overlaps } from './clauses.js';
import { isInScope } from './scopes.js';
import type { Mention, Survey, SurveyedClause } from './survey.js';

/** A longer answer is no copy of a wording, so the rules read it against the first one only. */
const MAX_COPY_TERMS = 60;

export const namesThing = (key: Key): boolean => key.forms.some(({ terms }) => isTerm(terms));

/** The task as if a scheme's only point were the reference, so that every rule applies to it. */
export function asReference(point: Point, task: Task): Task {
  return { ...task, references: point.keys, criteria: [] };
}

export const isSole = ({ rubric }: Survey): boolean =>
  rubric.reference !== undefined && pointsOf(rubric).length === 1;

export function mentionsOf(point: Point, role: Mention['role'], { mentions }: Survey): Mention[] {
  return mentions.filter((mention) => mention.point === point && mention.role === role);
}

/** The clauses that could still make a point: not about another, nor taken up by other terms. */
export function openClauses(point: Point, survey: Survey): SurveyedClause[] {
  // One statement may imply another, but not within a menu.
  const exclusive = isMenu(groupOf(point, survey.rubric)) || point.keys.every(namesThing);
  const takes = (mention: Mention) =>
    mention.role === 'earns'
      ? mention.point !== point && (exclusive || namesThing(mention.key))
      : !mention.denied;
  const isTaken = ({ covered, mentions }: SurveyedClause) => covered && mentions.every(takes);
  return survey.clauses.filter(
    (clause) => !isTaken(clause) && isInScope(clause, point, survey.scopes),
  );
}

/** Whether a mention needs no model to show that the answer means it. */
function isPlain(mention: Mention, survey: Survey, task: Task): boolean {
  if (mention.denied) return false;
  if (mention.exact) return true;
  const { terms, mentions } = survey.clauses[mention.clause ?? -1] ?? {};
  const words = mention.key.passage.terms.filter(isContent);
  const isOwn = ({ start }: { start: number }) => start < mention.start || start >= mention.end;
  if (!terms || terms.some((term) => isOwn(term) && isNegation(term))) return false;
  // "Conducts heat" may say just what is to be ignored.
  if (mentions!.some(({ role }) => role === 'ignored')) return false;
  if (words.length === 0) return terms.length === 1 || mention.key.passage.terms.length > 1;
  // A word of the question may only be repeated from it.
  if (words.every(({ root }) => task.asked.has(root))) return !terms.filter(isOwn).some(isContent);
  if (mention.stands === 'alone') return true;
  return mention.stands === 'embedded' && namesThing(mention.key) && !isSole(survey);
}

/** Its sentence has a denial that no term accounts for: "Mars and Venus have no rings". */
function nearDenial(mention: Mention, { mentions, clauses }: Survey, { answer }: Task): boolean {
  const sentence = splitTerms(answer.terms, (term) => term.pause === '.').find((terms) =>
    overlaps(rangeOf(terms), mention),
  );
  const denying = clauses.filter((it) => it.covered && it.mentions.some(({ denied }) => denied));
  const accounted = [...mentions, ...denying];
  return !!sentence?.some(
    (term) => isNegation(term) && !accounted.some((it) => overlaps(it, term)),
  );
}

function judgeWhole(point: Point, survey: Survey, task: Task): Finding | undefined {
  const sole = isSole(survey);
  const keys =
    sole || task.answer.terms.length <= MAX_COPY_TERMS ? point.keys : point.keys.slice(0, 1);
  const findings = keys.map((key) => applyRules(key, sole ? asReference(point, task) : task));
  // A value under a label is not the result of the whole answer.
  const found = point.exact && survey.scopes.length > 0 ? undefined : findings.find(matches);
  if (found) return found;
  // What contradicts one wording of the only point is none of the others either.
  const denies = (finding?: Finding) =>
    sole && !finding?.unsure && conflictsIn(finding, 'term', 'value', 'direction');
  if (findings.includes(undefined)) {
    return mentionsOf(point, 'earns', survey).length === 0 ? findings.find(denies) : undefined;
  }
  // Naming one thing is no denial of another, so beside other points few conflicts count.
  const counts = (finding?: Finding) =>
    task.criteria.length === 1 ||
    finding?.kind === 'gaming' ||
    (!point.exact && conflictsIn(finding, 'sense', 'part')) ||
    conflictsIn(finding, 'form');
  return findings.every(counts) ? findings[0] : undefined;
}

/** The key is a value, and the answer has others of its kind. */
function hasOtherValue(key: Key, { values }: Survey, { answer }: Task): boolean {
  if (!key.exact) return false;
  if (key.kind === 'number') return answer.terms.some(({ quantity }) => quantity);
  const seen = key.forms.flatMap(({ value }) => (value ? values.find(value) : []));
  return seen.length > 0 && seen.every(({ finding }) => finding && !finding.unsure);
}

function judgePoint(point: Point, survey: Survey, task: Task): Finding | undefined {
  const whole = judgeWhole(point, survey, task);
  const earning = mentionsOf(point, 'earns', survey);
  const [refused] = mentionsOf(point, 'refused', survey).filter(({ denied }) => !denied);
  if (refused) {
    // "The quadriceps in the thigh" has the refused word, but may not offer it.
    const unsure = earning.some(({ denied }) => !denied) && refused.stands !== 'alone';
    const beside = earning.some(({ clause }) => clause === refused.clause);
    return conflict('refused-term', { range: refused, unsure: unsure || beside });
  }
  if (whole && (!matches(whole) || earning.length === 0)) return whole;

  const plain = earning.filter((mention) => isPlain(mention, survey, task));
  const [first, ...others] = plain
    .filter(({ hedged }) => !hedged)
    .sort((a, b) => Number(a.finding.unsure ?? 0) - Number(b.finding.unsure ?? 0));
  if (first && (whole || !isSole(survey) || survey.clauses.every(({ covered }) => covered))) {
    const found = whole ?? first.finding;
    const unsure = found.unsure || (!whole && !first.exact && nearDenial(first, survey, task));
    return { ...found, range: first, otherRanges: others, unsure };
  }
  if (whole) return whole;
  if (plain.length > 0 && !first) {
    return conflict('several-guesses', { range: plain[0], unsure: !plain[0]!.exact });
  }
  if (earning.length > 0) {
    const denies = earning.every(({ denied, stands }) => denied && stands === 'alone');
    if (!denies) return undefined;
    // To "What do animal cells not have?", "no cell wall" gives the term.
    return task.question.terms.some(isNegation)
      ? { ...earning[0]!.finding, range: earning[0], unsure: true }
      : conflict('negated', { range: earning[0] });
  }
  const absent =
    (task.criteria.length > 1 && point.keys.every((key) => hasOtherValue(key, survey, task))) ||
    (survey.clauses.length > 0 && openClauses(point, survey).length === 0);
  return absent ? conflict('criterion-missing') : undefined;
}

/** In the order of the points; `undefined` where it takes the model. */
export function judgePoints(survey: Survey, task: Task): (Finding | undefined)[] {
  return pointsOf(survey.rubric).map((point) => judgePoint(point, survey, task));
}
