/** What the checks of a question know of a language. It is no part of `Language`, as no grade needs it. */

import { GERMAN_AUTHOR_WORDS } from './de/author-words.js';
import { ENGLISH_AUTHOR_WORDS } from './en/author-words.js';

export interface AuthorWords {
  /** A whole key that stands in for an answer: "See the rubric". */
  placeholder: RegExp;
  /** A key that tells the marker what a learner should do: "Pupils should mention…". */
  direction: RegExp;
  /** A key that reports an answer, and does not give one: "Mentions…". */
  report: RegExp;
  /** A question that names its answer among others. */
  offers: RegExp;
  /** An answer that denies a term or a value, and one that denies a statement. */
  denyTerm(key: string): string;
  denyStatement(key: string): string;
}

export const AUTHOR_WORDS: Record<string, AuthorWords> = {
  en: ENGLISH_AUTHOR_WORDS,
  de: GERMAN_AUTHOR_WORDS,
};
