/** What the question already says is not demanded again: "the Rubicon" for "Caesar crossed the Rubicon". */

import { withoutArticles } from '../../languages/grammar.js';
import { isA, isContent, isNegation } from '../../languages/word-classes.js';
import { sameRoots, type Passage, type Term } from '../../text/passage.js';
import { match, matches, type Finding } from '../finding.js';
import { isTerm, type Task } from '../read/task.js';
import { matchWords, outgrows, saysKey } from './match-words.js';

/** With fewer of the question's words before it, the new part may be half a name: "Mexico City". */
const LEAST_ECHOES = 2;

/** Whether the answer is the key's end, perhaps after a pronoun: "he crossed the Rubicon". */
function endsAlike(key: Term[], part: Term[], answer: Term[]): boolean {
  const said = withoutArticles(isA('idle', answer[0]) ? answer.slice(1) : answer);
  const isEnd = key.at(-1) === part.at(-1) && said.length > part.length;
  return isEnd && sameRoots(withoutArticles(key).slice(-said.length), said);
}

export function matchNewPart({ terms }: Passage, task: Task): Finding | undefined {
  const { asked, question, expects, answer } = task;
  const isNew = terms.map((term) => isContent(term) && !asked.has(term.root));
  const start = isNew.indexOf(true);
  const part = terms.slice(start, isNew.lastIndexOf(true) + 1);
  const echoes = terms.filter(isContent).length - part.filter(isContent).length;
  if (start < 0 || echoes === 0 || !isTerm(part) || outgrows(answer.terms, part)) return undefined;
  const asksForTwo = question.terms.some((term) => term.gloss === 'and');
  if (expects.spelling || asksForTwo || question.terms.some((term) => isA('offering', term)))
    return undefined;
  // To "Why does A sink beneath B?", "B is denser" has the new part of "A is denser".
  const roots = new Set(terms.map((term) => term.root));
  if (answer.terms.some((term) => isContent(term) && asked.has(term.root) && !roots.has(term.root)))
    return undefined;

  // The rest of the key must only frame its new part, as the rest of an answer may.
  const lead = terms.slice(0, start);
  const restates =
    part.at(-1) === terms.at(-1) &&
    echoes >= LEAST_ECHOES &&
    lead.every((term) => (isContent(term) || isA('grammar', term)) && !isA('connective', term));
  if (terms.some(isNegation) || !(restates || saysKey(part, terms, task))) return undefined;

  const found = match('new-part');
  const finding = matchWords(part, answer.terms, task);
  if (matches(finding)) return { ...found, rank: Math.max(finding.rank, found.rank) };
  return endsAlike(terms, part, answer.terms) ? found : undefined;
}
