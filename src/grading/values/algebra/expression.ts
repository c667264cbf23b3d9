/** Parses tokens into a tree, by recursive descent. Nothing is ever run as code. */

import type { Token } from './tokens.js';

export type Expression =
  | { type: 'number'; value: number; decimals: number }
  | { type: 'name'; name: string }
  | { type: 'call'; name: string; argument: Expression }
  | { type: 'negative'; argument: Expression }
  | { type: '+' | '*' | '/' | '^'; left: Expression; right: Expression };

/** No school algebra nests deeper. */
const MAX_DEPTH = 24;
const CLOSING: Record<string, string> = { '(': ')', '[': ']', '{': '}', '|': '|' };

export const number = (value: number, decimals = 0): Expression => ({
  type: 'number',
  value,
  decimals,
});
export const negative = (argument: Expression): Expression => ({ type: 'negative', argument });
export const minus = (left: Expression, right: Expression): Expression => ({
  type: '+',
  left,
  right: negative(right),
});

function readNumber(text: string): Expression {
  const [whole, top, bottom] = text.split(/[ /]/).map(Number) as [number, number?, number?];
  if (bottom === undefined) return number(whole, text.split('.')[1]?.length);
  return { type: '/', left: number(whole * bottom + top!), right: number(bottom) };
}

/**
 * `undefined` if the tokens are no expression. "1/2x" is half of x and "b/2a" is b over 2a, as
 * people mean them.
 *
 * @param otherWay Reads those two the other way.
 */
export function parseExpression(
  tokens: readonly Token[],
  otherWay = false,
): Expression | undefined {
  let at = 0;
  let depth = 0;
  let inBars = false;
  let failed = false;

  const take = (...texts: string[]): string | undefined =>
    tokens[at]?.type === 'sign' && texts.includes(tokens[at]!.text)
      ? tokens[at++]!.text
      : undefined;
  function fail(): Expression {
    [failed, at] = [true, tokens.length];
    return number(NaN);
  }
  function nested(read: () => Expression): Expression {
    const result = ++depth > MAX_DEPTH ? fail() : read();
    depth--;
    return result;
  }
  function startsFactor(): boolean {
    const [before, token] = [tokens[at - 1], tokens[at]];
    if (token?.type === 'number') return before?.text === ')';
    return (
      token !== undefined &&
      (token.type !== 'sign' || /[([{]/.test(token.text) || (token.text === '|' && !inBars))
    );
  }

  function bracket(opening: string): Expression {
    if (opening === '|') inBars = true;
    const inner = nested(sum);
    if (opening === '|') inBars = false;
    if (!take(CLOSING[opening]!)) return fail();
    return opening === '|' ? { type: 'call', name: 'abs', argument: inner } : inner;
  }
  function call(name: string): Expression {
    const raised = take('^') && nested(atom);
    const opening = take('(', '[', '{');
    let argument = opening ? bracket(opening) : nested(power);
    // "sin 2x" takes the product, and "√2x" the number.
    while (!opening && !name.endsWith('rt') && tokens[at]?.type === 'name') {
      argument = { type: '*', left: argument, right: nested(power) };
    }
    const left: Expression = { type: 'call', name, argument };
    return raised ? { type: '^', left, right: raised } : left;
  }
  function atom(): Expression {
    const opening = take('(', '[', '{', '|');
    if (opening) return bracket(opening);
    const token = tokens[at++];
    if (token?.type === 'number') return readNumber(token.text);
    if (token?.type === 'name') return { type: 'name', name: token.text };
    return token?.type === 'function' ? call(token.text) : fail();
  }
  function power(): Expression {
    const left = atom();
    // Without a key for it, "x2" is how x² is typed.
    const bare = left.type === 'name' && tokens[at]?.type === 'number' && !tokens[at]!.spaced;
    if (bare && /^[2-9]$/.test(tokens[at]!.text)) return { type: '^', left, right: atom() };
    if (!take('^')) return left;
    let right = nested(signed);
    // Nobody means x times e² by "e^2x".
    const runsOn = left.type === 'name' && left.name === 'e' && tokens[at - 1]?.type === 'number';
    if (runsOn && tokens[at]?.type === 'name' && !tokens[at]!.spaced)
      right = { type: '*', left: right, right: atom() };
    return { type: '^', left, right };
  }
  function signed(): Expression {
    const sign = take('-', '+');
    if (!sign) return power();
    return sign === '-' ? negative(nested(signed)) : nested(signed);
  }
  function product(): Expression {
    let left = signed();
    for (let sign; (sign = take('*', '/', ':')) || startsFactor();) {
      const divides = sign === '/' || sign === ':';
      const isFraction = tokens[at - 2]?.type === 'number' && tokens[at]?.type === 'number';
      let right = signed();
      while (divides && isFraction === otherWay && startsFactor() && !tokens[at]!.spaced) {
        right = { type: '*', left: right, right: power() };
      }
      left = { type: divides ? '/' : '*', left, right };
    }
    return left;
  }
  function sum(): Expression {
    let left = product();
    for (let sign; (sign = take('+', '-'));) {
      left = sign === '+' ? { type: '+', left, right: product() } : minus(left, product());
    }
    return left;
  }

  const result = sum();
  return failed || at < tokens.length ? undefined : result;
}

/** Its variables: not π or e. */
export function namesIn(expression: Expression): string[] {
  if (expression.type === 'number') return [];
  if (expression.type === 'name') return /^[πe]$/.test(expression.name) ? [] : [expression.name];
  if ('argument' in expression) return namesIn(expression.argument);
  return [...namesIn(expression.left), ...namesIn(expression.right)];
}

export const isConstant = (expression: Expression): boolean => namesIn(expression).length === 0;
