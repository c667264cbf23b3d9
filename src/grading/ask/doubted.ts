import type { ModelFinding } from '../finding.js';
import { rewrite } from '../probabilities.js';
import type { Reason } from '../reasons.js';

/** A chance of `correct` that refuses an answer without ruling it out. */
export const DOUBTED = 0.4;

/** The model's yes, turned into a no that a person should look at. */
export function doubted(finding: ModelFinding, reason: Reason): ModelFinding {
  return {
    ...finding,
    probabilities: rewrite(finding.probabilities, DOUBTED, 'irrelevant', 0),
    reasons: [...finding.reasons, reason],
  };
}
