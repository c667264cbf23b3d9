import type { Tally } from '../state/sheet.js';

export const NAMES: Record<keyof Tally, string> = {
  correct: 'Correct',
  partial: 'Partly',
  incorrect: 'Incorrect',
  unsure: 'To check',
  waiting: 'Not graded',
};

export const SIGNS: Record<keyof Tally, string> = {
  correct: '✓',
  partial: '½',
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
