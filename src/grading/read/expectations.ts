/** What counts in an answer: as the author says, or else as the question's wording suggests. */

import { asksFor } from '../../languages/asks.js';
import type { Language } from '../../languages/language.js';
import type { GradeInput } from '../types.js';

export interface Expectations {
  /** Spelling and accents count. */
  spelling: boolean;
  caseSensitive: boolean;
  /** The items of a list must come in the key's order. */
  ordered: boolean;
  /** The key is one right answer of many. */
  open: boolean;
  /** A number must be written as the key has it: "Simplify 6/8". */
  notation: boolean;
  /** Tags in the keys and the answer are the subject, not an editor's leavings. */
  markup: boolean;
  /** A slash in a key divides. */
  division: boolean;
  /** One alternative of a key is not enough: "Name two…". */
  several: boolean;
  /** A key's bracket may hold the reason that is asked for. */
  reason: boolean;
}

const ABOUT_MARKUP = /\b(html|xml|markdown|markup)\b/i;

export function readExpectations(
  input: GradeInput,
  question: string,
  language: Language,
): Expectations {
  return {
    spelling: input.strict ?? asksFor('spelling', question, language),
    caseSensitive: asksFor('code', question, language),
    ordered: asksFor('order', question, language),
    open: asksFor('any', question, language),
    notation: asksFor('notation', question, language),
    markup: ABOUT_MARKUP.test(question),
    division: asksFor('division', question, language),
    several: !input.rubric && asksFor('several', question, language),
    reason: asksFor('reason', question, language),
  };
}
