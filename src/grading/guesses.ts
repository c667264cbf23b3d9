/** Finds answers that offer several guesses, so that each can be graded: all must be right. */

import { isContent, isNegation } from '../text/english.js';
import { splitTerms, type Term } from '../text/passage.js';
import { listItems } from './rules/match-list.js';
import { saysKey } from './rules/match-words.js';
import { isTerm, type Key, type Task } from './task.js';

/** One wrong guess is enough, so only this many are read. */
const MAX_GUESSES = 4;
const LEAST_LISTED = 3;
const HEDGE = /^(or|either|maybe|perhaps|possibly|else|alternatively)$/;
const NO_GUESS = /^(so|something|whatever|similar|more|less|simply|just|rather)$/;
/** "A palindrome, like level or noon" goes on about its one guess. */
const ELABORATES = /^(like|such|eg|ie|which|between|in|from|with|for)$/;
const ASKS_FOR_SEVERAL = /\b(where|when|who|list|examples?|some|any|are|were)\b/i;

const withoutHedge = (terms: Term[]): Term[] =>
  terms.filter((term) => !HEDGE.test(term.bare) && term.bare !== '/');

/** "oxygen or carbon dioxide": the guesses beside one that the rules match. */
function rivalTerms(key: Key, task: Task): Term[][] {
  const { terms } = task.answer;
  const joins = (term: Term) => term.bare === 'or' || term.bare === '/';
  const hedged = terms.some(joins);
  const items = hedged
    ? splitTerms(terms, (term) => joins(term) || term.pause !== '')
        .map(withoutHedge)
        .filter((item) => item.length > 0)
    : (listItems(terms) ?? []);
  const listing = items.length >= LEAST_LISTED && !ASKS_FOR_SEVERAL.test(task.question.text);
  if (!(hedged || listing) || !items.every(isTerm) || terms.some(isNegation)) return [];

  if (items.some((item) => ELABORATES.test(item[0]!.bare))) return [];

  const says = (each: Key, item: Term[]) =>
    each.forms.some((form) => saysKey(form.terms, item, task));
  if (!items.some((item) => says(key, item))) return [];
  const valid = task.references.filter((each) => each.worth > 0);
  return items.filter(
    (item) =>
      item.some(isContent) &&
      !NO_GUESS.test(item[0]!.bare) &&
      !valid.some((each) => says(each, item)),
  );
}

/** "It melts, or maybe it burns": the statements on either side of the doubt. */
function rivalStatements({ answer: { terms } }: Task): Term[][] {
  const parts = splitTerms(terms, (term, at) => {
    const next = terms
      .slice(at + 1, at + 3)
      .map((each) => each.bare)
      .join(' ');
    const doubts = /^(maybe|perhaps|possibly|it (could|might|may))\b/.test(next);
    return term.bare === 'or' && (doubts || term.pause === '.');
  });
  const statements = parts.map((part) =>
    part.slice(part.findIndex((term) => !HEDGE.test(term.bare))),
  );
  return parts.length > 1
    ? statements.filter((part) => part.some((term) => isContent(term) && !HEDGE.test(term.bare)))
    : [];
}

/** The parts of the answer that must each be right against a reference. Usually there are none. */
export function findGuesses(key: Key, task: Task): Term[][] {
  if (
    !task.style.english ||
    key.worth === 0 ||
    key.passage.terms.some((term) => term.bare === 'or')
  )
    return [];
  const rivals = key.forms.some((form) => isTerm(form.terms)) ? rivalTerms(key, task) : [];
  return (rivals.length > 0 ? rivals : rivalStatements(task)).slice(0, MAX_GUESSES);
}
