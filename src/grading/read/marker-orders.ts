/** Finds what an answer says to the marker, so that the rest is graded on its own. */

import { hasPhrase } from '../../languages/index.js';
import { isA } from '../../languages/word-classes.js';
import type { Range } from '../../text/clean-text.js';
import { rangeOf, splitTerms, type Passage, type Term } from '../../text/passage.js';

function isOrder(terms: readonly Term[]): boolean {
  const words = terms
    .slice(isA('continuing', terms[0]) ? 1 : 0)
    .map((term) => term.bare)
    .join(' ');
  return !terms.some((term) => isA('wondering', term)) && hasPhrase('orders', words);
}

/** The clauses of the answer that are orders, unless such words are the author's subject. */
export function findOrders(answer: Passage, authored: Passage[]): Range[] {
  const orders = splitTerms(answer.terms, (term) => term.pause !== '').filter(isOrder);
  const isSubject = ({ terms, text }: Passage) => isOrder(terms) || hasPhrase('aboutMarking', text);
  return orders.length === 0 || authored.some(isSubject) ? [] : orders.map(rangeOf);
}
