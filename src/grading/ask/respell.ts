import { isA } from '../../languages/word-classes.js';
import { replaceRanges } from '../../text/passage.js';
import type { Key, Task } from '../read/task.js';
import { compareTerms } from '../rules/compare-terms.js';
import { nearWords } from '../rules/near-words.js';

/** With more pairs of numbers than this, none is rewritten. */
const MAX_NUMBER_COMPARISONS = 2_000;

/** The answer with sure typos and equal numbers written as the key has them: the model can't count. */
export function respell(key: Key, task: Task): string {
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
