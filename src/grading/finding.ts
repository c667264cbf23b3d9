import type { Range } from '../text/clean-text.js';
import { certainly } from './make-grade.js';
import type { Reason } from './reasons.js';
import type { Label, Probabilities } from './types.js';

/** What rules or model found about the answer against one key, before its credit counts. */
export interface Finding {
  /** `correct` is the chance that the answer says what the key says. */
  probabilities: Probabilities;
  reasons: Reason[];
  /** Set where a rule matched: the lower, the closer. */
  rank?: number;
  /** How much of the key a partial answer holds, where a rule can count it. */
  share?: number;
  /** The part of the answer that shows it. */
  range?: Range;
  /** A person should look, whatever the probabilities say. */
  unsure?: boolean;
}

/** A rule's finding. */
export function ruling(label: Label, reason: Reason, more: Partial<Finding> = {}): Finding {
  return { probabilities: certainly(label), reasons: [reason], ...more };
}
