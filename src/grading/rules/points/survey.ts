/** Lays all the terms of a rubric over an answer, so that each phrase counts for one of them. */

import { isA, isContent } from '../../../languages/word-classes.js';
import type { Range } from '../../../text/clean-text.js';
import type { Term } from '../../../text/passage.js';
import { isMenu, pointsOf, type Point, type Rubric } from '../../read/rubric.js';
import type { Key, Task } from '../../read/task.js';
import { contains, overlaps, readClauses, uncounted, type Clause } from './clauses.js';
import { KeyFinder, type Hit } from './find-key.js';
import { ValueFinder } from './find-value.js';
import { isInScope, readScopes, type Scope } from './scopes.js';

export interface Mention extends Hit {
  role: 'earns' | 'ignored' | 'refused';
  key: Key;
  /** There is none where the scheme gave the term for no point in particular. */
  point?: Point;
  /**
   * - `alone`: its clause says nothing else.
   * - `embedded`: other words stand around it.
   * - `joined`: one of them may make another thing of it, as in "salt water".
   */
  stands: 'alone' | 'embedded' | 'joined';
  /** An "or" offers something that earns nothing in its place. */
  hedged: boolean;
  /** The place of its clause in the survey. */
  clause?: number;
}

/** It is `covered` if it holds nothing but its mentions. */
export type SurveyedClause = Clause & { mentions: Mention[]; covered: boolean };

export interface Survey {
  rubric: Rubric;
  clauses: SurveyedClause[];
  mentions: Mention[];
  scopes: Scope[];
  values: ValueFinder;
}

/** More places of one key than this add nothing but work. */
const MAX_HITS = 8;

function findMentions(rubric: Rubric, finder: KeyFinder): Mention[] {
  const find = (keys: Key[], role: Mention['role'], point?: Point) =>
    keys.flatMap((key) =>
      finder
        .find(key)
        .slice(0, MAX_HITS)
        .map((hit): Mention => ({ ...hit, role, key, point, stands: 'embedded', hedged: false })),
    );
  return [...pointsOf(rubric), undefined].flatMap((point) => [
    ...find(point?.keys ?? rubric.accepted, 'earns', point),
    ...find((point ?? rubric).ignored, 'ignored', point),
    ...find((point ?? rubric).refused, 'refused', point),
  ]);
}

/** "Plague" within the refused "pneumonic plague" is no mention, nor is one under another label. */
function withoutHidden(all: Mention[], scopes: Scope[]): Mention[] {
  const fits = (it: Mention) => !it.point || isInScope(it, it.point, scopes);
  const hides = (outer: Mention, inner: Mention) => {
    if (outer === inner || outer.shared || inner.shared || !contains(outer, inner)) return false;
    if (!contains(inner, outer)) return true;
    // In one place, a closer match hides a slip, and a point's own term another's refusal.
    if (outer.finding.rank !== inner.finding.rank) return outer.finding.rank < inner.finding.rank;
    return outer.role === 'earns' && inner.role !== 'earns' && fits(outer);
  };
  return all.filter((inner) => fits(inner) && !all.some((outer) => hides(outer, inner)));
}

/** Only another name makes a different thing of a name, or of a term of several words. */
function joins(term: Term, { start, end, key }: Mention, { answer }: Task): boolean {
  if (term.end + 1 !== start && end + 1 !== term.start) return false;
  const hasCapital = (at: number) => at > 0 && /\p{Lu}/u.test(answer.text[at]!);
  const isName =
    hasCapital(start) || key.forms.every(({ terms }) => terms.filter(isContent).length > 1);
  return !isName || /^\p{Lu}/u.test(term.text);
}

export function survey(rubric: Rubric, task: Task): Survey {
  const terms = uncounted(task.answer);
  const plain = readClauses(terms, task.answer.text);
  const labels = pointsOf(rubric).flatMap(({ label }) => label ?? []);
  const scopes = readScopes(labels, plain, task);
  const values = new ValueFinder(plain, task);
  const found = findMentions(rubric, new KeyFinder(terms, values, task));
  const mentions = withoutHidden(found, scopes);

  const signs = new Set(scopes.map(({ term }) => term));
  const isOwn = (term: Term, within: Range[]) =>
    isContent(term) &&
    !signs.has(term) &&
    !isA('idle', term) &&
    !isA('hedge', term) &&
    !task.asked.has(term.root) &&
    !within.some((range) => overlaps(range, term));

  const clauses = plain.map((clause, at) => {
    const within = found.filter((mention) => overlaps(mention, clause));
    const own = clause.terms.filter((term) => isOwn(term, within));
    const inside = mentions.filter((mention) => overlaps(mention, clause));
    for (const mention of inside) {
      const touches = (term: Term) => joins(term, mention, task);
      mention.clause = at;
      mention.stands = own.length === 0 ? 'alone' : own.some(touches) ? 'joined' : 'embedded';
    }
    return { ...clause, mentions: inside, covered: within.length > 0 && own.length === 0 };
  });

  const earns = ({ mentions }: SurveyedClause) => mentions.some(({ role }) => role === 'earns');
  // Where several things are asked for, "paint it or oil it" gives two.
  const lists = rubric.groups.some((group) => isMenu(group) && group.needed > 1);
  for (const [at, clause] of lists ? [] : clauses.entries()) {
    const rivals = [clause.offered && clauses[at - 1], clauses[at + 1]?.offered && clauses[at + 1]];
    const hedged = rivals.some((rival) => rival && !earns(rival) && !isA('vague', rival.terms[0]));
    for (const mention of clause.mentions) mention.hedged ||= hedged && mention.stands === 'alone';
  }
  return { rubric, clauses, mentions, scopes, values };
}
