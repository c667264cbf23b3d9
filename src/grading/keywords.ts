/** Required and forbidden terms: whole words, in any inflection, with slips, unless denied. */

import { compareWords } from '../text/compare-words.js';
import { isNegated, stem, withoutArticles } from '../text/english.js';
import { germanStem, isInflection } from '../text/german.js';
import { hasGrammar, readPassage, type Term } from '../text/passage.js';
import { compareQuantities } from '../text/quantity.js';
import { expectedCredit, rewrite, type Verdict } from './make-grade.js';
import type { Task } from './task.js';
import type { Keyword } from './types.js';

/** "evaporates" counts for "evaporation". */
const NOUN_OF_VERB = /(?<=.{3}[ts])ion$/;
/** "verdunstet" counts for "Verdunstung". */
const GERMAN_VERB = /(?<=.{6})(ung|e?t)$/;
/** In other languages, an inflection may change this many last letters of a long word. */
const FOREIGN_ENDING = 2;

function isSameWord(keyword: Term, given: Term, { strict, style }: Task): boolean {
  if (keyword.lower === given.lower) return true;
  if (keyword.quantity && given.quantity) {
    return compareQuantities(keyword.quantity, given.quantity) === 'equal';
  }
  if (keyword.kind !== 'word' || given.kind !== 'word') return false;
  const [a, b] = strict ? [keyword.lower, given.lower] : [keyword.bare, given.bare];
  if (a === b) return true;
  if (style.german && !strict) {
    // "Kräfte" is the plural of "Kraft".
    const [wanted, ...forms] = [a, b, b.replace(/([aou])e(?=u?[^aeiou]+e[nr]*$)/, '$1')].map(
      germanStem,
    );
    const verb = (root: string) => root.replace(GERMAN_VERB, '');
    const fits = (root: string) =>
      [root, verb(root)].some((it) => it === wanted || it === verb(wanted!));
    return forms.some(fits) || isInflection(a, b);
  }
  if (!style.english) {
    const [short, long] = a.length < b.length ? [a, b] : [b, a];
    return (
      !strict &&
      short.length >= 5 &&
      long.startsWith(short) &&
      long.length - short.length <= FOREIGN_ENDING
    );
  }
  if (a[0] === b[0]) {
    // "plan" and "plane" share a stem, but neither is inflected.
    const lastE = `${a}e` === b || a === `${b}e`;
    const [x, y] = [stem(a), stem(b)];
    if (!lastE && x.replace(NOUN_OF_VERB, '') === y.replace(NOUN_OF_VERB, '')) return true;
  }
  const relation = compareWords(a, b);
  return relation === 'variant' || relation === 'inflection' || (relation === 'typo' && !strict);
}

/** For each place where `terms` holds the key word, whether it is denied there. */
function occurrences(keyword: Keyword, all: readonly Term[], task: Task): boolean[] {
  const read = (terms: readonly Term[]) =>
    hasGrammar(task.style) ? withoutArticles(terms) : terms;
  const terms = read(all);
  return [keyword].flat().flatMap((synonym) => {
    const phrase = readPassage(synonym, task.style);
    const words = read(phrase.terms);
    if (words.length === 0) return task.answer.text.includes(phrase.text) ? [false] : [];
    const known = new Map<string, boolean>();
    const fits = (word: Term, at: number, term: Term | undefined): boolean => {
      if (!term || (at > 0 && term.pause && !word.pause)) return false;
      const id = `${at} ${term.text}`;
      return known.get(id) ?? known.set(id, isSameWord(word, term, task)).get(id)!;
    };
    return terms.flatMap((_, start) =>
      words.every((word, at) => fits(word, at, terms[start + at]))
        ? [hasGrammar(task.style) && isNegated(terms, start, start + words.length)]
        : [],
    );
  });
}

export interface KeywordResult {
  forbidden: boolean;
  /** The share of the required key words that the answer holds. */
  found: number;
}

export function checkKeywords(task: Task): KeywordResult {
  const { required = [], forbidden = [] } = task.input.keywords ?? {};
  const keys = [...task.references, ...task.criteria].filter((key) => key.worth > 0);
  const holds = (keyword: Keyword): boolean => {
    const denials = occurrences(keyword, task.answer.terms, task);
    if (denials.length === 0 || denials.includes(false)) return denials.length > 0;
    // Where the author writes "no chlorophyll", so may the learner.
    return keys.some((key) => occurrences(keyword, key.passage.terms, task).includes(true));
  };
  return {
    forbidden: forbidden.some((each) => occurrences(each, task.answer.terms, task).includes(false)),
    found: required.length > 0 ? required.filter(holds).length / required.length : 1,
  };
}

/** Key words only ever lower a verdict: holding them earns nothing. */
export function applyKeywords(verdict: Verdict, { forbidden, found }: KeywordResult): Verdict {
  const { probabilities: base, reasons } = verdict;
  // Praise for a matched reference no longer fits.
  const feedback = base.correct >= 0.5 && !verdict.criteria ? [] : verdict.feedback;
  if (forbidden) {
    const probabilities = rewrite(base, 0, 'contradictory', 1);
    return {
      ...verdict,
      probabilities,
      feedback,
      reasons: [...reasons, 'forbidden-keyword'],
      unsure: false,
    };
  }
  if (found === 1) return verdict;
  // The meaning earns half of the credit, and the key words the rest.
  const ceiling = (1 + found) / 2;
  const probabilities = rewrite(base, 0, 'partial', base.correct >= 0.5 ? base.correct : 0);
  const credit =
    base.correct >= 0.5 ? ceiling : Math.min(verdict.credit ?? expectedCredit(base), ceiling);
  return { ...verdict, probabilities, feedback, credit, reasons: [...reasons, 'missing-keyword'] };
}
