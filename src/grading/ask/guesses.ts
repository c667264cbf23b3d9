/** Finds answers that offer several guesses, so that each can be graded: all must be right. */

import { isA, isContent, isNegation } from '../../languages/word-classes.js';
import { splitTerms, type Term } from '../../text/passage.js';
import { isTerm, type Key, type Task } from '../read/task.js';
import { listItems } from '../rules/list-items.js';
import { saysKey } from '../rules/match-words.js';

/** One wrong guess is enough, so only this many are read. */
const MAX_GUESSES = 4;
const LEAST_LISTED = 3;

const withoutHedge = (terms: Term[]): Term[] =>
  terms.filter((term) => !isA('hedge', term) && term.bare !== '/');

/** "oxygen or carbon dioxide": the guesses beside one that the rules match. */
function rivalTerms(key: Key, task: Task): Term[][] {
  const { terms } = task.answer;
  const joins = (term: Term) => term.gloss === 'or' || term.bare === '/';
  const hedged = terms.some(joins);
  const items = hedged
    ? splitTerms(terms, (term) => joins(term) || term.pause !== '')
        .map(withoutHedge)
        .filter((item) => item.length > 0)
    : (listItems(terms) ?? []);
  const listing =
    items.length >= LEAST_LISTED && !task.question.terms.some((term) => isA('allowsSeveral', term));
  if (!(hedged || listing) || !items.every(isTerm) || terms.some(isNegation)) return [];

  if (items.some((item) => isA('elaborating', item[0]))) return [];

  if (task.language.phrases.condition?.test(task.answer.text)) return [];

  const says = (each: Key, item: Term[]) =>
    each.forms.some((form) => saysKey(form.terms, item, task));
  if (!items.some((item) => says(key, item))) return [];
  const valid = task.references.filter((each) => each.worth > 0);
  return items.filter(
    (item) =>
      item.some(isContent) && !isA('vague', item[0]) && !valid.some((each) => says(each, item)),
  );
}

/** "It melts, or maybe it burns": the statements on either side of the doubt. */
function rivalStatements({ answer: { terms }, language }: Task): Term[][] {
  const parts: Term[][] = [[]];
  for (let at = 0; at < terms.length;) {
    const length = at > 0 ? language.offerLength(terms, at) : 0;
    if (length > 0) parts.push([]);
    else parts.at(-1)!.push(terms[at]!);
    at += length || 1;
  }
  const statements = parts.map((part) => part.slice(part.findIndex((term) => !isA('hedge', term))));
  return parts.length > 1
    ? statements.filter((part) => part.some((term) => isContent(term) && !isA('hedge', term)))
    : [];
}

/** The parts of the answer that must each be right against a reference. Usually there are none. */
export function findGuesses(key: Key, task: Task): Term[][] {
  if (
    !task.language.hasGrammar ||
    key.worth === 0 ||
    key.forms.every((form) => form.terms.some((term) => term.gloss === 'or'))
  )
    return [];
  const rivals = key.forms.some((form) => isTerm(form.terms)) ? rivalTerms(key, task) : [];
  return (rivals.length > 0 ? rivals : rivalStatements(task)).slice(0, MAX_GUESSES);
}
