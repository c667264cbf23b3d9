/** What the rules need to know of a language. */

import type { Lexicon } from '../text/lexicon.js';
import type { Term } from '../text/passage.js';
import type { SchemeWords } from './scheme-words.js';
import type { ValueWords } from './value-words.js';

/**
 * - `variant`: the British or American spelling.
 * - `inflection`: the singular or plural.
 * - `typo`: a slip that makes no real word.
 * - `contrast`: an affix makes it another term, as in "exothermic" for "endothermic".
 * - `look-alike`: another real word, as "meiosis" for "mitosis".
 * - `homophone`: another real word that a slip could make, as "dessert" for "desert".
 */
export type WordRelation =
  'variant' | 'inflection' | 'typo' | 'contrast' | 'look-alike' | 'homophone';

/** Set phrases. A language leaves out those that it has no pattern for. */
export interface Phrases {
  /** All the words of an answer that gives up: "i dont know". */
  noAttempt?: RegExp;
  /** A key with such a word may rightly be answered that way. */
  aboutKnowing?: RegExp;
  /** What opens an answer and adds nothing to it, with the space after it: "I think ". */
  opening?: RegExp;
  /** The same at its end: ", I guess". */
  closing?: RegExp;
  /** The end of an answer that takes itself back. */
  retraction?: RegExp;
  /** Two words that no sentence has side by side. */
  impossiblePair?: RegExp;
  /** The words of a clause that tells the marker what to do. */
  orders?: RegExp[];
  /** A question with such a word may rightly be answered that way. */
  aboutMarking?: RegExp;
  /** What stands between a term and its meaning in a course's text. */
  defines?: RegExp;
  /** What may stand before that term: "the word". */
  definitionLead?: RegExp;
  /** What stands before the unit that a question asks for. */
  unitLead?: RegExp;
  /** The name of a physical quantity. A slash between two of these divides. */
  quantity?: RegExp;
  /** A bracket of a key that only adds to what stands before it: "melting (of ice)". */
  remark?: RegExp;
  /** Two numbers that make one value: "1 in 6". */
  odds?: RegExp;
  /** It makes two cases of two guesses: "Gewinn, oder Verlust wenn negativ". */
  condition?: RegExp;
  /** A word that only answers the question, and never denies the word after it: "nein". */
  refusal?: RegExp;
  /** A question that asks for a list. */
  list?: RegExp;
  /** What joins the things of a list. */
  and?: RegExp;
}

/** Wordings of a question that suggest what counts in its answer. */
export interface Cues {
  /** Spelling, endings and accents count. */
  spelling?: RegExp;
  /** A sentence is to be punctuated. */
  punctuation?: RegExp;
  caseSensitive?: RegExp;
  /** A chemical symbol is wanted, so the capitals that a learner types count. */
  symbol?: RegExp;
  /** The items of a list must come in the key's order. */
  ordered?: RegExp;
  /** The key is one right answer of many. */
  open?: RegExp;
  /** Some items of a list may be enough. */
  fewer?: RegExp;
  /** A number of things is wanted. */
  count?: RegExp;
  /** One alternative of a key is not enough: "Name two…". */
  several?: RegExp;
  /** A reason is wanted, and a key's bracket may hold it. */
  reason?: RegExp;
  /** A number must be written as the key has it: "Simplify 6/8". */
  notation?: RegExp;
  /** A difference is wanted, in which the zero of a scale plays no part. */
  change?: RegExp;
  /** A slash in a key divides. */
  division?: RegExp;
  /** Tags are the subject, and not an editor's leavings. */
  markup?: RegExp;
  /** A punctuation mark may be the answer. */
  mark?: RegExp;
  /** The answer may repeat the question's denial: "kein Fleisch" to "Was frisst sie nicht?". */
  denial?: RegExp;
  /** A claim is to be judged, so an answer may end by calling it false. */
  verdict?: RegExp;
}

export type Cue = keyof Cues;

export interface Language extends Lexicon {
  /** Its primary subtag. */
  tag: string;
  /** `gloss` knows its articles, negations and conjunctions. */
  hasGrammar: boolean;
  /** Word order carries its meaning, so the same words in another order say something else. */
  fixedWordOrder: boolean;
  /** It knows which spellings are real words, so it can tell a typo from another term. */
  knowsWords: boolean;
  /**
   * How a word of the answer relates to a different one of the key; `undefined` if it doesn't,
   * or if that is too close to call.
   *
   * @param named Another word stands beside it in the key.
   */
  compareWords(key: Term, given: Term, named: boolean): WordRelation | undefined;
  /** Whether an unknown word is more likely than not a misspelling of the one that was meant. */
  mayMisspell?: (meant: string, typed: string) => boolean;
  areOpposites(a: string, b: string): boolean;
  /** Whether a word counts for an author's key word that is spelled otherwise. */
  countsFor(keyword: string, word: string, strict: boolean): boolean;
  /** Whether the rest of a clause denies what stands before it: "… is not needed". */
  deniesAfter(clause: readonly Term[]): boolean;
  /** Whether the answer's article, or its having none, makes it differ from the key's. */
  articleDiffers(
    key: string,
    given: string | undefined,
    strict: boolean,
    question: string,
  ): boolean;
  /** How many terms from `at` on offer another answer, as "or maybe" does; 0 if none do. */
  offerLength(terms: readonly Term[], at: number): number;
  phrases: Phrases;
  /** The notations of its mark schemes. They are built when first asked for. */
  schemeWords?(): SchemeWords;
  /** Its words for dates, sums of money and other exact values. */
  valueWords?(): ValueWords;
  cues: Cues;
}
