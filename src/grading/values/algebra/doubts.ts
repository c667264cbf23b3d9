/** Where algebra that is equal may yet be wrong, and algebra that is not may yet be right. */

import { variablesOf, type Statement } from './statement.js';
import type { Alphabet, Token } from './tokens.js';

export interface Algebra {
  statement: Statement;
  /** With "1/2x" read the other way. */
  otherWay?: Statement;
  tokens: Token[];
  alphabet: Alphabet;
}

const has = ({ tokens }: Algebra, pattern: RegExp): boolean =>
  tokens.some((token) => pattern.test(token.text));

/** "E = ma" for "F = ma" may name another quantity, or the same one by another letter. */
function hasOtherLabel(key: Statement, given: Statement): boolean {
  if (key.type !== 'values' || given.type !== 'values' || !key.values[0]!.name) return false;
  const known = variablesOf(key);
  return given.values.some(({ name }) => name && !known.has(name));
}

/** Where the language is not known, "x = 2,5" may be one number or two. */
function mayBeDecimal({ statement, tokens }: Algebra): boolean {
  const [whole, comma, decimals] = tokens.slice(-3);
  return (
    statement.type === 'values' &&
    statement.values.length === 2 &&
    comma?.text === ',' &&
    whole!.type === 'number' &&
    decimals?.type === 'number' &&
    !decimals.spaced
  );
}

export function mayBeWrong(key: Algebra, given: Algebra): boolean {
  // "x < 1 or x > 5" is not "x < 1 and x > 5". A comma may be either.
  const joinsOtherwise =
    key.statement.type === 'bounds' &&
    has(key, /∨/) !== has(given, /∨/) &&
    ![key, given].some((it) => has(it, /,/));
  return joinsOtherwise || hasOtherLabel(key.statement, given.statement);
}

export function mayBeRight(key: Algebra, given: Algebra): boolean {
  const count = ({ statement }: Algebra) =>
    statement.type === 'values' ? statement.values.length : 0;
  // The base of "log" is 10, e or 2, by the subject.
  const logarithms = has(key, /^(log|ln)$/) && has(given, /^(log|ln)$/);
  // "2, 2, 3" lists the factors of 2 × 2 × 3, and "n²" leaves out the O of O(n²).
  const listsFactors = count(key) === 1 && has(key, /\*/) && count(given) > 1;
  const isBound = ({ tokens }: Algebra) => /^o$/i.test(tokens[0]!.text) && tokens[1]?.text === '(';
  // "19:30:00" is a time.
  const hasSeconds = given.statement.type === 'ratio' && given.tokens.at(-1)!.text === '00';
  return (
    hasSeconds ||
    logarithms ||
    listsFactors ||
    isBound(key) !== isBound(given) ||
    [key, given].some(mayBeDecimal)
  );
}
