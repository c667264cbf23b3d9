/** Puts one key and the answer to the model. */

import { rangeOf, type Term } from '../../text/passage.js';
import type { ModelFinding } from '../finding.js';
import { rewrite } from '../probabilities.js';
import { translateAnswer } from '../read/course.js';
import type { Key, Task } from '../read/task.js';
import { compareTerms, isOtherValue } from '../rules/compare-terms.js';
import type { Batch } from './batch.js';
import { besideQuote } from './beside-quote.js';
import { DOUBTED } from './doubted.js';
import { findGuesses } from './guesses.js';
import { doubtJumble } from './jumble.js';
import { questionInContext } from './question-in-context.js';
import { readPair, type Pending } from './read-pair.js';
import { respell } from './respell.js';
import { doubtUnlikeTerm } from './unlike-term.js';

const MAX_NUMBER_COMPARISONS = 2_000;
/** The chance of `contradictory` from which words beside a copy of the key count as a rival. */
const RIVAL_FROM = { refused: 0.08, passed: 0.2 };

const likeliest = (findings: ModelFinding[]): ModelFinding =>
  findings.reduce((a, b) => (b.probabilities.correct > a.probabilities.correct ? b : a));

/**
 * Both texts bring numbers of their own, and none is the same. Most such answers are wrong, but
 * some work the value out in another way, so this only calls for a person.
 */
function hasOtherNumbers(key: Key, task: Task): boolean {
  const own = (terms: Term[]) =>
    terms.filter((term) => term.quantity?.spelled === false && !task.asked.has(term.root));
  const [wanted, given] = [own(key.passage.terms), own(task.answer.terms)];
  const count = wanted.length * given.length;
  const differ = (a: Term, b: Term) => isOtherValue(compareTerms(a, b, task));
  return (
    count > 0 &&
    count <= MAX_NUMBER_COMPARISONS &&
    wanted.every((a) => given.every((b) => differ(a, b)))
  );
}

/** The best of the key's readings, against the answer as given and in the course's terms. */
export function askModel(key: Key, task: Task, batch: Batch): Pending {
  const question = questionInContext(key, task);
  const read = (answer: string): Pending => {
    const all = key.readings.map((reference) => readPair(question, reference, answer, batch));
    return () => likeliest(all.map((pending) => pending()));
  };
  const plain = read(respell(key, task, batch.scorer));
  const translation = translateAnswer(key, task);
  const translated = translation === undefined ? undefined : read(translation);
  const readParts = (find: typeof findGuesses) =>
    (task.criteria.length > 0 ? [] : find(key, task)).map((terms) => {
      const { start, end } = rangeOf(terms);
      return read(task.answer.text.slice(start, end));
    });
  const [guesses, asides] = [readParts(findGuesses), readParts(besideQuote)];

  return () => {
    const own = doubtJumble(doubtUnlikeTerm(plain(), key, task), key, task);
    const best = translated ? likeliest([own, translated()]) : own;
    const reasons = [...best.reasons];
    if (best !== own || question !== task.question.text) reasons.push('context');
    const rivals = asides
      .map((aside) => aside().probabilities)
      .filter((it) => it.contradictory >= RIVAL_FROM[it.correct < 0.5 ? 'refused' : 'passed']);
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
    // Markers often pass a right answer with others beside it.
    const correct = Math.min(Math.max(doubt, DOUBTED), best.probabilities.correct);
    return {
      kind: 'model',
      probabilities: rewrite(best.probabilities, correct, 'contradictory', 1),
      reasons: [...reasons, 'several-guesses'],
      unsure: best.probabilities.correct >= 0.5,
    };
  };
}
