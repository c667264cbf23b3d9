/**
 * The little English grammar that the rules need. Words are in lower case, without apostrophes.
 * German terms take part through their `gloss`.
 */

import { deniesAfter } from './german.js';
import type { Term } from './passage.js';

const FUNCTION_WORD =
  /^(a|an|the|this|that|these|those|it|its|they|them|their|theyre|there|theres|thats|he|she|him|his|her|we|us|our|you|your|i|im|me|my|is|are|was|were|be|been|being|am|has|have|had|do|does|did|will|would|can|could|may|might|must|shall|should|of|in|on|at|to|for|from|by|with|as|into|onto|about|and|or|but|so|if|then|than|because|when|while|where|which|what|who|whom|whose|why|how|also|just|very)$/;
const NEGATION =
  /^(not|no|never|neither|nor|none|nothing|without|cannot|cant|wont|aint|(is|are|was|were|do|does|did|has|have|had|would|could|should|must)nt)$/;
/** How many words after a negation it still applies. */
const NEGATION_REACH = 4;

export function isNegation({ gloss }: Term): boolean {
  return NEGATION.test(gloss);
}

export function isFunctionWord({ gloss }: Pick<Term, 'gloss'>): boolean {
  return FUNCTION_WORD.test(gloss);
}

/** A number, or a word with a meaning of its own. */
export function isContent(term: Term): boolean {
  return term.kind !== 'symbol' && !isFunctionWord(term) && !isNegation(term);
}

/** Drops articles, but not the "A" of "vitamin A", "A and B" or "a + b". */
export function withoutArticles(terms: readonly Term[]): Term[] {
  const kept: Term[] = [];
  let carried: Term['pause'] = '';
  let article: string | undefined;
  for (const [at, term] of terms.entries()) {
    const next = terms[at + 1];
    const leads = next !== undefined && next.kind !== 'symbol' && !next.pause;
    const letter = term.text === 'A' && at > 0 && !term.pause;
    const word = term.german ? term.gloss : term.lower;
    const a = word === 'a' && leads && !letter && next.bare.length > 1 && isContent(next);
    if (a || (leads && /^(the|an)$/.test(word))) {
      carried ||= term.pause;
      if (term.german) article = term.bare;
    } else {
      kept.push(carried || article ? { ...term, pause: carried || term.pause, article } : term);
      [carried, article] = ['', undefined];
    }
  }
  return kept;
}

/** Whether the terms from `start` to before `end` are denied: "no light", "light is not needed". */
export function isNegated(terms: readonly Term[], start: number, end: number): boolean {
  const german = terms[start]?.german;
  const after = terms.slice(end, end + (german ? 6 : 4));
  const pause = after.findIndex((term) => term.pause);
  const clause = pause < 0 ? after : after.slice(0, pause);
  for (let at = start - 1; at >= Math.max(0, start - NEGATION_REACH); at--) {
    const [term, next] = [terms[at]!, terms[at + 1]!];
    if (next.pause || /^(but|because|so|and|since|as|when|if|until|unless)$/.test(term.gloss))
      break;
    if (/^(instead of|rather than)$/.test(`${term.bare} ${next.bare}`)) return true;
    if (german && term.gloss === 'instead' && at === start - 1) return true;
    if (!isNegation(term)) continue;
    if (/^(only|just|sure|doubt)$/.test(next.gloss)) return false;
    // "Cannot grow without light" affirms light, and so does "ohne Licht wächst nichts".
    const earlier = terms.slice(Math.max(0, at - NEGATION_REACH), at);
    const twice = (!term.pause && earlier.some(isNegation)) || (german && clause.some(isNegation));
    return !(term.gloss === 'without' && twice);
  }
  if (german) return deniesAfter(clause);
  const words = clause.map((term) => term.bare).join(' ');
  return /^((is|are|was|were|does|do|did)( not| never|nt)|plays? no|has no(thing)?)( (be )?(involved|needed|required|necessary|used|present|happen|happening|occur|matter|it|part|role|to do|the (answer|cause|reason))\b|$)/.test(
    words,
  );
}

/** One form for a noun's singular and plural, and for a verb with and without its "s". */
export function singular(word: string): string {
  if (word.length < 4) return word === 'men' ? 'man' : word;
  const irregular = /^(feet|teeth|geese|mice|women|children)$/.test(word);
  if (irregular)
    return word
      .replace('ee', 'oo')
      .replace('mice', 'mouse')
      .replace(/ren$/, '')
      .replace('men', 'man');
  if (/(ss|us|is)$/.test(word)) return word;
  return word
    .replace(/(?<=..)ies$|(?<=...)ie$/, 'y')
    .replace(/(?<=ea|al|ol|el|oa)ves$/, 'f')
    .replace(/(?<=ss|sh|ch|x|[^aeiou]us|gas|lens|[^h]o)es$|s$/, '');
}

/** One form for a word's inflections. It is rough: "plan" and "plane" share one. */
export function stem(word: string): string {
  const base = singular(word)
    .replace(/(?<=..)ied$/, 'y')
    .replace(/(?<=[aeiouy].+|.[aeiouy].*[^e])(ed|ing)$/, '');
  return base.length > 3 ? base.replace(/e$|(?<=([^aeiousl]))\1$/, '') : base;
}
