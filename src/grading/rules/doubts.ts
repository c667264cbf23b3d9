/** Where a rule's finding may be wrong, so that the model decides instead. */

import { asksFor } from '../../languages/asks.js';
import { isContent } from '../../languages/word-classes.js';
import type { Passage } from '../../text/passage.js';
import { conflictsIn, matches, type Finding } from '../finding.js';
import type { Task } from '../read/task.js';

/** A call, or a name in camel case. */
const CODE = /\(\)|\b[a-z]{2,}[A-Z]/;

/**
 * What the terms don't show, and may change the meaning: a factorial, a dash that is a bullet or
 * a minus, bits for bytes, and the "A" of a note or a blood group.
 */
const SIGNS = [/(\d|\b[a-z])!|^- \d|[kKMG]b/, /\ba (major|minor|sharp|flat|(posi|nega)tive)/i];
const CLOCK = /\d(:\d\d| ?([ap]m|uhr))/i;

const firstDigits = (text: string): number => Number(/\d+/.exec(text));
const sortedNumbers = ({ terms }: Passage): string =>
  terms
    .flatMap((term) => (term.quantity ? term.lower : []))
    .sort()
    .join();

export function isDoubtful(finding: Finding, form: Passage, task: Task): boolean {
  const [question, key, answer] = [task.question.text, form.text, task.answer.text];
  const { language, expects } = task;
  const reason = finding.reasons[0]!;
  const signed = SIGNS.some((sign) => sign.test(key) !== sign.test(answer));
  if (matches(finding)) {
    return (
      signed ||
      (asksFor('wordForm', question, language) && key.toLowerCase() !== answer.toLowerCase()) ||
      ((expects.caseSensitive || CODE.test(key)) && !answer.includes(key))
    );
  }
  const otherClock =
    CLOCK.test(key + answer) && Math.abs(firstDigits(key) - firstDigits(answer)) === 12;
  // "3, 2" for the roots "2, 3"; not so for "(2, 3)" or "2 red and 3 blue".
  const reordered =
    sortedNumbers(form) === sortedNumbers(task.answer) &&
    form.terms.every((term) => term.quantity ?? !isContent(term)) &&
    key[0] !== '(' &&
    !asksFor('sequence', question, language);
  return (
    (reason === 'wrong-number' && (signed || otherClock || reordered)) ||
    ((reason === 'wrong-number' || conflictsIn(finding, 'term', 'direction')) &&
      expects.open &&
      !task.input.tolerance)
  );
}
