/** How far the marking of a question has come. */

import type { Marking } from '../../../train/index.js';
import { type ShownMark, type Verdict, verdictOf } from './marks.js';

/** In published studies two teachers differ on more marks than this. */
export const TOLERABLE = 1 / 20;

export type Tally = Record<Verdict | 'unsure' | 'waiting', number>;

export interface Summary {
  tally: Tally;
  /** The answers that the teacher has marked. */
  marked: number;
  /** How many of the other marks are likely to be wrong. Unknown until all are graded. */
  wrong?: number;
  /** Few are likely to be wrong, and none is a mere guess. */
  mayStop: boolean;
}

export function summarize(shown: (ShownMark | undefined)[], marking?: Marking): Summary {
  const tally = { correct: 0, partial: 0, incorrect: 0, unsure: 0, waiting: 0 };
  for (const mark of shown) {
    tally[!mark ? 'waiting' : mark.unsure ? 'unsure' : verdictOf(mark.score)]++;
  }
  const marked = shown.filter((mark) => mark?.by === 'teacher').length;
  const wrong = marked === shown.length ? 0 : marking?.expectedErrors();
  const guessed = shown.some((mark) => mark?.confidence === 0.5);
  const mayStop = wrong !== undefined && wrong <= TOLERABLE * shown.length && !guessed;
  return { tally, marked, wrong, mayStop };
}
