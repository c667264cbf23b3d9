/** Replaces parts of a text, and remembers where each character came from. */

import type { CleanText, Range } from './clean-text.js';

/** A global pattern, and its replacement: a text with `$1` to `$9`, or a function of the groups. */
export type Rewrite = [pattern: RegExp, replacement: string | ((...groups: string[]) => string)];

export function unchanged(text: string): CleanText {
  const starts = Array.from({ length: text.length }, (_, at) => at);
  return { text, starts, ends: starts.map((start) => start + 1) };
}

/** Replaces ranges, which are in order, apart and not empty. */
export function edit(source: CleanText, edits: readonly (Range & { text: string })[]): CleanText {
  if (edits.length === 0) return source;
  const result: CleanText = { text: '', starts: [], ends: [] };
  let at = 0;
  function copyUpTo(end: number): void {
    result.text += source.text.slice(at, end);
    result.starts.push(...source.starts.slice(at, end));
    result.ends.push(...source.ends.slice(at, end));
  }
  for (const { start, end, text } of edits) {
    copyUpTo(start);
    result.text += text;
    result.starts.push(...Array<number>(text.length).fill(source.starts[start]!));
    result.ends.push(...Array<number>(text.length).fill(source.ends[end - 1]!));
    at = end;
  }
  copyUpTo(source.text.length);
  return result;
}

/** Applies each rewrite to what the one before it left. */
export function rewriteText(source: CleanText, rewrites: readonly Rewrite[]): CleanText {
  return rewrites.reduce((current, [pattern, replacement]) => {
    const edits = [...current.text.matchAll(pattern)].map((found) => ({
      start: found.index,
      end: found.index + found[0].length,
      text:
        typeof replacement === 'string'
          ? replacement.replace(/\$(\d)/g, (_, group) => found[group] ?? '')
          : replacement(...found.slice(1).map((group) => group ?? '')),
    }));
    return edit(current, edits);
  }, source);
}
