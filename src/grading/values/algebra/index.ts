/** Expressions, equations, inequalities, solved variables, coordinates and ratios. */

import type { Passage } from '../../../text/passage.js';
import { conflict, match, matches, type Finding } from '../../finding.js';
import type { Setting } from '../../read/task.js';
import { soleValue } from '../frame.js';
import type { Found, Kind } from '../kind.js';
import { hasCue } from '../words.js';
import { compareStatements, type Outcome } from './compare.js';
import { mayBeRight, mayBeWrong, type Algebra } from './doubts.js';
import { isConstant, type Expression } from './expression.js';
import {
  expressionsOf,
  readStatement,
  variablesOf,
  type Reading,
  type Statement,
} from './statement.js';
import { findStretches, type Alphabet } from './tokens.js';

/** The algebra in a question is looked for in this many of its last characters. */
const QUESTION_REACH = 400;
const SHOWS_ALGEBRA = /[-+*/^=<>≤≥≠×÷√π(\d]|\b(sin|cos|tan|ln|log) ?[xθ]\b/;
/** "9:00-17:00" is no ratio. */
const HOURS = /\d:\d\d\D+\d+:\d\d/;

function findAlgebra(
  text: string,
  setting: Setting,
  alphabet: Alphabet,
  reading: Reading = {},
): Found<Algebra>[] {
  return findStretches(text, setting, alphabet).flatMap(({ tokens, start, end }) => {
    const statement = readStatement(tokens, reading);
    const hasSlash = tokens.some((token) => token.text === '/');
    const otherWay = hasSlash ? readStatement(tokens, { ...reading, otherWay: true }) : undefined;
    return statement ? { start, end, value: { statement, otherWay, tokens, alphabet } } : [];
  });
}

function findLike(text: string, key: Algebra, setting: Setting): Found<Algebra>[] {
  const { statement, alphabet } = key;
  // Where a comma marks decimals, "(4,2)" is still a point.
  const plain =
    statement.type === 'point' ? text.replace(/(?<=\(-?\d+)[,/](?= ?-?\d+\))/g, ';') : text;
  return findAlgebra(plain, setting, alphabet, {
    subject: [...variablesOf(statement)][0],
    intervals: statement.type === 'bounds',
    divides: statement.type !== 'ratio' && setting.style.decimalComma,
  });
}

function inQuestion(key: Algebra, setting: Setting): Statement[] {
  const text = setting.question.text.slice(-QUESTION_REACH);
  return findLike(text, key, setting).map((found) => found.value.statement);
}

/** "300g" and "8cm²" read as products too. */
function isMeasure(it: Expression): boolean {
  if (it.type !== '*') return it.type === 'number';
  return isMeasure(it.left) && (it.right.type === '^' ? it.right.left : it.right).type === 'name';
}

/** Whether nothing else is written so: not "B-52", "A/B", "3D", "km/h" or "2, 3, 5". */
function isPlainlyAlgebra(key: Passage, algebra: Algebra, setting: Setting): boolean {
  const { statement, tokens, alphabet } = algebra;
  const has = (pattern: RegExp) => tokens.some((token) => pattern.test(token.text));
  const variables = [...variablesOf(statement)];
  const asked = () => inQuestion(algebra, setting).filter((it) => variablesOf(it).size > 0);
  const usesAsked = () =>
    asked().some((it) => variables.every((name) => variablesOf(it).has(name)));

  // "7 (± 2)" is no product.
  if (tokens[1]?.text === '(' && tokens[2]?.text === '±') return false;
  if (statement.type === 'point' || statement.type === 'ratio')
    return variables.length === 0 || has(/^\d/);
  if (alphabet.words) return has(/^[*/]$/);
  if (statement.type === 'values' && statement.values.every((it) => !it.name)) {
    const single = statement.values.length === 1;
    // "2 and -3" are the roots of the question's equation.
    if (!single)
      return has(/±/) || (variables.length === 0 && asked().some((it) => it.type === 'equation'));
    if (key.terms.length === 1 && key.terms[0]!.quantity)
      return (
        variables.length > 0 &&
        !key.text.includes(' ') &&
        usesAsked() &&
        !asked().flatMap(expressionsOf).every(isMeasure)
      );
    if (variables.length === 0) return has(/^(π|[*^]|[a-z]{2,})$/);
  }
  if (has(/^[=<>≤≥≠^*π∞]$/) || tokens.some((token) => token.type === 'function')) return true;
  if (/\p{L}\d|\p{Lu}{2}|^\d+(st|nd|rd|th)$/u.test(key.text) || tokens.length === 1) return false;
  const hasLetter = /(?<!\p{L})\p{Ll}(?!\p{L})/u.test(key.text);
  if (has(/^[+(]$/) || / [-/] /.test(key.text)) return hasLetter || /\d\p{Ll}/u.test(key.text);
  return (
    usesAsked() ||
    (variables.every((name) => /[xynab]/.test(name)) &&
      /\d/.test(key.text) &&
      !/\p{Lu}/u.test(key.text))
  );
}

/** An equal answer in another form is wrong where the question is about the form. */
function judgeForm(key: Algebra, given: Statement, setting: Setting): Finding {
  const equal = inQuestion(key, setting).filter(
    (it) => compareStatements(key.statement, it) === 'rewritten',
  );
  if (equal.some((it) => compareStatements(it, given) === 'same')) return conflict('wrong-form');
  if (equal.length > 0 || hasCue('form', setting)) return conflict('wrong-form', { unsure: true });
  // A ratio is mostly wanted in its lowest terms, and a sum worked out.
  const isSum =
    key.statement.type === 'values' &&
    key.statement.values.every((it) => isConstant(it.expression));
  return match('same-value', { unsure: key.statement.type === 'ratio' || isSum });
}

function judge(
  outcome: Outcome,
  key: Algebra,
  given: Statement,
  setting: Setting,
): Finding | undefined {
  switch (outcome) {
    case 'same':
      return match('same-value');
    case 'rounded':
      return hasCue('form', setting)
        ? conflict('wrong-form', { unsure: true })
        : match('same-value', { unsure: true });
    case 'rewritten':
      return judgeForm(key, given, setting);
    case 'unsolved':
      return conflict('wrong-form');
    case 'part':
      return conflict('incomplete-value');
    case 'more':
      return conflict('several-guesses');
  }
  // With letters of its own, it may say the same: "v = s/t" for "s = d/t".
  const known = variablesOf(key.statement);
  if (key.statement.type === 'point') known.add('x').add('y');
  return [...variablesOf(given)].every((name) => known.has(name))
    ? conflict('wrong-expression')
    : undefined;
}

export const ALGEBRA: Kind<Algebra> = {
  name: 'expression',
  read(key, setting, stated) {
    if (!stated && (!SHOWS_ALGEBRA.test(key.text) || HOURS.test(key.text))) return undefined;
    const letters = new Set(key.text.match(/(?<!\p{L}{3})\p{L}(?!\p{L}{3})/gu));
    const bothCases = [...letters].some(
      (it) => it !== it.toLowerCase() && letters.has(it.toLowerCase()),
    );
    const words =
      /[=×÷*]/.test(key.text) && /(?!sqrt|cbrt|arc)\b\p{L}{4,} ?[*×÷/x] ?\p{L}{4}/u.test(key.text);
    const caseSensitive = setting.input.expect?.caseSensitive ?? (bothCases && !words);
    const found = findAlgebra(key.text, setting, { names: new Set(), caseSensitive, words });
    const sole = soleValue(key, found, setting);
    if (!sole) return undefined;
    const names = new Set(sole.tokens.filter((it) => it.type === 'name').map((it) => it.text));
    const algebra = { ...sole, alphabet: { ...sole.alphabet, names } };
    return stated || isPlainlyAlgebra(key, algebra, setting) ? algebra : undefined;
  },
  find(text, key, setting) {
    const found = findLike(text.text, key, setting);
    // In a sentence, a lone variable is only spoken of.
    const isMention = ({ value: { tokens } }: Found<Algebra>) =>
      tokens.length === 1 && tokens[0]!.type === 'name';
    return text.terms.length > 1 ? found.filter((it) => !isMention(it)) : found;
  },
  compare(key, given, setting) {
    const compare = (it: Statement) =>
      compareStatements(key.statement, it, setting.input.tolerance);
    const outcome = compare(given.statement);
    if (outcome === 'different' && given.otherWay && compare(given.otherWay) === 'same') {
      return match('same-value', { unsure: true });
    }
    // Alone, "x2" may also be twice x.
    const isBare =
      given.tokens.length === 2 &&
      given.tokens[1]!.type === 'number' &&
      given.tokens[0]!.type === 'name';
    const finding = outcome && !isBare && judge(outcome, key, given.statement, setting);
    if (!finding) return undefined;
    const unsure = matches(finding) ? mayBeWrong(key, given) : mayBeRight(key, given);
    return unsure ? { ...finding, unsure } : finding;
  },
};
