/** Finds the stretches of a text that are algebra, and splits them into tokens. */

import { isFunctionWord } from '../../../languages/word-classes.js';
import { sourceRange, type Range } from '../../../text/clean-text.js';
import { rewriteText, type Rewrite } from '../../../text/rewrite.js';
import type { Setting } from '../../read/task.js';
import { inNotation } from '../words.js';

export interface Token extends Range {
  /** A `name` is a variable or a constant, and a `word` is no part of any algebra. */
  type: 'number' | 'name' | 'function' | 'sign' | 'word';
  text: string;
  /** A space stands before it. */
  spaced: boolean;
}

/** What the key shows of the letters in an answer. */
export interface Alphabet {
  names: Set<string>;
  caseSensitive: boolean;
  /** Whole words are variables, as in "speed = distance ÷ time". */
  words: boolean;
}

const FUNCTION = /^(?:(?:arc)?(?:sin|cos|tan)|sqrt|cbrt|abs|exp|ln|log)/i;
/** More letters side by side are a word, and no product. */
const MAX_PRODUCT = 3;
const OPERATOR = /^[-+*/^=<>≤≥≠±]$/;

const SYMBOLS: Rewrite[] = [
  [/\*\*/g, '^'],
  [/[×·⋅∙•]/g, '*'],
  [/÷/g, '/'],
  [/<=|=<|⩽|≦/g, '≤'],
  [/>=|⩾|≧|(?<=^[a-z] ?)=>/g, '≥'],
  [/!=|<>|=\/=/g, '≠'],
  [/≈|==/g, '='],
  [/\+\/?-/g, '±'],
  [/-+>|=>|[⇒⇔→∴]/g, ' … '],
  [/(?<![a-z])pi(?![a-z]{2})/gi, 'π'],
  [/\btheta\b/gi, 'θ'],
  [/\binf(?:inity)?\b/gi, '∞'],
  [/√/g, ' sqrt '],
  [/∛/g, ' cbrt '],
  [/∪/g, '∨'],
  [/[&∧\n]|(?<=\d ?)\/(?= ?[a-z] ?=)/g, ';'],
  // Labels: "f'(x) =", "dy/dx =", "x1 =", the point "P(4|2)" and the set "L = {2; 3}".
  [/\b(?:[fgh](?:'+|\^-1)?\([a-z]\)|d[a-z]\/d[a-z]|y'+)(?= ?=)/g, 'y'],
  [/(?<=^|[;,∨] ?|\d )([a-z])_?[12](?:[,/]2)?(?= ?= ?-?[\d.])/g, '$1'],
  [/(?<![\p{L}\d])[A-Z] ?=? ?\((?=-?[\d.,]+ ?[|;,] ?-?[\d.,]+\))/gu, '('],
  [/(?:\b(?:L|IL) ?=|\b[a-z] ?[∈=])? ?\{([-\d.,;/ ]+)\}/g, ' $1'],
];

const isOperand = (token: Token | undefined, bracket: string): boolean =>
  token !== undefined &&
  (token.type === 'number' || token.type === 'name' || token.text === bracket);

function split(text: string, decimalComma: boolean): Token[] {
  const decimal = decimalComma
    ? String.raw`\d+[.,]\d+`
    : String.raw`\d*\.\d+|\d{1,3}(?:,\d{3})+(?![\d)])`;
  const pattern = new RegExp(
    String.raw`(\d+ \d+/\d+(?![\d\p{L}])|${decimal}|\d+)|(\p{L}+(?:'\p{L}+)?)|\S`,
    'gu',
  );
  return [...text.matchAll(pattern)].map(({ 0: whole, 1: number, 2: letters, index }) => ({
    type: number
      ? 'number'
      : !letters && /[-+*/^=<>≤≥≠±()[\]{}|,;∨:∞]/.test(whole)
        ? 'sign'
        : 'word',
    text: number ? whole.replaceAll(',', decimalComma ? '.' : '') : whole,
    start: index,
    end: index + whole.length,
    spaced: text[index - 1] === ' ',
  }));
}

/** The functions and variables that a run of letters stands for, if it isn't a word. */
function readLetters(
  all: Token[],
  at: number,
  alphabet: Alphabet | undefined,
  setting: Setting,
): Token[] {
  const [before, token, after] = [all[at - 1], all[at]!, all[at + 1]];
  if (!/^\p{L}+$/u.test(token.text)) return [token];
  const text = alphabet?.caseSensitive ? token.text : token.text.toLowerCase();
  const isKnown = (name: string) => alphabet?.names.has(name) === true || name === 'π';
  const isSmallWord = isFunctionWord({ gloss: setting.language.gloss(text.toLowerCase()) });
  const beside = [before, after].some((it) => it && OPERATOR.test(it.text));
  if (alphabet?.words && text.length > MAX_PRODUCT) {
    const isName = alphabet.names.size === 0 ? !isSmallWord : isKnown(text);
    if (isName) return [{ ...token, type: 'name', text }];
  }

  const parts: Token[] = [];
  for (let rest = text; rest; rest = rest.slice(parts.at(-1)!.text.length)) {
    const name = FUNCTION.exec(rest)?.[0].toLowerCase();
    const spaced = token.spaced && parts.length === 0;
    parts.push({ ...token, spaced, type: name ? 'function' : 'name', text: name ?? [...rest][0]! });
  }
  const names = parts.filter((part) => part.type === 'name');
  const touches =
    (before && !token.spaced && /[\d)]$/.test(before.text)) ||
    (after && !after.spaced && /^[\d(]/.test(after.text));
  const operand = beside || touches || before?.text === 'sqrt';
  if (names.length <= MAX_PRODUCT + 1 && names.every((name) => isKnown(name.text))) {
    return operand || !isSmallWord || all.length === 1 || before?.text.length === 1
      ? parts
      : [token];
  }
  // In "it is -3", "is" is no product; in the key "u + at", "at" is.
  const fits = alphabet?.names.size ? !isSmallWord || (text.length === 1 && beside) : true;
  const alone = text.length === 1 && !isSmallWord;
  const hasFunction = names.length === 1 && parts.length > 1 && /[xθ]/.test(names[0]!.text);
  return fits && names.length <= MAX_PRODUCT && (operand || alone || hasFunction) ? parts : [token];
}

/** An "x" between two operands multiplies, unless the key has a variable of that name. */
function markTimes(tokens: Token[], alphabet: Alphabet | undefined): Token[] {
  return tokens.map((token, at) => {
    const [before, after] = [tokens[at - 1], tokens[at + 1]];
    const between =
      token.text.toLowerCase() === 'x' && isOperand(before, ')') && isOperand(after, '(');
    const apart =
      (token.spaced && after?.spaced) || (before?.type === 'number' && after?.type === 'number');
    const isVariable = alphabet?.names.has('x') && !(token.spaced && after?.type === 'number');
    return between && apart && !isVariable ? { ...token, type: 'sign', text: '*' } : token;
  });
}

/** Without the commas and colons that only join it to the words around it. */
function trim(tokens: Token[]): Token[] {
  const isInside = (token: Token) => !/^[,;∨:=]$/.test(token.text);
  return tokens.slice(Math.max(0, tokens.findIndex(isInside)), tokens.findLastIndex(isInside) + 1);
}

/** @param alphabet The key's, where the text is an answer. */
export function findStretches(
  text: string,
  setting: Setting,
  alphabet?: Alphabet,
): (Range & { tokens: Token[] })[] {
  const written = rewriteText(inNotation(text, 'algebra', setting), SYMBOLS);
  const tokens = split(written.text, setting.style.decimalComma).flatMap((token, at, all) =>
    token.type === 'word' ? readLetters(all, at, alphabet, setting) : token,
  );
  const stretches: Token[][] = [[]];
  for (const token of markTimes(tokens, alphabet)) {
    if (token.type === 'word') stretches.push([]);
    else stretches.at(-1)!.push(token);
  }
  return stretches
    .map(trim)
    .filter((stretch) => stretch.some((token) => token.type !== 'sign'))
    .map((tokens) => ({
      tokens,
      ...sourceRange(written, { start: tokens[0]!.start, end: tokens.at(-1)!.end }),
    }));
}
