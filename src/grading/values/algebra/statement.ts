/** Reads a stretch of tokens as what it states: values, an equation, bounds, a point or a ratio. */

import { isConstant, namesIn, parseExpression, type Expression } from './expression.js';
import type { Token } from './tokens.js';

/** "2x + 1", or "y = 2x + 1" with its name. */
export interface Value {
  name?: string;
  expression: Expression;
}

export interface Bound {
  less: Expression;
  greater: Expression;
  sign: '<' | '≤' | '≠';
}

export type Statement =
  | { type: 'values'; values: Value[] }
  | { type: 'equation'; left: Expression; right: Expression }
  | { type: 'bounds'; bounds: Bound[] }
  | { type: 'point'; parts: Expression[] }
  | { type: 'ratio'; parts: Expression[] };

export interface Reading {
  /** The variable that "> 4" and "[2, 5)" leave out. */
  subject?: string;
  /** Brackets around two numbers are an interval, and no point. */
  intervals?: boolean;
  /** A colon divides, and makes no ratio. */
  divides?: boolean;
  otherWay?: boolean;
}

const RELATION = /^[=<>≤≥≠]$/;
const MAX_CLAUSES = 8;

/** Splits at the signs outside any brackets, and gives those signs too. */
function splitAt(
  tokens: readonly Token[],
  separator: RegExp,
): { parts: Token[][]; signs: string[] } {
  const [parts, signs]: [Token[][], string[]] = [[[]], []];
  let depth = 0;
  for (const token of tokens) {
    depth += Number(/^[([{]$/.test(token.text)) - Number(/^[)\]}]$/.test(token.text));
    if (depth === 0 && token.type === 'sign' && separator.test(token.text)) {
      parts.push([]);
      signs.push(token.text);
    } else parts.at(-1)!.push(token);
  }
  return { parts, signs };
}

/** Its statements. "x=4 y=-2" is two, and so is "x = ±3". */
function clausesOf(tokens: readonly Token[]): Token[][] {
  const apart = tokens.flatMap((token, at) => {
    const ended = tokens[at - 1]?.type === 'number' || tokens[at - 1]?.text === ')';
    const begins = token.type === 'name' && token.spaced && tokens[at + 1]?.text === '=';
    const follows = ended && begins && tokens.slice(0, at).some((it) => it.text === '=');
    return follows ? [{ ...token, type: 'sign' as const, text: ';' }, token] : token;
  });
  return splitAt(apart, /[,;∨]/)
    .parts.filter((clause) => clause.length > 0)
    .flatMap((clause) =>
      clause.some((token) => token.text === '±')
        ? ['+', '-'].map((text) => clause.map((it) => (it.text === '±' ? { ...it, text } : it)))
        : [clause],
    );
}

function parseAll(parts: Token[][], { otherWay }: Reading): Expression[] | undefined {
  const all = parts.map((part) => parseExpression(part, otherWay));
  return all.includes(undefined) ? undefined : (all as Expression[]);
}

/** "(4, -2)", "(4|-2)" or "[2, ∞)". */
function readBracketed(tokens: Token[], reading: Reading): Statement | undefined {
  const [opening, closing] = [tokens[0]!.text, tokens.at(-1)!.text];
  if (!/^[([\]]$/.test(opening) || !/^[)[\]]$/.test(closing)) return undefined;
  const { parts } = splitAt(tokens.slice(1, -1), /[,;|]/);
  if (parts.length < 2) return undefined;
  const endless = parts.map((part) => part.at(-1)?.text === '∞');
  const isInterval =
    reading.intervals || endless.includes(true) || !/\(\)|\[\]/.test(opening + closing);
  const ends = parseAll(
    parts.filter((_, at) => !endless[at]),
    reading,
  );
  if (!ends || (isInterval && parts.length > 2)) return undefined;
  if (!isInterval) return { type: 'point', parts: ends };
  const name: Expression = { type: 'name', name: reading.subject ?? 'x' };
  const bounds: Bound[] = [
    { less: ends[0]!, greater: name, sign: opening === '[' ? '≤' : '<' },
    { less: name, greater: ends.at(-1)!, sign: closing === ']' ? '≤' : '<' },
  ];
  return { type: 'bounds', bounds: bounds.filter((_, at) => !endless[at]) };
}

function readClause(tokens: Token[], reading: Reading): Statement | undefined {
  const { parts, signs } = splitAt(tokens, RELATION);
  const last = parts.at(-1)!;
  if (last.length === 0) return undefined;
  if (signs.every((sign) => sign === '=')) {
    const bracketed = readBracketed(last, reading);
    if (bracketed) return bracketed;
    const shares = splitAt(last, /:/).parts;
    if (shares.length > 1 && !reading.divides) {
      const ratio = parseAll(shares, reading);
      return ratio && { type: 'ratio', parts: ratio };
    }
  } else if (parts[0]!.length === 0 && reading.subject) {
    parts[0] = [{ ...last[0]!, type: 'name', text: reading.subject }];
  }
  const sides = parseAll(parts, reading);
  if (!sides) return undefined;
  const [left, right] = [sides[0]!, sides.at(-1)!];
  if (signs.length === 0) return { type: 'values', values: [{ expression: left }] };
  if (!signs.includes('=')) {
    const bounds = signs.map((sign, at): Bound => {
      const [less, greater] = /[>≥]/.test(sign)
        ? [sides[at + 1]!, sides[at]!]
        : [sides[at]!, sides[at + 1]!];
      return { less, greater, sign: sign === '≠' ? sign : /[<>]/.test(sign) ? '<' : '≤' };
    });
    return { type: 'bounds', bounds };
  }
  if (signs.some((sign) => sign !== '=')) return undefined;
  // The middle of "x = 14/4 = 3.5" is working.
  for (const [name, expression] of [
    [left, right],
    [right, left],
  ] as const) {
    if (name.type === 'name' && !namesIn(expression).includes(name.name)) {
      return { type: 'values', values: [{ name: name.name, expression }] };
    }
  }
  if (isConstant(left) && isConstant(right))
    return { type: 'values', values: [{ expression: right }] };
  return { type: 'equation', left, right };
}

const isSolved = (statement: Statement): boolean =>
  statement.type === 'bounds'
    ? statement.bounds.every((it) => it.less.type === 'name' || it.greater.type === 'name')
    : statement.type !== 'equation';

/** `undefined` if the tokens state nothing that can be read. */
export function readStatement(tokens: Token[], reading: Reading = {}): Statement | undefined {
  const clauses = clausesOf(tokens);
  if (clauses.length > MAX_CLAUSES) return undefined;
  const read = clauses.map((clause) => readClause(clause, reading));
  if (read.includes(undefined)) return undefined;
  const all = read as Statement[];
  // The lines before a solution are working.
  const result = isSolved(all.at(-1)!)
    ? all.slice(all.findLastIndex((it) => !isSolved(it)) + 1)
    : all;
  if (result.length === 1) return result[0];
  if (result.every((it) => it.type === 'bounds')) {
    return { type: 'bounds', bounds: result.flatMap((it) => it.bounds) };
  }
  if (!result.every((it) => it.type === 'values')) return undefined;
  const values = result.flatMap((it) => it.values);
  // "x = 2 or 3".
  for (const [at, value] of values.entries()) value.name ??= values[at - 1]?.name;
  return { type: 'values', values };
}

export function expressionsOf(statement: Statement): Expression[] {
  switch (statement.type) {
    case 'values':
      return statement.values.flatMap(({ name, expression }) =>
        name ? [{ type: 'name', name }, expression] : expression,
      );
    case 'equation':
      return [statement.left, statement.right];
    case 'bounds':
      return statement.bounds.flatMap(({ less, greater }) => [less, greater]);
    default:
      return statement.parts;
  }
}

export const variablesOf = (statement: Statement): Set<string> =>
  new Set(expressionsOf(statement).flatMap(namesIn));
