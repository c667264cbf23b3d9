/** Compares two statements of algebra. */

import { areEqual, evaluate, factorBetween, isNear, sharesZeros } from './evaluate.js';
import { isConstant, minus, namesIn, type Expression } from './expression.js';
import { haveOneForm, pairUp } from './form.js';
import type { Bound, Statement, Value } from './statement.js';

/**
 * - `same`: equal, and in one form.
 * - `rewritten`: equal, in another form.
 * - `unsolved`: it has the key's solution, but doesn't give it.
 * - `rounded`: equal but for rounding.
 * - `part`: some of the key's solutions or bounds, and no other.
 * - `more`: all of them, and others.
 */
export type Outcome = 'same' | 'rewritten' | 'unsolved' | 'rounded' | 'part' | 'more' | 'different';

/** 3.14 and 22/7 are within this share of π. */
const PI_ROUNDING = 0.001;

function hasPi(expression: Expression): boolean {
  if ('argument' in expression) return hasPi(expression.argument);
  if ('left' in expression) return hasPi(expression.left) || hasPi(expression.right);
  return expression.type === 'name' && expression.name === 'π';
}

function isRoundingOf(rough: Expression, exact: number): boolean {
  const digits = rough.type === 'negative' ? rough.argument : rough;
  if (digits.type !== 'number' || digits.decimals === 0) return false;
  return Math.abs(evaluate(rough) - exact) < 0.99 * 10 ** -digits.decimals;
}

function compareExpressions(
  key: Expression,
  given: Expression,
  tolerance = 0,
): Outcome | undefined {
  const equal = areEqual(key, given);
  if (equal === undefined) return undefined;
  const isPlain = (it: Expression): boolean =>
    it.type === 'number' ||
    (it.type === 'negative' && isPlain(it.argument)) ||
    (it.type === '/' && isPlain(it.left) && isPlain(it.right));
  if (equal)
    return (isPlain(key) && isPlain(given)) || haveOneForm(key, given) ? 'same' : 'rewritten';
  const [wanted, value] = [evaluate(key), evaluate(given)];
  if (tolerance > 0)
    return Math.abs(wanted - value) <= tolerance * (1 + 1e-9) ? 'same' : 'different';
  const rounded =
    isRoundingOf(given, wanted) ||
    isRoundingOf(key, value) ||
    (hasPi(key) !== hasPi(given) && Math.abs((factorBetween(key, given) ?? 0) - 1) < PI_ROUNDING);
  return rounded ? 'rounded' : 'different';
}

/** The worst of several outcomes. */
function together(outcomes: (Outcome | undefined)[]): Outcome | undefined {
  if (outcomes.includes('different')) return 'different';
  if (outcomes.includes(undefined)) return undefined;
  return (
    (['rounded', 'unsolved', 'rewritten'] as const).find((it) => outcomes.includes(it)) ?? 'same'
  );
}

/** Compares things whose order doesn't count. */
function compareSets<T>(
  key: T[],
  given: T[],
  compare: (a: T, b: T) => Outcome | undefined,
): Outcome | undefined {
  const grid = key.map((wanted) => given.map((each) => compare(wanted, each)));
  if (grid.flat().includes(undefined)) return undefined;
  const best = (row: (Outcome | undefined)[]) =>
    row.find((it) => it === 'same') ?? row.find((it) => it !== 'different');
  const met = grid.map(best);
  const wanted = given.every((_, at) => best(grid.map((row) => row[at])));
  if (!met.includes(undefined)) return wanted ? together(met) : 'more';
  return wanted ? 'part' : 'different';
}

function compareValues(key: Value[], given: Value[], tolerance?: number): Outcome | undefined {
  const names = [...new Set(key.map((value) => value.name))];
  // "5 and 4" for "x = 5, y = 4" names them in turn.
  const inTurn = names.length > 1 && given.every((value) => !value.name);
  const named = inTurn
    ? given.map((value, at) => ({ ...value, name: [...names].sort()[at] }))
    : given;
  return compareSets(key, named, (a, b) =>
    names.length > 1 && a.name !== b.name
      ? 'different'
      : compareExpressions(a.expression, b.expression, tolerance),
  );
}

/** What is zero where an equation holds. */
function differenceOf(statement: Statement): Expression | undefined {
  if (statement.type === 'equation') return minus(statement.left, statement.right);
  const [value, second] = statement.type === 'values' ? statement.values : [];
  return value?.name && !second
    ? minus({ type: 'name', name: value.name }, value.expression)
    : undefined;
}

function compareEquations(key: Statement, given: Statement): Outcome | undefined {
  const [wanted, found] = [differenceOf(key), differenceOf(given)];
  if (!wanted || !found)
    return given.type === 'values' && given.values.length > 1 ? undefined : 'different';
  if (key.type === 'equation' && given.type === 'equation') {
    const sides = (it: typeof key) => [it.left, it.right];
    if (pairUp(sides(key), sides(given), haveOneForm)) return 'same';
  }
  const both = [sharesZeros(wanted, found), sharesZeros(found, wanted)];
  const equal =
    factorBetween(wanted, found) !== undefined || (both.includes(true) && !both.includes(false));
  if (!equal)
    return both.includes(false) || new Set(namesIn(wanted)).size === 1 || key.type === given.type
      ? 'different'
      : undefined;
  return key.type === 'values' && isConstant(key.values[0]!.expression) ? 'unsolved' : 'rewritten';
}

function compareBounds(key: Bound, given: Bound): Outcome {
  const factor = factorBetween(minus(key.greater, key.less), minus(given.greater, given.less));
  if (key.sign !== given.sign || !factor || (factor < 0 && key.sign !== '≠')) return 'different';
  const isSolved = ({ less, greater }: Bound) =>
    (less.type === 'name' && isConstant(greater)) || (greater.type === 'name' && isConstant(less));
  if (isSolved(key)) return isSolved(given) ? 'same' : 'unsolved';
  return pairUp([key.less, key.greater], [given.less, given.greater], haveOneForm)
    ? 'same'
    : 'rewritten';
}

function compareParts(
  type: 'point' | 'ratio',
  key: Expression[],
  given: Expression[],
  tolerance?: number,
) {
  if (key.length !== given.length) return 'different';
  const outcome = together(key.map((part, at) => compareExpressions(part, given[at]!, tolerance)));
  if (type === 'point' || outcome !== 'different') return outcome;
  const factors = key.map((part, at) => factorBetween(part, given[at]!) ?? NaN);
  return factors.every((factor) => isNear(factor, factors[0]!)) ? 'rewritten' : 'different';
}

/** The coordinates in "x = 4, y = -2" or "4, -2". */
function partsOf(statement: Statement): Expression[] | undefined {
  if (statement.type === 'point') return statement.parts;
  if (statement.type !== 'values' || statement.values.length < 2) return undefined;
  const byName = [...statement.values].sort((a, b) => (a.name ?? '').localeCompare(b.name ?? ''));
  return byName.map((value) => value.expression);
}

/** `undefined` where they can't be compared. */
export function compareStatements(
  key: Statement,
  given: Statement,
  tolerance?: number,
): Outcome | undefined {
  if (key.type === 'bounds' || given.type === 'bounds') {
    if (key.type === 'bounds' && given.type === 'bounds')
      return compareSets(key.bounds, given.bounds, compareBounds);
    // "1, 2, 3" may be the whole numbers between the bounds.
    return given.type === 'values' && given.values.length > 1 ? undefined : 'different';
  }
  if (key.type === 'ratio' || given.type === 'ratio') {
    return key.type === 'ratio' && given.type === 'ratio'
      ? compareParts('ratio', key.parts, given.parts)
      : undefined;
  }
  if (key.type === 'point' || given.type === 'point') {
    const [wanted, found] = [partsOf(key), partsOf(given)];
    const roots = key.type === 'values' && new Set(key.values.map((it) => it.name)).size === 1;
    return wanted && found && !roots ? compareParts('point', wanted, found, tolerance) : undefined;
  }
  if (key.type === 'equation') return compareEquations(key, given);

  const [first, second] = key.values as [Value, Value?];
  if (given.type === 'equation') {
    // "(x + 1)(x + 2) = x² + 3x + 2" shows its working.
    if (areEqual(given.left, given.right))
      return compareValues(key.values, [{ expression: given.right }]);
    if (second) return 'different';
    return first.name ? compareEquations(key, given) : undefined;
  }
  const other = given.values[0]!.name;
  const rearranged = other && other !== first.name && namesIn(first.expression).includes(other);
  if (rearranged && !second) return first.name ? compareEquations(key, given) : undefined;
  return compareValues(key.values, given.values, tolerance);
}
