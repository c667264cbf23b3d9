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
