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

const CLUSTER = /[^]\p{M}*/gu;
const SUPERSCRIPT = /[⁰¹²³⁴-⁹⁺⁻]/;

function plain(cluster: string, previous: string): string {
  if (/^[!-_a-~]$/.test(cluster)) return cluster;
  if (/^[\n\r\u2028\u2029]/.test(cluster)) return '\n';
  if (/^[‘’‚‛′´`ʼ]/.test(cluster)) return cluster === '`' && !/\p{L}/u.test(previous) ? '`' : "'";
  if (cluster === 'º') return '°';
  const text = cluster
    .replace(/\p{DI}/gu, '')
    .normalize('NFKC')
    .replace(/[\s\p{Cc}]/gu, ' ')
    .replace(/[“”„‟«»]/, '"')
    .replace(/[‐‑‒–−]/, '-');
  // Compatibility forms alone would turn 10² into 102 and 3½ into 31/2.
  if (SUPERSCRIPT.test(cluster) && !SUPERSCRIPT.test(previous)) return `^${text}`;
  return text.replace(/^(?=\d+⁄)/, /\d/.test(previous) ? ' ' : '').replace('⁄', '/');
}

/** @param literal Keeps markup as text. */
export function cleanText(source: string, literal = false): CleanText {
  const units: string[] = [];
  const starts: number[] = [];
  const ends: number[] = [];
  let previous = '';

  function write(cluster: string, start: number, end: number): void {
    for (const unit of plain(cluster, previous).split('')) {
      const last = units.at(-1) ?? '\n';
      if ((unit === ' ' || unit === '\n') && (last === ' ' || last === '\n')) {
        if (unit === '\n' && units.length > 0) units[units.length - 1] = unit;
      } else {
        units.push(unit);
        starts.push(start);
        ends.push(end);
      }
    }
    previous = cluster;
  }
  function copy(start: number, end: number): void {
    for (const { index, 0: cluster } of source.slice(start, end).matchAll(CLUSTER)) {
      write(cluster, start + index, start + index + cluster.length);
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
