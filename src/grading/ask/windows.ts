/** Reads texts that are longer than the model's input, whole and in pieces. */

import type { Range } from '../../text/clean-text.js';
import type { ModelFinding } from '../finding.js';
import { rewrite } from '../probabilities.js';
import type { Scorer } from '../scorer.js';
import type { Probabilities } from '../types.js';

/** A window that contradicts the reference this surely outweighs one that agrees with it. */
const CONTRADICTION_VETO = 0.8;
/** Pieces may take more tokens when joined than apart. */
const FILL = 0.95;
/** Sentences, then words, then runs of characters. */
const BREAKS = [/[^]+?(?:[.!?。] |\n|$)/g, /[^ ]+ ?| /g, /[^]{1,8}/gu, /[^]/gu];

type Measure = Pick<Scorer, 'length' | 'room'>;
type Piece = Range & { length: number };

function pieces(text: string, start: number, room: number, scorer: Measure, level = 0): Piece[] {
  return [...text.matchAll(BREAKS[level]!)].flatMap(({ index, 0: piece }) => {
    const length = scorer.length(piece) + Number(level === 0);
    if (length > room && level + 1 < BREAKS.length) {
      return pieces(piece, start + index, room, scorer, level + 1);
    }
    return { start: start + index, end: start + index + piece.length, length };
  });
}

/** Ranges that cover a text, each of at most `room` tokens. */
function split(text: string, room: number, overlap: boolean, scorer: Measure): Range[] {
  if (scorer.length(text) <= room) return [{ start: 0, end: text.length }];
  const all = pieces(text, 0, room, scorer);
  const ranges: Range[] = [];
  for (let first = 0; first < all.length;) {
    let next = first + 1;
    let length = all[first]!.length;
    while (next < all.length && length + all[next]!.length <= room * FILL)
      length += all[next++]!.length;
    const range = () => ({ start: all[first]!.start, end: all[next - 1]!.end });
    while (next > first + 1 && scorer.length(text.slice(range().start, range().end)) > room) next--;
    ranges.push(range());
    // A sentence is read again with the next, so that a point made across the cut is not lost.
    const again =
      overlap && next < all.length && next > first + 2 && all[next - 1]!.length < room / 4;
    first = again ? next - 1 : next;
  }
  return ranges;
}

/** Parts of the reference and windows of the answer, of which any two fit the model together. */
export function planWindows(
  reference: string,
  answer: string,
  scorer: Measure,
): { parts: Range[]; windows: Range[] } {
  const { room } = scorer;
  const forReference = Math.max(Math.floor(room / 2), room - scorer.length(answer));
  const parts = split(reference, forReference, false, scorer);
  const longest = Math.max(
    ...parts.map(({ start, end }) => scorer.length(reference.slice(start, end))),
  );
  return { parts, windows: split(answer, room - longest, true, scorer) };
}

/**
 * Each part of the reference takes its best window, and the answer is as good as its worst part.
 *
 * @param grid Probabilities by part, then by window.
 */
export function joinWindows(grid: Probabilities[][]): ModelFinding {
  if (grid.length === 1 && grid[0]!.length === 1)
    return { kind: 'model', probabilities: grid[0]![0]!, reasons: [] };
  let unsure = false;
  const parts = grid.map((row) => {
    const best = row.reduce((a, b) =>
      b.correct + b.partial / 2 > a.correct + a.partial / 2 ? b : a,
    );
    const denial = row.find((each) => each.contradictory >= CONTRADICTION_VETO);
    unsure ||= denial !== undefined && best.correct >= 0.5;
    return denial ?? best;
  });
  const worst = parts.reduce((a, b) => (b.correct < a.correct ? b : a));
  const met = parts.filter((part) => part.correct >= 0.5).length / parts.length;
  if (met === 0 || met === 1 || parts.some((part) => part.contradictory >= CONTRADICTION_VETO)) {
    return { kind: 'model', probabilities: worst, reasons: ['read-in-windows'], unsure };
  }
  const probabilities = rewrite(worst, worst.correct, 'partial', 1);
  return { kind: 'model', probabilities, reasons: ['read-in-windows'], share: met, unsure };
}
