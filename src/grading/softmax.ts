import { LABELS } from './labels.js';
import type { Probabilities } from './types.js';

export function softmax(scores: readonly number[]): number[] {
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  const sum = odds.reduce((a, b) => a + b);
  return odds.map((it) => it / sum);
}

/** @param scores One for each label, in the order of `LABELS`. */
export function probabilitiesOf(scores: readonly number[]): Probabilities {
  const chances = softmax(scores);
  return Object.fromEntries(LABELS.map((label, k) => [label, chances[k]!])) as Probabilities;
}
