/** Articles and denials, in any language that has glosses for them. */

import type { Term } from '../text/passage.js';
import type { Language } from './language.js';
import { isA, isContent, isNegation } from './word-classes.js';

/** How many words after a negation it still applies. */
const NEGATION_REACH = 4;
/** How many words after a term are searched for its denial. */
const DENIAL_REACH = 6;

/** Drops articles, but not the "A" of "vitamin A", "A minor", "A and B" or "a + b". */
export function withoutArticles(terms: readonly Term[]): Term[] {
  const kept: Term[] = [];
  let carried: Term['pause'] = '';
  let article: string | undefined;
  for (const [at, term] of terms.entries()) {
    const next = terms[at + 1];
    const leads = next !== undefined && next.kind !== 'symbol' && !next.pause;
    const named = at + 2 === terms.length && isA('afterLetter', next);
    const letter = named || (term.text === 'A' && at > 0 && !term.pause);
    // "à la carte" has no article.
    const plain = term.lower === term.bare;
    const a =
      term.gloss === 'a' && plain && leads && !letter && next.bare.length > 1 && isContent(next);
    if (a || (leads && (term.gloss === 'the' || term.gloss === 'an'))) {
      carried ||= term.pause;
      article = term.bare;
    } else {
      kept.push(carried || article ? { ...term, pause: carried || term.pause, article } : term);
      [carried, article] = ['', undefined];
    }
  }
  return kept;
}

/** Whether the terms from `start` to before `end` are denied: "no light", "light is not needed". */
export function isNegated(
  terms: readonly Term[],
  start: number,
  end: number,
  language: Language,
): boolean {
  const after = terms.slice(end, end + DENIAL_REACH);
  const pause = after.findIndex((term) => term.pause);
  const clause = pause < 0 ? after : after.slice(0, pause);
  for (let at = start - 1; at >= Math.max(0, start - NEGATION_REACH); at--) {
    const [term, next] = [terms[at]!, terms[at + 1]!];
    if (next.pause || isA('clauseOpener', term)) break;
    if (/^(instead of|rather than)$/.test(`${term.gloss} ${next.gloss}`)) return true;
    if (term.gloss === 'instead-of' && at === start - 1) return true;
    if (!isNegation(term)) continue;
    if (isA('affirming', next)) return false;
    // "Cannot grow without light" affirms light, and so does "without light nothing grows".
    const earlier = terms.slice(Math.max(0, at - NEGATION_REACH), at);
    const twice = (!term.pause && earlier.some(isNegation)) || clause.some(isNegation);
    return !(term.gloss === 'without' && twice);
  }
  return language.deniesAfter(clause);
}
