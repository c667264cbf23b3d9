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

/** A "no" is an answer, and so is a lone "A". */
const standsAlone = (term: Term, clause: Term[]) =>
  term.gloss === 'no' || (term.text.length === 1 && term.kind === 'word' && clause.length === 1);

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
    .filter(({ terms }) => terms.some((term) => isContent(term) || standsAlone(term, terms)))
    .map((clause) => ({ ...clause, ...rangeOf(clause.terms) }));
}
