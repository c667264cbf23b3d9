/** Required and forbidden terms: whole words, in any inflection, with slips, unless denied. */

import { isNegated, withoutArticles } from '../../languages/grammar.js';
import { readPassage, type Term } from '../../text/passage.js';
import { compareQuantities } from '../../text/quantity.js';
import type { KeywordResult } from '../judgement.js';
import { isScheme, type Task } from '../read/task.js';
import type { Keyword } from '../types.js';

function isSameWord(keyword: Term, given: Term, { expects, language }: Task): boolean {
  if (keyword.lower === given.lower) return true;
  if (keyword.quantity && given.quantity) {
    return compareQuantities(keyword.quantity, given.quantity) === 'equal';
  }
  if (keyword.kind !== 'word' || given.kind !== 'word') return false;
  const [a, b] = expects.spelling ? [keyword.lower, given.lower] : [keyword.bare, given.bare];
  return a === b || language.countsFor(a, b, expects.spelling);
}

/** For each place where `terms` holds the key word, whether it is denied there. */
function occurrences(keyword: Keyword, all: readonly Term[], task: Task): boolean[] {
  const read = (terms: readonly Term[]) =>
    task.language.hasGrammar ? withoutArticles(terms) : terms;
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
        ? [task.language.hasGrammar && isNegated(terms, start, start + words.length, task.language)]
        : [],
    );
  });
}

export function checkKeywords(task: Task): KeywordResult {
  const { required = [], forbidden = [] } = task.input.keywords ?? {};
  const keys = [...task.references, ...task.criteria].filter(
    (key) => key.worth > 0 && !isScheme(key, task),
  );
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
