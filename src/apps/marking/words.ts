import { inPoints, VERDICTS } from './state/marks.js';
import type { Tally } from './state/summary.js';

export const NAMES: Record<keyof Tally, string> = {
  ...VERDICTS,
  unsure: 'To check',
  waiting: 'Not graded',
};

export const SIGNS: Record<keyof Tally, string> = {
  correct: '✓',
  partial: '◐',
  incorrect: '✕',
  unsure: '?',
  waiting: '…',
};

export const number = (value: number) => value.toLocaleString('en', { maximumFractionDigits: 2 });
export const percent = (share: number) => `${Math.round(100 * share)}%`;
export const counted = (count: number, noun: string) =>
  `${number(count)} ${noun}${count === 1 ? '' : 's'}`;

/** The first few of a list, and how many more there are. */
export function some(items: string[], most: number): string {
  const rest = items.length - most;
  return items.slice(0, most).join(', ') + (rest > 0 ? ` and ${number(rest)} more` : '');
}

export const markText = (score: number, points: number) => number(inPoints(score, points));

export const quoted = (answer: string) =>
  answer ? `“${answer.length > 60 ? `${answer.slice(0, 59)}…` : answer}”` : 'no answer';

/** An estimate, so it is given in whole marks. */
export const wrongMarks = (count: number) =>
  count < 0.5 ? 'probably no wrong marks' : `about ${counted(Math.round(count), 'wrong mark')}`;

export const capitalized = (text: string) => text[0]!.toUpperCase() + text.slice(1);
