import { isA } from '../../languages/word-classes.js';
import { replaceRanges, type Term } from '../../text/passage.js';
import { isTerm, type Key, type Task } from '../read/task.js';
import { compareTerms } from '../rules/compare-terms.js';
import { nearWords } from '../rules/near-words.js';
import type { Scorer } from '../scorer.js';
import { pastedQuestion } from './beside-quote.js';

/** With more pairs of numbers than this, none is rewritten. */
const MAX_NUMBER_COMPARISONS = 2_000;
/** With more pairs of words than this, only sure typos are mended. */
const MAX_WORD_COMPARISONS = 20_000;

type Respelling = [typed: string, meant: string];

const distinctWords = (terms: readonly Term[]): Map<string, Term> =>
  new Map(terms.filter((term) => term.kind === 'word').map((term) => [term.lower, term]));

/**
 * Words that the model does not know, and that sound like one of the author's. A rare term may
 * sound like its sibling, "nephron" like "neuron", so a key that is a term attracts none.
 */
function likelyTypos(key: Key, task: Task, scorer: Pick<Scorer, 'length'>): Respelling[] {
  const { mayMisspell } = task.language;
  if (!mayMisspell || task.expects.spelling) return [];
  const ofKey = distinctWords(key.passage.terms);
  const asked = [...distinctWords(task.question.terms).values()];
  const authored = isTerm(key.passage.terms) ? asked : [...ofKey.values(), ...asked];
  const unknown = [...distinctWords(task.answer.terms).values()].filter(
    ({ lower }) => !ofKey.has(lower) && scorer.length(lower) > 1,
  );
  if (unknown.length * authored.length > MAX_WORD_COMPARISONS) return [];
  return unknown.flatMap((given): Respelling[] => {
    if (asked.some((term) => term.lower === given.lower)) return [];
    const meant = authored.find((term) => mayMisspell(term.bare, given.bare));
    return meant ? [[given.lower, meant.text]] : [];
  });
}

/**
 * The answer with misspelt words and equal numbers written as the author has them: word pieces
 * hide a misspelling from the model, and it can't count. A pasted question is left out.
 */
export function respell(key: Key, task: Task, scorer: Pick<Scorer, 'length'>): string {
  const { terms } = key.passage;
  const sureTypos = nearWords(terms, task)
    .filter(({ relation }) => relation === 'typo')
    .map(({ given, wanted }): Respelling => [given.lower, wanted.text]);
  const typos = new Map([...likelyTypos(key, task, scorer), ...sureTypos]);
  const numbers = terms.filter((term) => term.quantity);
  const given = task.answer.terms.filter((term) => term.quantity);
  const affordable = numbers.length * given.length <= MAX_NUMBER_COMPARISONS;
  const pasted = pastedQuestion(key, task);
  const edits = task.answer.terms.flatMap((term) => {
    if (pasted && term.start >= pasted.start && term.end <= pasted.end)
      return term.start === pasted.start ? { ...pasted, text: '' } : [];
    const comparable =
      affordable &&
      term.quantity &&
      !isA('looseNumber', term) &&
      !numbers.some((each) => each.lower === term.lower);
    const equal = comparable
      ? numbers.find((each) => compareTerms(each, term, task) === 'same-number')
      : undefined;
    const text = equal?.text ?? typos.get(term.lower);
    return text ? { start: term.start, end: term.end, text } : [];
  });
  return replaceRanges(task.answer.text, edits);
}
