/** Keys that list things: any order is right, and some of them are partly right. */

import { hasPhrase } from '../../languages/index.js';
import { isA, isContent, isNegation } from '../../languages/word-classes.js';
import { splitTerms, type Passage, type Term } from '../../text/passage.js';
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

/** Whether the question shows that the order of the items may be what it asks for. */
function mayAskForOrder(items: Term[][], { question: { terms } }: Task): boolean {
  // "Name the largest and the smallest", "from egg to adult".
  const glosses = terms.map((term) => term.gloss);
  if (
    glosses.includes('and') ||
    glosses.slice(glosses.indexOf('from') + 1 || Infinity).includes('to')
  )
    return true;
  // It gives all the items itself, in another order than the key.
  const places = items.map(([first]) => terms.findIndex((term) => term.root === first!.root));
  return !places.includes(-1) && places.some((place, at) => place < (places[at - 1] ?? 0));
}

export function matchList({ text, terms: key }: Passage, task: Task): Finding | undefined {
  // "(4, 9)" is one thing.
  const wanted = task.language.hasGrammar && text[0] !== '(' ? listItems(key) : undefined;
  if (!wanted || wanted.length < 2) return undefined;
  // Commas alone also join "Paris, France" and the terms of a sequence.
  const numeric = key.some((term) => term.kind === 'number');
  const counted = task.question.terms.some((term) => term.quantity?.value === wanted.length);
  const isList =
    key.some((term) => term.gloss === 'and') ||
    hasPhrase('list', task.question.text) ||
    (counted && !numeric);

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
    const rank = MATCHES.indexOf('reordered-list');
    if (inOrder) return match('same-words', { rank });
    if (task.expects.ordered) return conflict('wrong-order');
    const free = task.input.expect?.ordered === false || (isList && !mayAskForOrder(wanted, task));
    return match('reordered-list', { unsure: !free });
  }
  const asksForFewer =
    task.expects.count &&
    task.question.terms.some((term) => (term.quantity?.value ?? Infinity) < wanted.length);
  if (!isList || asksForFewer || task.expects.fewer || task.expects.open) return undefined;
  // Two phrases with "and" are often one idea said twice, or one name.
  if (wanted.length === 2 && !counted) return undefined;
  return conflict('incomplete-list', { share: found / wanted.length });
}
