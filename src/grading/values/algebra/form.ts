/** Whether two equal expressions have one form: the same terms and factors, in any order. */

import { areEqual, evaluate, factorBetween } from './evaluate.js';
import { isConstant, negative, type Expression } from './expression.js';

/** A bracket or a number to a higher power is one factor, and is not multiplied out. */
const MAX_REPEATS = 12;

function termsOf(expression: Expression): Expression[] {
  if (expression.type === '+') return [...termsOf(expression.left), ...termsOf(expression.right)];
  const isNegated = expression.type === 'negative' && expression.argument.type !== '+';
  return isNegated ? termsOf(expression.argument).map(negative) : [expression];
}

function factorsOf(expression: Expression): Expression[] {
  if (expression.type === 'negative') return factorsOf(expression.argument);
  if (expression.type === '*' || expression.type === '/') {
    return [...factorsOf(expression.left), ...factorsOf(expression.right)];
  }
  if (expression.type !== '^' || !isConstant(expression.right)) return [expression];
  const { left } = expression;
  if (left.type === 'name') return [left];
  const times = Math.abs(evaluate(expression.right));
  const repeats =
    (left.type === 'number' || left.type === '+') &&
    Number.isInteger(times) &&
    times <= MAX_REPEATS;
  return repeats ? Array<Expression>(times).fill(left) : [expression];
}

/** Whether each of one list has a partner of its own in the other. */
export function pairUp<T>(a: readonly T[], b: readonly T[], fit: (a: T, b: T) => unknown): boolean {
  const free = [...b];
  const paired = a.every((one) => {
    const at = free.findIndex((other) => fit(one, other));
    return at >= 0 && free.splice(at, 1);
  });
  return paired && free.length === 0;
}

const divisor = (a: number, b: number): number => (b ? divisor(b, a % b) : a);

function sameFactors(key: Expression, given: Expression): boolean {
  const [wanted, found] = [key, given].map((term) => {
    const factors = factorsOf(term);
    return {
      numbers: factors.flatMap((it) => (it.type === 'number' && it.value !== 1 ? it.value : [])),
      names: factors.filter((it) => it.type === 'name').length,
      others: factors.filter((it) => it.type !== 'number' && it.type !== 'name'),
    };
  });
  const [top = 1, bottom = 1, ...more] = found!.numbers;
  // 0.75x and 3x/4 are both done with; 6x/8 and 2 × 3x are not.
  const isFraction = given.type !== '*' || wanted!.numbers.every((it) => !Number.isInteger(it));
  const reduced = more.length === 0 && (bottom === 1 || (isFraction && divisor(top, bottom) === 1));
  const isProduct =
    isConstant(key) && wanted!.others.length + wanted!.names === 0 && key.type !== '/';
  return (
    (pairUp(wanted!.numbers, found!.numbers, (a, b) => a === b) || (reduced && !isProduct)) &&
    found!.names <= wanted!.names &&
    pairUp(wanted!.others, found!.others, (a, b) => {
      const sizes = termsOf(a).length === termsOf(b).length;
      return sizes && Math.abs(Math.abs(factorBetween(a, b) ?? 0) - 1) < 1e-9;
    })
  );
}

export function haveOneForm(key: Expression, given: Expression): boolean {
  return pairUp(termsOf(key), termsOf(given), (a, b) => areEqual(a, b) && sameFactors(a, b));
}
