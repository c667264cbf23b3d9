/** Splits a text into the terms that rules compare: words, numbers and symbols. */

import { cleanText, withoutAccents, type CleanText, type Range } from './clean-text.js';
import type { Lexicon } from './lexicon.js';
import { readQuantity, type NumberStyle, type Quantity } from './quantity.js';
import { evenSpacing } from './tidy.js';

/** Its range is in the clean text. */
export interface Term extends Range {
  kind: 'word' | 'number' | 'symbol';
  /** As written. */
  text: string;
  /** In lower case. */
  lower: string;
  /** Also without accents and apostrophes. */
  bare: string;
  /** What rules of grammar test: the English word whose part it plays, if any. */
  gloss: string;
  /** What its inflections share. */
  root: string;
  /** The article that was dropped before it. */
  article?: string;
  /** The punctuation before it: none, that of a clause, or that of a sentence. */
  pause: '' | ',' | '.';
  quantity?: Quantity;
}

export interface Passage extends CleanText {
  terms: Term[];
}

export interface Style extends NumberStyle {
  /** Markup is plain text. */
  literal: boolean;
}

/** A longer run of letters is no word that has inflections. */
const LONGEST_WORD = 64;
const WORD =
  /(?:\p{Lu}\.){2,}|[\p{L}\p{N}](?:[\p{L}\p{M}\p{N}]|['^](?=\p{L})|(?<=\p{L})\^(?=\d))*/uy;
const SYMBOL = /[^]\p{M}*/uy;
/** Brackets around these are part of a formula or of code. */
const FORMULA = /[=+*^<>{}[\]]|[\p{L}\d)]\(|\d ?[-/] ?[\d(]|[a-z] - [a-z\d]\b/u;
/** After a digit or a lone letter, "!" may be a factorial. */
const FACTORIAL = /(\d|(^|[ (])[a-z])$/;

/** Punctuation separates terms, unless it carries meaning as in "x-y", "3:1" or "a != b". */
function pauseAt(text: string, at: number, formula: boolean): Term['pause'] | undefined {
  const [before, mark, after] = [text[at - 1] ?? ' ', text[at]!, text[at + 1] ?? ' '];
  if (mark === ' ' || mark === '"' || mark === "'") return '';
  if (mark === '-') {
    const around = text.slice(Math.max(0, at - 2), at + 3);
    if (/\p{L}{2}-[\p{L}\d]|[\p{L}\d]-\p{L}{2}/u.test(around) && !formula) return '';
    const bullet = at === 0 || before === '\n';
    // Before a digit, it may as well be a minus.
    const signs = /\d/.test(text[at + 2] ?? '');
    return (bullet && after === ' ' && !signs) || (/\p{L} - \p{L}/u.test(around) && !formula)
      ? ','
      : undefined;
  }
  if (/[.:]/.test(mark) && /\d/.test(before) && /\d/.test(after)) return undefined;
  if (mark === '!' && (after === '=' || formula || (/\s/.test(before) && /\w/.test(after)))) return;
  if (mark === '!' && FACTORIAL.test(text.slice(Math.max(0, at - 2), at))) return undefined;
  if (/[.!?\n。¿¡]/.test(mark)) return '.';
  return /[,;:—、•]/.test(mark) || (/[()]/.test(mark) && !formula) ? ',' : undefined;
}

type Forms = Pick<Term, 'lower' | 'bare' | 'gloss' | 'root'>;

function formsOf(written: string, isWord: boolean, language: Lexicon): Forms {
  const lower = written.toLowerCase();
  if (!isWord) {
    const bare = lower === '&' ? 'and' : lower;
    return { lower, bare, gloss: bare, root: lower.replaceAll(' ', '') };
  }
  // "cm2" is cm², but "x2" is not x².
  const bare = withoutAccents(language.fold(lower)).replace(/['.]|(?<=..)\^(?=\d)/g, '');
  const root = bare.length > LONGEST_WORD ? bare : language.stem(bare);
  return { lower, bare, gloss: language.gloss(bare), root };
}

export function readPassage(source: string, style: Style): Passage {
  return withTerms(evenSpacing(cleanText(source, style.literal)), style);
}

/** Splits a text that is already clean. */
export function withTerms(clean: CleanText, style: Style): Passage {
  const { text } = clean;
  const { language } = style;
  const formula = FORMULA.test(text);
  const terms: Term[] = [];
  const known = new Map<string, Forms>();
  let pause: Term['pause'] = '';
  for (let start = 0; start < text.length;) {
    if (text[start] === ' ') start++;
    if (start === text.length) break;
    const number = readQuantity(text, start, style);
    const mark = number ? undefined : pauseAt(text, start, formula);
    if (mark !== undefined) {
      if (mark && pause !== '.') pause = mark;
      start++;
      continue;
    }
    WORD.lastIndex = SYMBOL.lastIndex = start;
    const word = number ? undefined : WORD.exec(text)?.[0];
    const written = number ? text.slice(start, number.end) : (word ?? SYMBOL.exec(text)![0]);
    const forms = (word && known.get(word)) || formsOf(written, word !== undefined, language);
    if (word) known.set(word, forms);
    const { lower, bare, gloss, root } = forms;
    terms.push({
      kind: number ? 'number' : word ? 'word' : 'symbol',
      start,
      end: start + written.length,
      text: written,
      lower,
      bare,
      gloss,
      root,
      pause,
      quantity: number?.quantity,
    });
    start += written.length;
    pause = '';
  }
  return { ...clean, terms };
}

/** The range from the first of some terms to the last. */
export function rangeOf(terms: readonly Range[]): Range {
  return { start: terms[0]!.start, end: terms.at(-1)!.end };
}

/** Splits before each term for which `startsPart` holds. No part is empty. */
export function splitTerms(
  terms: readonly Term[],
  startsPart: (term: Term, at: number) => boolean,
): Term[][] {
  const parts: Term[][] = [];
  for (const [at, term] of terms.entries()) {
    if (at === 0 || startsPart(term, at)) parts.push([]);
    parts.at(-1)!.push(term);
  }
  return parts;
}

/** Replaces ranges of a text, which are in order and apart. */
export function replaceRanges(text: string, edits: readonly (Range & { text: string })[]): string {
  let result = '';
  let at = 0;
  for (const edit of edits) {
    result += text.slice(at, edit.start) + edit.text;
    at = edit.end;
  }
  return result + text.slice(at);
}

/** Whether two runs of terms differ in their inflections at most. */
export function sameRoots(a: readonly Term[], b: readonly Term[]): boolean {
  return a.length === b.length && a.every((term, at) => term.root === b[at]!.root);
}
