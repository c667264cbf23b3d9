/** Keys that list things: any order is right, and some of them are partly right. */

import { asksFor } from '../../languages/asks.js';
import { isA, isContent, isNegation } from '../../languages/word-classes.js';
import { splitTerms, type Term } from '../../text/passage.js';
import { conflict, match, type Finding } from '../finding.js';
import type { Task } from '../read/task.js';
import { MATCHES } from '../reasons.js';
import { saysKey } from './match-words.js';

const MAX_ITEM_TERMS = 4;
const MAX_ITEMS = 32;

/** The items between commas and "and", if all are short. */
export function listItems(terms: readonly Term[]): Term[][] | undefined {
  const items = splitTerms(terms, (term) => term.pause !== '' || term.gloss === 'and')
    .map((item) => (item[0]!.gloss === 'and' ? item.slice(1) : item))
    .filter((item) => item.length > 0);
  const plain = (term: Term) =>
    term.kind !== 'symbol' && term.gloss !== 'or' && !isA('copula', term) && !isNegation(term);
  const short = items.every(
    (item) => item.length <= MAX_ITEM_TERMS && item.every(plain) && item.some(isContent),
  );
  return short && items.length <= MAX_ITEMS ? items : undefined;
}

export function matchList(key: readonly Term[], task: Task): Finding | undefined {
  const wanted = task.language.hasGrammar ? listItems(key) : undefined;
  if (!wanted || wanted.length < 2) return undefined;
  // Commas alone also join "Paris, France" and the terms of a sequence.
  const hasAnd = key.some((term) => term.gloss === 'and');
  const numeric = key.some((term) => term.kind === 'number');
  const counted = task.question.terms.some((term) => term.quantity?.value === wanted.length);
  const asksForAll = asksFor('all', task.question.text, task.language);
  if (!hasAnd && !asksForAll && (numeric || !counted)) return undefined;

  const { terms } = task.answer;
  const unpunctuated = terms.length === wanted.length && wanted.every((item) => item.length === 1);
  const given =
    unpunctuated && terms.every(isContent) ? terms.map((term) => [term]) : listItems(terms);
  if (!given || given.length === 0) return undefined;
  const places = given.map((item) => wanted.findIndex((each) => saysKey(each, item, task)));
  if (places.includes(-1)) return undefined;

  const found = new Set(places).size;
  if (found === wanted.length) {
    const inOrder = places.every((place, at) => place === at);
    if (!inOrder && task.expects.ordered) return undefined;
    const reason = inOrder ? 'same-words' : 'reordered-list';
    return match(reason, { rank: MATCHES.indexOf('reordered-list') });
  }
  const asksForFewer = task.question.terms.some(
    (term) => (term.quantity?.value ?? Infinity) < wanted.length,
  );
  if (asksForFewer || asksFor('some', task.question.text, task.language)) return undefined;
  // Two phrases with "and" are often one idea said twice, or one name.
  if (wanted.length === 2 && !counted) return undefined;
  return conflict('incomplete-list', { share: found / wanted.length });
}
