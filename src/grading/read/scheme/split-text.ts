/** Splits the author's words into the items of a list, or the wordings of a point. */

import { hasPhrase } from '../../../languages/index.js';
import { slashForms } from '../key-forms.js';
import { findPhrase, holds, sourceOf, trimmed, withoutPhrase, wordCount } from './vocabulary.js';

/** A point with more wordings is read whole. */
const MAX_WORDINGS = 16;
/** A plain "or" parts only things this short: "jobs or wages", but not "protects firms or jobs". */
const MAX_OR_WORDS = 2;

/** A comma between digits is part of a number. */
const COMMA = ',(?!\\d)|(?<!\\d),';
const CAPITAL_OR = / (?:OR|ODER|\/\/) /g;
/** Part of a word that may be left out: "sweat(ing)", "(Erd)öl". */
const OPTIONAL_PART =
  /(?<=\p{L}{3})\((?!e?s\)|aq\))(\p{Ll}{2,12})\)|\((\p{L}{2,12}-?)\)(?=\p{L}{2})/u;
/** What all of a point's alternatives are said of: "neutron - neutral / no charge". */
const SUBJECT = /^\p{L}{3,20}(?: \p{L}{2,20})? - (?=\p{L}{2})/u;
/** A kind of answer, with the answers in brackets: "a cause (greed, fear or envy)". */
const SPELLED_OUT = /^an? \p{L}+ \(([^()]{8,})\)$/u;

/** Splits at each match that is outside brackets and quotes. */
function splitOutside(text: string, separator: RegExp): string[] {
  const masked = text.replace(/\([^()]*\)|"[^"]*"|(?<!\p{L})'[^']{1,80}'(?!\p{L})/gu, (inside) =>
    '_'.repeat(inside.length),
  );
  const parts: string[] = [];
  let at = 0;
  for (const { index, 0: match } of masked.matchAll(separator)) {
    parts.push(text.slice(at, index));
    at = index + match.length;
  }
  return [...parts, text.slice(at)].map(trimmed).filter(Boolean);
}

const joiner = (...phrases: ('and' | 'or')[]) =>
  new RegExp(`(?<=^| )(?:${phrases.map(sourceOf).join('|')}) `, 'gi');

/** "a, b and c": a conjunction parts only the last two. */
function splitCommas(text: string): string[] {
  const parts = splitOutside(text, new RegExp(COMMA, 'g'));
  return [...parts.slice(0, -1), ...splitOutside(parts.at(-1) ?? '', joiner('and', 'or'))];
}

/** The items of a list on one line, by the first separator that gives `least`; else the text. */
export function splitList(text: string, least: number, slashes = true): string[] {
  const ways = [
    () => splitOutside(text, CAPITAL_OR),
    () => (new RegExp(COMMA).test(text) ? splitCommas(text) : []),
    () => (slashes ? splitOutside(text, / \/ ?|\/ /g) : []),
    () => (slashes ? splitOutside(text, /(?<=\p{L}{2})\/(?=\p{L}{2})/gu) : []),
    () => splitOutside(text, joiner('and', 'or')),
    () => splitOutside(text, / \+ /g).filter(() => !text.includes('=')),
  ];
  for (const way of ways) {
    const parts = way();
    if (parts.length >= Math.max(2, least)) return parts;
  }
  return [text];
}

export const unquoted = (text: string): string => text.replace(/^(['"])([^'"]+)\1$/, '$2');

/** Gives a bare "faster" or "tanks" the words that it shares with its neighbour. */
function complete(parts: string[]): string[] {
  const [first, last] = [parts[0]!, parts.at(-1)!];
  const opening = findPhrase('sharedOpening', first)?.[0] ?? '';
  return parts.map((part, at) => {
    if (holds('modifier', part)) {
      const [before, after] = [first.split(' '), last.split(' ')];
      if (at > 0 && before.length > 1) {
        const replaced = holds('modifier', before.slice(-2).join(' ')) ? 2 : 1;
        return [...before.slice(0, -replaced), part].join(' ');
      }
      if (part !== last && after.length > 1) {
        const replaced = holds('modifier', after.slice(0, 2).join(' ')) ? 2 : 1;
        return [part, ...after.slice(replaced)].join(' ');
      }
    }
    const bare =
      at > 0 && wordCount(part) === 1 && !part.endsWith('less') && !/^(un|im|in)/.test(part);
    return bare && wordCount(first) <= 3 ? opening + part : part;
  });
}

function splitSlashes(text: string): string[] {
  // In a formula, a slash divides.
  if (
    /=|\d ?\/ ?\d+(?: |$)/.test(text) &&
    !/\p{L}{3} \/ \p{L}{3}[^=]*$/u.test(text.replace(/=.*/, ''))
  ) {
    return [text];
  }
  const spaced = splitOutside(text, / \/ ?|\/ /g);
  if (spaced.length > 1 && spaced.every((part) => hasPhrase('quantity', part))) return [text];
  const tight = splitOutside(text, /(?<=\p{L}{2})\/(?=\p{L}{2})/gu);
  // In "smaller chips/powder/more surface" the slashes part phrases; in "gets faster/deeper", words.
  const phrases = tight.length > 1 && wordCount(tight[0]!) > 1 && wordCount(tight.at(-1)!) > 1;
  const parted = spaced.length === 1 && phrases && tight.length > 2 ? tight : spaced;
  return complete(parted).flatMap((part) => slashForms(part));
}

function withOptionalPart(text: string): string[] {
  if (!OPTIONAL_PART.test(text)) return [text];
  return [text.replace(OPTIONAL_PART, '$1$2'), text.replace(OPTIONAL_PART, '')];
}

function splitAlternatives(text: string): string[] {
  const subject = SUBJECT.exec(text)?.[0] ?? '';
  const parts = splitOutside(text.slice(subject.length), CAPITAL_OR)
    .flatMap(withOptionalPart)
    .flatMap(splitSlashes)
    .map((part) => subject + part);
  return parts.flatMap((part) => {
    const sides = splitOutside(part, joiner('or'));
    const short = sides.length > 1 && sides.every((side) => wordCount(side) <= MAX_OR_WORDS);
    return short ? complete(sides.flatMap((side) => splitCommas(side))) : [part];
  });
}

/** The terms of a rider or of a run of examples: "a, b / c or d". */
export function splitTerms(text: string): string[] {
  return splitOutside(text, new RegExp(`;|${COMMA}`, 'g'))
    .flatMap((part) => splitOutside(part, joiner('or')))
    .flatMap(splitSlashes)
    .map(unquoted);
}

/** What a point stands for. It is `open` where it names a class, or only examples. */
export function readWordings(text: string): { wordings: string[]; open: boolean } {
  const example = findPhrase('example', text);
  const [head, tail] = example
    ? [text.slice(0, example.index), text.slice(example.index + example[0].length)]
    : [text, ''];
  const bracketed = /\( ?$/.test(head);
  const [examples, rest = ''] = bracketed ? tail.split(')', 2) : [tail];
  const own = trimmed(bracketed ? head.replace(/ ?\( ?$/, '') + rest : head);
  const general = withoutPhrase('anyOf', own);
  const inside = SPELLED_OUT.exec(own)?.[1] ?? '';
  const wordings = [
    ...(general ? splitAlternatives(general).map(unquoted) : []),
    ...(example ? splitTerms(examples!) : []),
    ...(wordCount(inside) > MAX_OR_WORDS ? splitTerms(inside) : []),
  ].filter((wording) => /[\p{L}\d]/u.test(wording));
  return {
    wordings:
      wordings.length > 0 && wordings.length <= MAX_WORDINGS ? [...new Set(wordings)] : [text],
    open: example !== undefined && (!own || general !== own || /^an? /i.test(own)),
  };
}
