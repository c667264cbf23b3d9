import { hasPhrase } from '../../languages/index.js';
import { isA, isContent, isFunctionWord, isNegation } from '../../languages/word-classes.js';
import type { Passage, Term } from '../../text/passage.js';
import { conflict, type Finding } from '../finding.js';
import type { Task } from '../read/task.js';
import { compareTerms, isOtherValue, quantityOf } from './compare-terms.js';
import { coreOf } from './match-words.js';

/** For a key that is one number: the answer names only others, or hedges between several. */
export function findWrongNumber(form: Passage, task: Task): Finding | undefined {
  const { language } = task;
  if (!language.hasGrammar) return undefined;
  const [number, ...rest] = coreOf(form.terms, task);
  if (
    number?.kind !== 'number' ||
    !rest.every((term) => term.kind === 'word' && task.asked.has(term.root))
  )
    return undefined;
  const { terms } = task.answer;
  // A calculation may come to the key's value.
  if (terms.some((term) => term.kind === 'symbol' || isA('arithmetic', term))) return undefined;

  if (terms.some(isNegation) || hasPhrase('odds', task.answer.text)) return undefined;

  const numbers = terms.filter((term) => quantityOf(term, false));
  const offersChoice = terms.some((term) => term.gloss === 'or');
  const onlyNumbers = terms.every(
    (term) =>
      numbers.includes(term) ||
      isFunctionWord(term) ||
      isA('hedge', term) ||
      (!language.fixedWordOrder && isA('idle', term)) ||
      task.asked.has(term.root),
  );
  // "1 von 6", "halb drei", "jeder zweite" and "Wurzel aus 9" each give another value.
  const combined = numbers.length > 1 && !offersChoice;
  if (!language.fixedWordOrder && (combined || !onlyNumbers)) return undefined;
  const relations = numbers.map((term) => compareTerms(number, term, task));
  const isWrong = (at: number) => isOtherValue(relations[at]);
  const offered = numbers.filter((term, at) => isWrong(at) && !task.asked.has(term.root));
  if (offered.length === 0) return undefined;

  if (numbers.every((_, at) => isWrong(at))) {
    // "3 pairs" and "one of them" name no rival number.
    const stands = (term: Term): boolean => {
      const next = terms[terms.indexOf(term) + 1];
      // The sentence may imply another unit: "age 3" for "36 months".
      if (number.quantity!.unit && !term.quantity?.unit && terms.length > 4) return false;
      if (!next || next.pause)
        return !term.quantity?.spelled || terms.length <= 4 || term.quantity.value > 2;
      return (
        next.gloss === 'or' ||
        (isContent(next) ? task.asked.has(next.root) : !term.quantity?.spelled)
      );
    };
    const unit = relations.every((relation) => relation === 'wrong-unit');
    return offered.every(stands) ? conflict(unit ? 'wrong-unit' : 'wrong-number') : undefined;
  }
  const hedges = offersChoice || (terms.length === numbers.length && numbers.length > 2);
  return onlyNumbers && hedges ? conflict('several-guesses') : undefined;
}
