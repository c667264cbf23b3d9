/** Where points have labels, an answer's "A: nucleus" or "area 40" speaks of one point only. */

import { isContent } from '../../../languages/word-classes.js';
import type { Range } from '../../../text/clean-text.js';
import type { Passage, Term } from '../../../text/passage.js';
import type { Point } from '../../read/rubric.js';
import type { Task } from '../../read/task.js';
import { contains, type Clause } from './clauses.js';

/** A stretch of the answer that is about one label. */
export interface Scope extends Range {
  label: string;
  /** The label as the answer has it. */
  term: Term;
}

/** An answer that turns between labels more often than this is under the last from there on. */
const MAX_SCOPES = 64;

export const isLetter = (label: Passage | undefined): boolean =>
  label !== undefined && /^(?:\p{L}|[ivx]+|\d\d?)$/u.test(label.text);

/** The label that each word stands for: "costs" for "total costs", unless another label has it too. */
function signsOf(labels: Passage[]): Map<string, string | undefined> {
  const signs = new Map<string, string | undefined>();
  for (const label of labels) {
    for (const { root } of isLetter(label) ? label.terms : label.terms.filter(isContent)) {
      signs.set(root, signs.has(root) && signs.get(root) !== label.text ? undefined : label.text);
    }
  }
  return signs;
}

export function readScopes(labels: Passage[], clauses: Clause[], { answer }: Task): Scope[] {
  if (new Set(labels.map(({ text }) => text)).size < 2) return [];
  const signs = signsOf(labels);
  const all = answer.terms.flatMap((term) => {
    const label = signs.get(term.root);
    // A small "a" is an article, unless a sign sets it off.
    const isArticle =
      term.text === 'a' && !/^ ?[-).:=]/.test(answer.text.slice(term.end, term.end + 2));
    return label === undefined || isArticle ? [] : { label, term };
  });
  const found = all.slice(0, MAX_SCOPES);
  const homes = new Map(clauses.flatMap((clause) => clause.terms.map((term) => [term, clause])));
  const clauseOf = (term: Term) => homes.get(term);
  const [first] = found;
  if (!first) return [];
  if (found.every(({ label }) => label === first.label)) {
    const clause = first.label.length > 1 && found.length === 1 && clauseOf(first.term);
    return clause ? [{ ...first, start: clause.start, end: clause.end }] : [];
  }

  // "Mitosis makes two cells, meiosis four", or "two cells by mitosis and four by meiosis".
  const opens = (sign: Term) =>
    !clauseOf(sign)?.terms.some(
      (term) => term.end <= sign.start && isContent(term) && !signs.has(term.root),
    );
  const leads = opens(first.term);
  const edges = found.slice(1).map(({ term }, at) => {
    const [before, after] = [clauseOf(found[at]!.term), clauseOf(term)];
    if (leads) return before !== after && opens(term) ? (after ?? term).start : term.start;
    return (before !== after && before ? before : found[at]!.term).end;
  });
  return found.map((each, at) => ({
    ...each,
    start: edges[at - 1] ?? (leads ? (clauseOf(each.term) ?? each.term).start : 0),
    end: edges[at] ?? (leads ? answer.text.length : (clauseOf(each.term) ?? each.term).end),
  }));
}

/** Whether a stretch may be about a point: it isn't wholly about another. */
export function isInScope(range: Range, { label }: Point, scopes: Scope[]): boolean {
  const around = label && scopes.find((scope) => contains(scope, range));
  return !around || around.label === label.text;
}
