/**
 * Puts the open points of a rubric to the model. It judges each on all that is left of the answer,
 * which is as accurate as reading clause by clause and cheaper. Clauses are read only to show
 * where a point is made.
 */

import { primaryLanguage } from '../../languages/tags.js';
import { isContent } from '../../languages/word-classes.js';
import type { Range } from '../../text/clean-text.js';
import { rangeOf, readPassage, type Term } from '../../text/passage.js';
import { leadOf, SHOWN_FROM, statusOf } from '../combine/point-chance.js';
import type { Finding, ModelFinding } from '../finding.js';
import { rewrite } from '../probabilities.js';
import { groupOf, isMenu, pointsOf, type Point } from '../read/rubric.js';
import type { Key, Task } from '../read/task.js';
import type { Clause } from '../rules/points/clauses.js';
import { asReference, isSole, mentionsOf, openClauses } from '../rules/points/judge-points.js';
import type { Survey } from '../rules/points/survey.js';
import { askModel } from './ask-model.js';
import type { Batch } from './batch.js';

/** The model reads at most this many stretches of the answer for one point. */
const MAX_STRETCHES = 4;
/** …and this many of a point's wordings, or of the terms that are not to earn it. */
const MAX_KEYS = 8;
/** A clause that holds this share of a point's words, and twice any other's, needs no model. */
const CLEAR_SHARE = 0.5;

/** A shorter word begins too many others by chance. */
const SHORTEST_STEM = 4;

/** The model's opinion on a point, by the key that came closest. */
export interface Opinion {
  key: Key;
  finding: ModelFinding;
}

const correctOf = ({ finding }: Opinion) => finding.probabilities.correct;

/** The task with only some stretches of its answer. */
function narrowed(task: Task, ranges: Range[]): Task {
  const text = ranges.map(({ start, end }) => task.answer.text.slice(start, end)).join(', ');
  return { ...task, answer: readPassage(text, { ...task.style, literal: true }) };
}

/** The answer without the clauses that can't make the point. */
function leftFor(point: Point, survey: Survey, task: Task): Task {
  const open = new Set(openClauses(point, survey));
  if (open.size === survey.clauses.length || open.size === 0) return task;
  const runs: Range[] = [];
  for (const [at, clause] of survey.clauses.entries()) {
    if (!open.has(clause)) continue;
    if (open.has(survey.clauses[at - 1]!)) runs.at(-1)!.end = clause.end;
    else runs.push({ start: clause.start, end: clause.end });
  }
  return narrowed(task, runs);
}

function askKeys(keys: Key[], task: Task, batch: Batch): () => Opinion | undefined {
  const pending = keys.slice(0, MAX_KEYS).map((key) => ({ key, get: askModel(key, task, batch) }));
  return () =>
    pending
      .map(({ key, get }) => ({ key, finding: get() }))
      .sort((a, b) => correctOf(b) - correctOf(a))[0];
}

/** The first pass. It gives its opinion once the batch has run. */
export function askPoint(point: Point, survey: Survey, task: Task, batch: Batch): () => Opinion {
  const named = mentionsOf(point, 'earns', survey).filter(({ denied }) => !denied);
  const left = leftFor(point, survey, isSole(survey) ? asReference(point, task) : task);
  const keys = named.length > 0 ? [named[0]!.key] : point.keys;
  const pending = askKeys(keys, left, batch);
  return () => {
    const { key, finding } = pending()!;
    const [range, ...otherRanges] = named;
    return { key, finding: range ? { ...finding, range, otherRanges } : finding };
  };
}

/** One word begins the other: "tired" and "tiredness", "Wind" and "Windenergie". */
function sharesStem({ bare: a, kind }: Term, { bare: b }: Term): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  const isDerived = long.length > short.length + 1 && !long.endsWith('less');
  return kind === 'word' && short.length >= SHORTEST_STEM && isDerived && long.startsWith(short);
}

function echoOf({ passage }: Key, { answer, asked }: Task): number {
  const given = new Set(answer.terms.map(({ root }) => root));
  const own = passage.terms.filter((term) => isContent(term) && !asked.has(term.root));
  return own.filter(({ root }) => given.has(root)).length / (own.length || 1);
}

/** @param all The opinions on every open point of its rubric. */
export function weigh(opinion: Opinion, all: Opinion[], survey: Survey, task: Task): Opinion {
  const { rubric, clauses } = survey;
  const { key, finding } = opinion;
  const { range, reasons } = finding;
  const besideIgnored = clauses.some(
    ({ mentions }) =>
      mentions.some((it) => it === range) && mentions.some(({ role }) => role === 'ignored'),
  );
  const [word] =
    key.forms.map(({ terms }) => terms.filter(isContent)).find(({ length }) => length === 1) ?? [];
  const isAkin = (term: Term) => !task.asked.has(term.root) && sharesStem(word!, term);
  const hasWords = range !== undefined || (word !== undefined && task.answer.terms.some(isAkin));
  // What being one of several changes was measured in English, and did not hold for German.
  const isPart = pointsOf(rubric).length > 1 && primaryLanguage(task.input.language) === 'en';
  const lead = leadOf(correctOf(opinion), {
    named: hasWords && !besideIgnored && !reasons.includes('several-guesses'),
    isTerm: word !== undefined,
    isPart,
    echo: isPart ? echoOf(key, task) : 0,
    best: Math.max(...all.map(correctOf)),
  });
  return { key, finding: { ...finding, lead } };
}

function clearClause(key: Key, clauses: Clause[]): Clause | undefined {
  const wanted = new Set(key.passage.terms.filter(isContent).map(({ root }) => root));
  const shares = clauses.map(({ terms }) => {
    const shared = terms.map(({ root }) => root).filter((root) => wanted.has(root));
    return new Set(shared).size / wanted.size;
  });
  const [most = 0, next = 0] = [...shares].sort((a, b) => b - a);
  return most >= CLEAR_SHARE && most >= 2 * next ? clauses[shares.indexOf(most)] : undefined;
}

/** Where the point is made or contradicted, the likeliest place first. */
function locate({ key, finding }: Opinion, point: Point, survey: Survey, task: Task, batch: Batch) {
  const clauses = openClauses(point, survey);
  const clear = clauses.length === 1 ? clauses[0] : clearClause(key, clauses);
  if (survey.clauses.length < 2) return (): Range[] => [];
  if (clear || clauses.length === 0) return (): Range[] => (clear ? [clear] : []);

  const count = Math.min(MAX_STRETCHES, clauses.length);
  const edge = (at: number) => Math.round((at * clauses.length) / count);
  const stretches = Array.from({ length: count }, (_, at) => {
    const range = rangeOf(clauses.slice(edge(at), edge(at + 1)));
    return { range, get: askModel(key, narrowed(task, [range]), batch) };
  });
  const label = statusOf(finding) === 'met' ? 'correct' : 'contradictory';
  return (): Range[] => {
    const ranked = stretches
      .map(({ range, get }) => ({ range, chance: get().probabilities[label] }))
      .sort((a, b) => b.chance - a.chance);
    // A point of a menu must have a place, or it would take up the whole answer.
    const least = Number(isMenu(groupOf(point, survey.rubric)));
    return ranked
      .filter(({ chance }, at) => chance >= SHOWN_FROM || at < least)
      .map(({ range }) => range);
  };
}

/** The second pass: where the point is made, and whether a refused or ignored idea fits better. */
export function followUp(
  opinion: Opinion,
  point: Point,
  survey: Survey,
  task: Task,
  batch: Batch,
): () => Finding {
  const { finding } = opinion;
  const status = statusOf(finding);
  if (status === 'missing' || finding.range) return () => finding;
  const places = locate(opinion, point, survey, task, batch);
  const { rubric } = survey;
  const rivals = [...point.refused, ...point.ignored, ...rubric.refused, ...rubric.ignored];
  const rival = askKeys(status === 'met' ? rivals : [], leftFor(point, survey, task), batch);

  return () => {
    const [range, ...otherRanges] = places();
    const located = { ...finding, range, otherRanges };
    const other = rival();
    if (!other || correctOf(other) <= correctOf(opinion)) return located;
    const refused = point.refused.includes(other.key);
    const share = correctOf(opinion) / (correctOf(opinion) + correctOf(other));
    return {
      ...located,
      probabilities: rewrite(
        finding.probabilities,
        share / 2,
        refused ? 'contradictory' : 'irrelevant',
        1,
      ),
      reasons: refused ? [...finding.reasons, 'refused-term'] : finding.reasons,
    };
  };
}
