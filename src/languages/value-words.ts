/** The words with which a language writes and asks for exact values. */

import type { Rewrite } from '../text/rewrite.js';

/**
 * Each list turns words into the notation that a kind's reader knows, from top to bottom. Numbers
 * are in digits by then.
 */
export interface Notations {
  /** Into `@11` for November, `BC`, `AD`, `60s` and `19th century`. */
  date: Rewrite[];
  /** Into `3:45`, with `am`, `pm`, `h` (of the day) or `o'clock` (on the dial). */
  time: Rewrite[];
  /** Into `£`, `$`, `€`, `¥`, `₹`, `₣`, and `p` and `¢` for their hundredths. */
  money: Rewrite[];
  /** Into `6 … 8` and `7 ± 1`. */
  range: Rewrite[];
  /** Into operators, and `;` (and) or `∨` (or) between statements. */
  algebra: Rewrite[];
  /** Into `+` and `→`. */
  reaction: Rewrite[];
}

/** What a question shows of its answer, where the key alone could be of two kinds. */
export interface Cues {
  date: RegExp;
  /** It asks for no more of a date than the year. */
  year: RegExp;
  time: RegExp;
  /** It asks for a way to write a time. */
  clock: RegExp;
  money: RegExp;
  ratio: RegExp;
  /** It asks for both ends of a range. */
  range: RegExp;
  /** It asks for a form of an expression. */
  form: RegExp;
  chemistry: RegExp;
  states: RegExp;
  code: RegExp;
  person: RegExp;
  place: RegExp;
  /** It can't be answered with yes or no. */
  wh: RegExp;
  /** It asks for words to be contracted or written out. */
  contraction: RegExp;
}

/** Each pattern matches one whole word, in lower case and without accents. */
export interface WordLists {
  /** Beside a value, they leave it as it is: "about", "each". */
  filler: RegExp;
  /** After a value, they only say what it measures: "5 m long". */
  measuring: RegExp;
  /** Before a number, they make an estimate of it. */
  roughly: RegExp;
  /** Beside a value, they make another of it: "before", "twice". */
  shift: RegExp;
  /** Verbs that may turn a value round, or give it to another event: "lost", "began". */
  turning: RegExp;
  /** Names whose symbol is another letter than their first: "potassium". */
  symbolised: RegExp;
  /** They only count off the items of a list: "firstly", "followed". */
  counting: RegExp;
  /** In a list, they may turn the order round: "after". */
  reordering: RegExp;
  /** Before a name, they may be left out or put in: "Sir". */
  title: RegExp;
  /** They say what sort of place has the name, and may be left out or put in: "Mount". */
  designator: RegExp;
  /** The small words in a name: "van". */
  particle: RegExp;
  /** They make another person or place of a name: "Junior", "South". */
  qualifier: RegExp;
  /** With one of these, a name is no single person's: "Union". */
  group: RegExp;
}

export interface ValueWords {
  notations: Notations;
  cues: Cues;
  words: WordLists;
  /** The words that open an answer to a claim or a yes-or-no question. The first that fits counts. */
  truth: { pattern: RegExp; value: boolean; family: 'true' | 'yes' }[];
  /** What stands before the letter of a choice: "option". */
  option: RegExp;
  /** Given names, each with its short forms. */
  nicknames: string[];
  /** The words that a lower-case contraction may stand for: "it is" and "it has" for "it's". */
  expand(word: string): string[];
}

/** Rewrites each month's names, given from January on, as `@1` to `@12`. */
export function months(names: string): Rewrite {
  const groups = names.split(' ').map((name) => `(${name})`);
  const pattern = new RegExp(`(?<![a-z])(?:${groups.join('|')})(?![a-z])\\.?`, 'gi');
  return [pattern, (...found) => `@${found.findIndex(Boolean) + 1}`];
}

/** The time on the dial that is so many minutes from an hour. */
export function onDial(hour: string | number, minutes: number): string {
  const total = (Number(hour) * 60 + minutes + 1440) % 1440;
  return `${Math.floor(total / 60) || 12}:${String(total % 60).padStart(2, '0')} o'clock`;
}
