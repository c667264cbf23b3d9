/** Evens out typography, and remembers where each character came from. */

import { findMarkup } from './markup.js';

export interface Range {
  start: number;
  end: number;
}

export interface CleanText {
  /** Trimmed, with single spaces or line breaks, straight quotes and no hidden character. */
  text: string;
  /** For each UTF-16 unit of `text`, where its source starts and ends. */
  starts: number[];
  ends: number[];
}

/** Normalising a run of combining marks takes quadratic time, and no script stacks more than this. */
const MAX_MARKS = 8;
/** A sign that stands for a whole phrase stays one sign, so that a text can't grow manyfold. */
const MAX_EXPANSION = 4;
/** A run of ASCII that needs no change; else a character, its marks, and any beyond `MAX_MARKS`. */
const CLUSTER = /((?:[!-_a-~] ?){1,1000}(?!\p{M}))|([^]\p{M}{0,8})\p{M}*/gu;
const MARK = /\p{M}/u;
const SUPERSCRIPT = /[⁰¹²³⁴-⁹⁺⁻ⁿˣ]/;

function plainCharacter(cluster: string): string {
  if (/^[\n\r\u2028\u2029]/.test(cluster)) return '\n';
  if (/^[‘’‚‛′´`ʼ]/.test(cluster)) return "'";
  if (cluster === 'º') return '°';
  const visible = cluster.replace(/\p{DI}/gu, '');
  const compatible = visible.normalize('NFKC');
  return (compatible.length > MAX_EXPANSION * visible.length ? visible : compatible)
    .replace(/[\s\p{Cc}]/gu, ' ')
    .replace(/[“”„‟«»]/, '"')
    .replace(/[‐‑‒–−]/, '-');
}

/** @param text The cluster as `plainCharacter` gives it. */
function inPlace(cluster: string, text: string, previous: string): string {
  if (cluster === '`' && !/\p{L}/u.test(previous)) return cluster;
  // Compatibility forms alone would turn 10² into 102 and 3½ into 31/2.
  if (SUPERSCRIPT.test(cluster) && !SUPERSCRIPT.test(previous)) return `^${text}`;
  if (!text.includes('⁄')) return text;
  return text.replace(/^(?=\d+⁄)/, /\d/.test(previous) ? ' ' : '').replace('⁄', '/');
}

/** @param literal Keeps markup as text. */
export function cleanText(source: string, literal = false): CleanText {
  const units: string[] = [];
  const starts: number[] = [];
  const ends: number[] = [];
  const known = new Map<string, string>();
  let previous = '';
  let marks = 0;

  function push(unit: string, start: number, end: number): void {
    units.push(unit);
    starts.push(start);
    ends.push(end);
  }
  function write(cluster: string, start: number, end: number): void {
    if (!known.has(cluster)) known.set(cluster, plainCharacter(cluster));
    for (const unit of inPlace(cluster, known.get(cluster)!, previous).split('')) {
      const last = units.at(-1) ?? '\n';
      // Runs of marks join where a hidden character between them is dropped.
      marks = unit > '~' && MARK.test(unit) ? marks + 1 : 0;
      if ((unit === ' ' || unit === '\n') && (last === ' ' || last === '\n')) {
        if (unit === '\n' && units.length > 0) units[units.length - 1] = unit;
      } else if (marks <= MAX_MARKS) push(unit, start, end);
    }
    previous = cluster;
  }
  function copy(start: number, end: number): void {
    for (const { index, 0: whole, 1: ascii, 2: cluster } of source
      .slice(start, end)
      .matchAll(CLUSTER)) {
      const from = start + index;
      if (ascii) {
        for (let at = 0; at < ascii.length; at++) push(ascii[at]!, from + at, from + at + 1);
        [previous, marks] = [ascii.at(-1)!, 0];
      } else write(cluster!, from, from + whole.length);
    }
  }

  let at = 0;
  for (const edit of literal ? [] : findMarkup(source)) {
    if (edit.start < at) continue;
    copy(at, edit.start);
    if (edit.text) write(edit.text, edit.start, edit.end);
    at = edit.end;
  }
  copy(at, source.length);
  return { text: units.join('').trimEnd(), starts, ends };
}

/** The part of the source that a non-empty range of the clean text came from. */
export function sourceRange({ starts, ends }: CleanText, { start, end }: Range): Range {
  return { start: starts[start]!, end: ends[end - 1]! };
}

/** Drops the accents of Latin and Greek letters. In other scripts a mark makes another letter. */
export function withoutAccents(lowerCase: string): string {
  if (!/[^ -~]/.test(lowerCase)) return lowerCase;
  const spelledOut: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd' };
  return lowerCase
    .normalize('NFD')
    .replace(/([\p{sc=Latin}\p{sc=Greek}])\p{M}+/gu, '$1')
    .replace(/[ßæœøłđ]/g, (letter) => spelledOut[letter]!)
    .normalize('NFC');
}
