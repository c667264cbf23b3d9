/** Reads and reshapes the chances of the five labels. */

import { LABELS } from './labels.js';
import type { Label, Probabilities } from './types.js';

/** `correct` from an even chance up; below that, the likeliest other class. */
export function labelOf(probabilities: Probabilities): Label {
  if (probabilities.correct >= 0.5) return 'correct';
  return LABELS.slice(1).reduce((a, b) => (probabilities[b] > probabilities[a] ? b : a));
}

/** All of the probability on one label. */
export function certainly(label: Label): Probabilities {
  return { correct: 0, partial: 0, contradictory: 0, irrelevant: 0, 'non-domain': 0, [label]: 1 };
}

/**
 * Sets `correct`, gives `share` of the rest to `label`, and divides what is left among the
 * other classes as `base` does.
 */
export function rewrite(
  base: Probabilities,
  correct: number,
  label: Label,
  share: number,
): Probabilities {
  const others = LABELS.slice(1);
  const total = others.reduce((sum, each) => sum + base[each], 0);
  const result = { ...base, correct };
  for (const each of others) {
    const own = Number(each === label);
    result[each] =
      (1 - correct) * (share * own + (1 - share) * (total > 0 ? base[each] / total : own));
  }
  return result;
}
