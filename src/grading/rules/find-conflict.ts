/** Answers that are close to a key in their words and differ in their meaning. */

import { isContent, isFunctionWord, isNegation, withoutArticles } from '../../text/english.js';
import { hasGrammar, type Term } from '../../text/passage.js';
import { ruling, type Finding } from '../finding.js';
import { rootOf, type Task } from '../task.js';
import { compareTerms, quantityOf } from './compare-terms.js';
import { coreOf } from './match-words.js';

const AUXILIARY = /^(it|its|they|is|are|was|were|do|does|did|will|can|definitely|certainly)$/;
const DIRECTION = /^(than|into|before|after)$/;

const sameRoots = (a: readonly Term[], b: readonly Term[]): boolean =>
  a.length === b.length && a.every((term, at) => rootOf(term) === rootOf(b[at]!));

/** The key with a negation put in or taken out: "The lamp does not light". */
function isNegationOf(key: readonly Term[], answer: readonly Term[]): boolean {
  const read = (terms: readonly Term[]) => {
    const all = withoutArticles(terms);
    return {
      // An opening "No" answers the question; it denies nothing that follows.
      count: all.filter(
        (term, at) =>
          isNegation(term) &&
          !(at === 0 && term.bare === 'nein') &&
          !(at === 0 && term.gloss === 'no' && (all[1]?.pause || !all[1] || !isContent(all[1]))),
      ).length,
      tagged: all.some(
        (term, at) => isNegation(term) && term.bare !== 'not' && at > 0 && term.pause,
      ),
      rest: all.filter((term) => !isNegation(term) && !AUXILIARY.test(term.gloss)),
    };
  };
  const [a, b] = [read(key), read(answer)];
  return (
    a.count + b.count === 1 && !b.tagged && a.rest.some(isContent) && sameRoots(a.rest, b.rest)
  );
}

/** The key with two words changed over across a word of direction: "from cold to hot". */
function isSwapOf(key: Term[], answer: Term[]): boolean {
  if (key.length !== answer.length) return false;
  const places = key.flatMap((term, at) => (rootOf(term) === rootOf(answer[at]!) ? [] : at));
  if (places.length !== 2) return false;
  const [i, j] = places as [number, number];
  if (!sameRoots([key[i]!, key[j]!], [answer[j]!, answer[i]!])) return false;
  const between = key.slice(i + 1, j).map((term) => term.bare);
  const fromTo = key.slice(0, i).some((term) => term.bare === 'from') && between.includes('to');
  return (
    isContent(key[i]!) &&
    isContent(key[j]!) &&
    (fromTo || between.some((word) => DIRECTION.test(word)))
  );
}

/** For a key that is one number: the answer names only others, or hedges between several. */
function checkNumber(key: Term[], task: Task): Finding | undefined {
  const [number, ...rest] = key;
  if (
    number?.kind !== 'number' ||
    !rest.every((term) => term.kind === 'word' && task.asked.has(rootOf(term)))
  )
    return undefined;
  const { terms } = task.answer;
  // A calculation may come to the key's value.
  if (
    terms.some(
      (term) =>
        term.kind === 'symbol' || /^(x|times|plus|minus|twice|double|between)$/.test(term.bare),
    )
  )
    return undefined;

  if (terms.some(isNegation) || /\d (in|out of|to) \d|one (in|out of) /i.test(task.answer.text))
    return undefined;

  const numbers = terms.filter((term) => quantityOf(term, false));
  const offersChoice = terms.some((term) => term.gloss === 'or');
  const onlyNumbers = terms.every(
    (term) =>
      numbers.includes(term) ||
      isFunctionWord(term) ||
      /^(maybe|either|perhaps|possibly)$/.test(term.gloss) ||
      (term.german && /^(think|answer)$/.test(term.gloss)) ||
      task.asked.has(rootOf(term)),
  );
  // "1 von 6", "halb drei", "jeder zweite" and "Wurzel aus 9" each give another value.
  const combined = numbers.length > 1 && !offersChoice;
  if (task.style.german && (combined || !onlyNumbers)) return undefined;
  const relations = numbers.map((term) => compareTerms(number, term, task));
  const isWrong = (at: number) => /^wrong-/.test(relations[at] ?? '');
  const offered = numbers.filter((term, at) => isWrong(at) && !task.asked.has(rootOf(term)));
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
        (isContent(next) ? task.asked.has(rootOf(next)) : !term.quantity?.spelled)
      );
    };
    const unit = relations.every((relation) => relation === 'wrong-unit');
    return offered.every(stands)
      ? ruling('contradictory', unit ? 'wrong-unit' : 'wrong-number')
      : undefined;
  }
  const hedges = offersChoice || (terms.length === numbers.length && numbers.length > 2);
  return onlyNumbers && hedges ? ruling('contradictory', 'several-guesses') : undefined;
}

export function findConflict(key: readonly Term[], task: Task): Finding | undefined {
  if (!hasGrammar(task.style)) return undefined;
  const { german } = task.style;
  const { terms } = task.answer;
  // To "Was frisst die Kuh nicht?", "kein Fleisch" means "Fleisch".
  const echoed = german && task.question.terms.some(isNegation);
  if (!echoed && isNegationOf(key, terms)) return ruling('contradictory', 'negated');
  const core = coreOf(key, task);
  // German word order is too free for this.
  if (!german && isSwapOf(core, coreOf(terms, task))) return ruling('contradictory', 'swapped');
  return checkNumber(core, task);
}
