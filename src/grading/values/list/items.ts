/** Splits a key into the items that it lists, and finds those items in an answer. */

import { withoutArticles } from '../../../languages/grammar.js';
import { isA, isContent, isNegation } from '../../../languages/word-classes.js';
import { readPassage, type Passage, type Term } from '../../../text/passage.js';
import type { Setting } from '../../read/task.js';
import { isMatch } from '../../reasons.js';
import { compareTerms } from '../../rules/compare-terms.js';

export interface Item {
  terms: Term[];
  /** Items with one step may change places, as on one side of a word equation. */
  step: number;
}

const MAX_ITEMS = 32;
const MAX_ITEM_TERMS = 5;
const ARROW = /^[→⟶➔➜⇒>]$/;
const NUMBERING = /^(?:\d\d?|[a-h])(?:[):]|\.(?!\d))/i;

/** Reads "2,3,5,7" as four numbers. */
export function withNumbersApart(passage: Passage, { style }: Setting): Passage {
  const listed = style.decimalComma ? /\d,\d+,\d/ : /\d,\d\d?(?!\d)/;
  if (!listed.test(passage.text)) return passage;
  return readPassage(passage.text.replace(/(?<=\d),(?=\d)/g, ', '), style);
}

/** Without "1." and "b)". Numbers out of their order stay, so that they aren't overlooked. */
export function withoutNumbering({ text, terms }: Passage, bare = false): Term[] {
  const labels: Term[] = [];
  for (const term of terms) {
    const next = labels.length + 1;
    const fits = term.lower === `${next}` || term.lower === 'abcdefgh'[next - 1];
    const marked = NUMBERING.test(text.slice(term.start, term.start + 4)) && term !== terms.at(-1);
    if (fits && (marked || (bare && term.quantity))) labels.push(term);
  }
  if (labels.length < 2) return terms;
  return terms.flatMap((term, at) => {
    if (labels.includes(term) || (term.text === ')' && labels.includes(terms[at - 1]!))) return [];
    return labels.includes(terms[at - 1]!) ? { ...term, pause: ',' } : term;
  });
}

/**
 * The items between commas, semicolons, lines, "and", "then" and arrows, if all are short.
 *
 * @param gaps How many the question has. Their words may be any, and slashes part them too.
 */
export function splitItems(
  key: Passage,
  gaps: number,
  stated: boolean,
): { items: Item[]; steps: boolean } | undefined {
  const terms = withoutNumbering(key);
  const steps = terms.some((term) => ARROW.test(term.text) || term.gloss === 'then');
  const sums = steps && terms.some((term) => term.text === '+' || term.gloss === 'and');
  const slashes = terms.filter((term) => term.text === '/').length;
  const bySlashes = (stated || slashes === gaps - 1) && !/[,;\n]/.test(key.text);
  const items: Item[] = [];
  let [step, apart] = [0, true];
  for (const [at, term] of terms.entries()) {
    const stepsOn = ARROW.test(term.text) || term.gloss === 'then';
    const joins = term.gloss === 'and' || term.text === '+' || (term.text === '/' && bySlashes);
    const isShaft = /^[-=]$/.test(term.text) && /^[->]$/.test(terms[at + 1]?.text ?? '');
    if (stepsOn) step++;
    if (stepsOn || joins || isShaft) {
      apart = true;
      continue;
    }
    const between = key.text.slice(terms[at - 1]?.end ?? 0, term.start);
    if (apart || term.pause === ',' || /[\n,;]/.test(between)) {
      items.push({ terms: [], step: sums ? step : items.length });
    } else if (term.pause && terms[at - 1]!.bare.length > 2) return undefined;
    items.at(-1)!.terms.push(term);
    apart = false;
  }

  const isPlain = (term: Term) =>
    term.kind !== 'symbol' && term.gloss !== 'or' && !isA('copula', term) && !isNegation(term);
  const isThing = ({ terms }: Item) =>
    terms.length <= MAX_ITEM_TERMS &&
    terms.every(isPlain) &&
    terms.some((it) => isContent(it) || it.text === 'A');
  const fits = stated || items.length === gaps || items.every(isThing);
  if (items.length < 2 || items.length > MAX_ITEMS || !fits || (slashes > 0 && !bySlashes))
    return undefined;
  return { items: items.map((item) => ({ ...item, terms: withoutArticles(item.terms) })), steps };
}

/** The items in the order in which the terms give them, and the terms that are in none. */
export function findItems(
  items: Item[],
  terms: Term[],
  setting: Setting,
): { found: Item[]; rest: Term[] } {
  const longestFirst = [...items].sort((a, b) => b.terms.length - a.terms.length);
  const standsAt = (item: Item, start: number, exactly: boolean) =>
    item.terms.every((wanted, at) => {
      const term = terms[start + at];
      if (!term || (at > 0 && term.pause === ',') || (exactly && term.lower !== wanted.lower))
        return false;
      return isMatch(compareTerms(wanted, term, setting, item.terms.length > 1));
    });
  const [found, rest]: [Item[], Term[]] = [[], []];
  for (let at = 0; at < terms.length;) {
    const exact = longestFirst.filter((item) => standsAt(item, at, true));
    const fitting =
      exact.length > 0 ? exact : longestFirst.filter((item) => standsAt(item, at, false));
    // Two gaps may want the same word.
    const item =
      fitting.find((it) => !found.includes(it) && it.terms.length === fitting[0]!.terms.length) ??
      fitting[0];
    if (item) found.push(item);
    else rest.push(terms[at]!);
    at += item?.terms.length ?? 1;
  }
  return { found, rest };
}
