/**
 * Compares expressions by their values at a few fixed points. Floating point keeps that quick
 * whatever is typed: 9^9^9^9 is infinite, and so equals nothing.
 */

import { namesIn, type Expression } from './expression.js';

type Point = (name: string) => number;

const FUNCTIONS: Record<string, (value: number) => number> = {
  sin: Math.sin,
  cos: Math.cos,
  tan: Math.tan,
  arcsin: Math.asin,
  arccos: Math.acos,
  arctan: Math.atan,
  sqrt: Math.sqrt,
  cbrt: Math.cbrt,
  abs: Math.abs,
  exp: Math.exp,
  ln: Math.log,
  log: Math.log10,
};
/** The sizes of the points: small, negative and large ones tell |x| from x, and suit √(x − 20). */
const SCALES = [1, 0.4, -1, 2, 0.7, -3, 7, 40, 90, 300];
/** So many further points have variables of unlike sizes, which √(b² − 4ac) needs. */
const UNEVEN_POINTS = 8;
const LEAST_POINTS = 3;
const EPSILON = 1e-9;

/** A variable's value follows from its name, so that every expression sees the same. */
function pointAt(round: number): Point {
  return (name) => {
    const seed = [...name].reduce((sum, letter) => sum * 31 + letter.codePointAt(0)!, round) % 9973;
    const share = Math.abs(Math.sin(seed * 12.9898 + round) * 43_758.5453) % 1;
    return round < SCALES.length ? SCALES[round]! * (0.5 + share) : 100 ** (share - 0.5);
  };
}

export function evaluate(expression: Expression, point: Point = () => NaN): number {
  switch (expression.type) {
    case 'number':
      return expression.value;
    case 'name':
      return expression.name === 'π'
        ? Math.PI
        : expression.name === 'e'
          ? Math.E
          : point(expression.name);
    case 'call':
      return FUNCTIONS[expression.name]!(evaluate(expression.argument, point));
    case 'negative':
      return -evaluate(expression.argument, point);
  }
  const [left, right] = [evaluate(expression.left, point), evaluate(expression.right, point)];
  if (expression.type === '+') {
    // What cancels is nothing, whatever rounding leaves of it.
    return Math.abs(left + right) < 1e-13 * Math.abs(left) ? 0 : left + right;
  }
  return expression.type === '*'
    ? left * right
    : expression.type === '/'
      ? left / right
      : left ** right;
}

export function isNear(a: number, b: number): boolean {
  return Math.abs(a - b) <= EPSILON * Math.max(Math.abs(a), Math.abs(b));
}

/** The pairs of values where both are defined; `undefined` if that is too seldom. */
function sample(a: Expression, b: Expression): [number, number][] | undefined {
  const pairs = Array.from({ length: SCALES.length + UNEVEN_POINTS }, (_, round) => pointAt(round))
    .map((point): [number, number] => [evaluate(a, point), evaluate(b, point)])
    .filter((pair) => pair.every(Number.isFinite));
  return pairs.length >= LEAST_POINTS ? pairs : undefined;
}

/** `undefined` if they have no values to compare. */
export function areEqual(a: Expression, b: Expression): boolean | undefined {
  return sample(a, b)?.every(([left, right]) => isNear(left, right));
}

/** The number that `a` is always multiplied by to give `b`, if there is one but 0. */
export function factorBetween(a: Expression, b: Expression): number | undefined {
  const factors = sample(a, b)?.map(([left, right]) => right / left) ?? [];
  const [first] = factors;
  return first && factors.every((factor) => isNear(factor, first)) ? first : undefined;
}

/**
 * Whether `b` is zero wherever `a` is. Such points are found by solving for a variable in which
 * `a` is linear; `undefined` if it has none.
 */
export function sharesZeros(a: Expression, b: Expression): boolean | undefined {
  for (const name of new Set(namesIn(a))) {
    const results = SCALES.flatMap((scale, round) => {
      if (scale < 0 || scale > 10) return [];
      const at = (expression: Expression, value: number) =>
        evaluate(expression, (each) => (each === name ? value : pointAt(round)(each)));
      const slope = at(a, 2) - at(a, 1);
      const root = 1 - at(a, 1) / slope;
      const isZero = (it: Expression) =>
        Math.abs(at(it, root)) < 1e-6 * Math.abs(at(it, root * 1.5 + 0.1));
      return isZero(a) && Number.isFinite(at(b, root)) ? isZero(b) : [];
    });
    if (results.length >= LEAST_POINTS) return results.every(Boolean);
  }
  return undefined;
}
