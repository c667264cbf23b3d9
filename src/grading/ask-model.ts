/** Puts one key and the answer to the model. */

import type { Range } from '../text/clean-text.js';
import { rangeOf, replaceRanges, type Term } from '../text/passage.js';
import type { Batch } from './batch.js';
import { besideQuote } from './beside-quote.js';
import { questionInContext, translateAnswer, type Course } from './context.js';
import type { Finding } from './finding.js';
import { findGuesses } from './guesses.js';
import { rewrite } from './make-grade.js';
import { compareTerms } from './rules/compare-terms.js';
import { nearWords } from './rules/near-words.js';
import { rootOf, type Key, type Task } from './task.js';
import { joinWindows, planWindows } from './windows.js';

/** Gives its finding once the batch has run. */
export type Pending = () => Finding;

const MAX_NUMBER_COMPARISONS = 2_000;
/** The chance of `contradictory` from which words beside a copy of the key count as a rival. */
const RIVAL_FROM = 0.25;

const likeliest = (findings: Finding[]): Finding =>
  findings.reduce((a, b) => (b.probabilities.correct > a.probabilities.correct ? b : a));

/** Reads two texts of any length. */
export function readPair(
  question: string,
  reference: string,
  answer: string,
  batch: Batch,
): Pending {
  const { parts, windows } = planWindows(reference, answer, batch.scorer);
  const cut = (text: string, { start, end }: Range) => text.slice(start, end).trim();
  const grid = parts.map((part) =>
    windows.map((window) =>
      batch.add({ question, reference: cut(reference, part), answer: cut(answer, window) }),
    ),
  );
  return () => joinWindows(grid.map((row) => row.map((result) => result())));
}

/** The answer with sure typos and equal numbers written as the key has them: the model can't count. */
function respell(key: Key, task: Task): string {
  const { terms } = key.passage;
  const typos = new Map(
    nearWords(terms, task)
      .filter(({ relation }) => relation === 'typo')
      .map(({ given, wanted }) => [given.lower, wanted.text]),
  );
  const numbers = terms.filter((term) => term.quantity);
  const given = task.answer.terms.filter((term) => term.quantity);
  const affordable = numbers.length * given.length <= MAX_NUMBER_COMPARISONS;
  const edits = task.answer.terms.flatMap((term) => {
    // "one" and "second" are as often no numbers.
    const comparable =
      affordable &&
      term.quantity &&
      !/^(one|first|second)$/.test(term.lower) &&
      !numbers.some((each) => each.lower === term.lower);
    const equal = comparable
      ? numbers.find((each) => compareTerms(each, term, task) === 'same-number')
      : undefined;
    const text = equal?.text ?? typos.get(term.lower);
    return text ? { start: term.start, end: term.end, text } : [];
  });
  return replaceRanges(task.answer.text, edits);
}

/**
 * Both texts bring numbers of their own, and none is the same. Most such answers are wrong, but
 * some work the value out in another way, so this only calls for a person.
 */
function hasOtherNumbers(key: Key, task: Task): boolean {
  const own = (terms: Term[]) =>
    terms.filter((term) => term.quantity?.spelled === false && !task.asked.has(rootOf(term)));
  const [wanted, given] = [own(key.passage.terms), own(task.answer.terms)];
  const count = wanted.length * given.length;
  const differ = (a: Term, b: Term) => compareTerms(a, b, task)?.startsWith('wrong-');
  return (
    count > 0 &&
    count <= MAX_NUMBER_COMPARISONS &&
    wanted.every((a) => given.every((b) => differ(a, b)))
  );
}

/** The best of the key's readings, against the answer as given and in the course's terms. */
export function askModel(key: Key, task: Task, course: Course, batch: Batch): Pending {
  const question = questionInContext(key, task, course);
  const read = (answer: string): Pending => {
    const all = key.readings.map((reference) => readPair(question, reference, answer, batch));
    return () => likeliest(all.map((pending) => pending()));
  };
  const plain = read(respell(key, task));
  const translation = translateAnswer(key, task, course);
  const translated = translation === undefined ? undefined : read(translation);
  const readParts = (find: typeof findGuesses) =>
    (task.criteria.length > 0 ? [] : find(key, task)).map((terms) => {
      const { start, end } = rangeOf(terms);
      return read(task.answer.text.slice(start, end));
    });
  const [guesses, asides] = [readParts(findGuesses), readParts(besideQuote)];

  return () => {
    const own = plain();
    const best = translated ? likeliest([own, translated()]) : own;
    const reasons = [...best.reasons];
    if (best !== own || question !== task.question.text) reasons.push('context');
    const rivals = asides
      .map((aside) => aside().probabilities)
      .filter((it) => it.contradictory >= RIVAL_FROM && it.correct < 0.5);
    const doubt = Math.min(
      ...guesses.map((guess) => guess().probabilities.correct),
      ...rivals.map((it) => (1 - it.contradictory) / 2),
    );
    if (doubt >= 0.5) {
      const suspect = best.probabilities.correct >= 0.5 && hasOtherNumbers(key, task);
      return suspect
        ? { ...best, reasons: [...reasons, 'other-numbers'], unsure: true }
        : { ...best, reasons };
    }
    const correct = Math.min(doubt, best.probabilities.correct);
    const probabilities = rewrite(best.probabilities, correct, 'contradictory', 1);
    return { probabilities, reasons: [...reasons, 'several-guesses'] };
  };
}
