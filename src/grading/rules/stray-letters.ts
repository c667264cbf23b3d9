/** A lone letter, or a run along the keyboard, given for a key of words. */

import { isContent } from '../../languages/word-classes.js';
import { hasPhrase } from '../../languages/index.js';
import type { Term } from '../../text/passage.js';
import { readUnit } from '../../text/units.js';
import { gaming, type Finding } from '../finding.js';
import type { Form, Task } from '../read/task.js';
import { hasCue, isListed } from '../values/words.js';

const KEYBOARD_ROWS = 'qwertyuiop qwertzuiop asdfghjkl zxcvbnm yxcvbnm';
/** No word has a run of this many keys, though "liberty" has one of four. */
const KEYS_IN_A_ROW = 5;
/** A shorter run without a vowel may be an abbreviation, as "https" is. */
const UNSPEAKABLE = /^[^aeiouy]{6,}$|[^aeiouy]{8}|^(.)\1{3,}$|^(..)\2{2,}$/;

function isMash({ lower }: Term): boolean {
  if (!/^[a-z]{4,}$/.test(lower)) return false;
  const runs = Array.from({ length: lower.length - KEYS_IN_A_ROW + 1 }, (_, at) =>
    lower.slice(at, at + KEYS_IN_A_ROW),
  );
  return UNSPEAKABLE.test(lower) || runs.some((run) => KEYBOARD_ROWS.includes(run));
}

/** Whether a letter may stand for the key: "K" for potassium, "p" for momentum, or an option's. */
function maySymbolise(letter: Term, key: Form, task: Task): boolean {
  return (
    task.question.terms.some((term) => term.lower === letter.lower && term.lower !== 'a') ||
    /\(?\b[Bb][.):]/.test(task.question.text) ||
    hasCue('chemistry', task) ||
    readUnit(key.text, 0, task.language) !== undefined ||
    key.terms.some(
      (term) => hasPhrase('quantity', term.bare) || isListed('symbolised', term, task),
    ) ||
    key.terms.some((term) => term.bare[0]!.toUpperCase() === letter.text)
  );
}

export function findStrayLetters(key: Form, task: Task): Finding | undefined {
  const { terms } = task.answer;
  const words = key.terms.filter(isContent);
  const isWords = words.length > 0 && words.every((term) => /^[a-z]{2,}$/.test(term.bare));
  if (terms.length === 0 || !isWords || key.value?.exact || !task.language.hasGrammar)
    return undefined;
  if (terms.length > 1 || !/^[a-z]$/.test(terms[0]!.lower)) {
    // A key in capitals may be a sequence of bases, or a Roman numeral.
    const isSpeakable = words.every((term) => !isMash(term) && /\p{Ll}/u.test(term.text));
    return isSpeakable && terms.every(isMash) ? gaming('stray-letters') : undefined;
  }
  const letter = terms[0]!;
  if (words.every((term) => term.bare.length < 3) || maySymbolise(letter, key, task))
    return undefined;
  // A capital, or the key's first letter, may be a symbol that the question gives no sign of.
  const unsure = letter.text !== letter.lower || words.some((it) => it.bare[0] === letter.bare);
  return { ...gaming('stray-letters'), unsure };
}
