import { isA, isContent, isNegation } from '../../languages/word-classes.js';
import { splitTerms, type Term } from '../../text/passage.js';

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
