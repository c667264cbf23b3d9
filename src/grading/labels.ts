import type { Label } from './types.js';

/**
 * The five labels, in the order of the model's outputs.
 *
 * @example
 * const row = LABELS.map((label) => grade.probabilities[label]);
 */
export const LABELS = [
  'correct',
  'partial',
  'contradictory',
  'irrelevant',
  'non-domain',
] as const satisfies readonly Label[];

/** Whether it is a person's mark: one of the five labels, or right and wrong. */
export const isMark = (mark: unknown): mark is Label | boolean =>
  typeof mark === 'boolean' || LABELS.includes(mark as Label);

/** For each of `LABELS`, whether it agrees with a mark. "Wrong" agrees with four. */
export const allowedLabels = (mark: Label | boolean): boolean[] =>
  LABELS.map((it) => (typeof mark === 'boolean' ? mark === (it === 'correct') : mark === it));
