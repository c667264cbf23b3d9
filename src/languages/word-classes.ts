/**
 * The classes of words that the rules look for. They are spelled in English, and every language
 * takes part through its `gloss`.
 */

import type { Term } from '../text/passage.js';

const CLASSES = {
  function:
    /^(a|an|the|this|that|these|those|it|its|they|them|their|theyre|there|theres|thats|he|she|him|his|her|we|us|our|you|your|i|im|me|my|is|are|was|were|be|been|being|am|has|have|had|do|does|did|will|would|can|could|may|might|must|shall|should|of|in|on|at|to|for|from|by|with|as|into|onto|about|and|or|but|so|if|then|than|because|when|while|where|which|what|who|whom|whose|why|how|also|just|very)$/,
  negation:
    /^(not|no|never|neither|nor|none|nothing|without|cannot|cant|wont|aint|(is|are|was|were|do|does|did|has|have|had|would|could|should|must)nt)$/,
  /** The function words that show a sentence. */
  grammar: /^(a|an|the|it|is|are|was|of|to|in|on|and)$/,
  neverFirst: /^(of|than)$/,
  neverLast: /^(the|an)$/,
  /** They make a note or a blood group of the letter before them. */
  afterLetter: /^(major|minor|sharp|flat|positive|negative)$/,
  copula: /^(is|are|was|were)$/,
  /** They come and go with a negation. */
  auxiliary: /^(it|its|they|is|are|was|were|do|does|did|will|can|definitely|certainly)$/,
  /** Around a key, they add nothing to it. */
  idle: /^(it|its|he|she|they|theyre|that|thats|this|there|is|are|was|were|has|have|had|i|my|answer|think|believe|guess|called|known|as|would|be)$/,
  /** They join a subject to what is said of it. */
  link: /^(is|are|was|were|be|has|have|had|called|as|in|on|at|by)$/,
  place: /^(in|on|at|by)$/,
  /** After a noun or an adjective, they relate it to what follows: "a factor of", "close to". */
  relating: /^(of|from|to)$/,
  /** The prepositions that are no function words. Alone, they still say nothing. */
  preposition:
    /^(between|among|through|towards?|around|across|along|during|within|upon|against|via|per)$/,
  /** The function words that change what a sentence claims. */
  connective: /^(or|and|than|but|if|wh\w+|how)$/,
  /** They begin a clause that can stand as evidence. */
  conjunction: /^(and|but|so|because|while|whereas|then|which)$/,
  /** A negation doesn't reach past them. */
  clauseOpener: /^(but|because|so|and|since|as|when|if|until|unless)$/,
  /** After a negation they undo it: "not only", "no doubt". */
  affirming: /^(only|just|sure|doubt)$/,
  /** What stands on their two sides can't change places. */
  direction: /^(than|into|before|after)$/,
  /** The noun that a question asks for follows them. */
  asking: /^(which|what|many)$/,
  /** A question with one of these offers its answer among others. */
  offering: /^(or|following|these)$/,
  /** A question with one of these may be answered by a list. */
  allowsSeveral: /^(where|when|who|list|examples?|some|any|are|were)$/,
  agreeing: /^(yes|true)$/,
  /** A key with one of these judges a claim. */
  judging: /^(false|wrong|untrue|incorrect|myth|true|kidding|joking)$/,
  /** What stands before one of these is taken back. */
  retracting: /^(wait|kidding|joking|jk)$/,
  /** The noun that a question asks for follows them and "of". */
  sorting: /^(type|kind|sort)$/,
  /** With one of these, a clause gives no order: "I hope this is right". */
  wondering: /^(hope|if|whether|sure)$/,
  continuing: /^(and|so|now|then)$/,
  hedge: /^(or|either|maybe|perhaps|possibly|else|alternatively)$/,
  /** After "or", they begin no second guess: "or so". */
  vague: /^(so|something|whatever|similar|more|less|simply|just|rather)$/,
  /** "A palindrome, like level or noon" goes on about its one guess. */
  elaborating: /^(like|such|eg|ie|which|between|in|from|with|for)$/,
  arithmetic: /^(x|times|plus|minus|twice|double|between)$/,
  /** They are as often no numbers. */
  looseNumber: /^(one|first|second)$/,
  /** With an apostrophe, each is another word. */
  apostropheCounts: /^(its|were|well|hell|shell|ill|wed|shed)$/,
};

type Word = Pick<Term, 'gloss'>;

export function isA(wordClass: keyof typeof CLASSES, word: Word | undefined): boolean {
  return word !== undefined && CLASSES[wordClass].test(word.gloss);
}

export const isNegation = (word: Word): boolean => isA('negation', word);
export const isFunctionWord = (word: Word): boolean => isA('function', word);

/** A number, or a word with a meaning of its own. */
export function isContent(term: Term): boolean {
  return term.kind !== 'symbol' && !isFunctionWord(term) && !isNegation(term);
}
