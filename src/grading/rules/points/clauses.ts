/** Cuts an answer into the stretches that can each make one point. */

import { isA, isContent } from '../../../languages/word-classes.js';
import type { Range } from '../../../text/clean-text.js';
import { rangeOf, splitTerms, type Passage, type Term } from '../../../text/passage.js';
import { findCounters } from '../../read/scheme/find-breaks.js';

export interface Clause extends Range {
  terms: Term[];
  /** An "or" offers it in place of the one before. */
  offered: boolean;
}

export const overlaps = (a: Range, b: Range): boolean => a.start < b.end && b.start < a.end;
export const contains = (outer: Range, inner: Range): boolean =>
  outer.start <= inner.start && inner.end <= outer.end;

const offers = (term: Term) => term.gloss === 'or' || term.text === '/';

/** The answer's terms without the "1." and "2." of a numbered list, which are no values. */
export function uncounted({ text, terms }: Passage): Term[] {
  const starts = new Set(
    findCounters(text)
      .filter(({ level }) => level === 'bullet')
      .flatMap(({ start }) => [start, start + 1]),
  );
  return terms.filter((term) => term.kind !== 'number' || !starts.has(term.start));
}

export function readClauses(terms: readonly Term[], text: string): Clause[] {
  const isSum = text.includes('=');
  const joins = (term: Term) =>
    isA('conjunction', term) || term.gloss === 'or' || (term.text === '/' && !isSum);
  return splitTerms(terms, (term) => term.pause !== '' || joins(term))
    .map((all) => ({ terms: joins(all[0]!) ? all.slice(1) : all, offered: offers(all[0]!) }))
    .filter((clause) => clause.terms.some((term) => isContent(term) || term.gloss === 'no'))
    .map((clause) => ({ ...clause, ...rangeOf(clause.terms) }));
}
