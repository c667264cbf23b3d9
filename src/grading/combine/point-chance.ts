/** How the model's opinion on a point becomes a status. All of its thresholds are here. */

import type { Finding } from '../finding.js';
import type { CriterionResult } from '../types.js';

/** The chance of `correct` from which a point is met, chosen on `rubrics-validation`. */
const MET_FROM = 0.42;
/** On a single point the model is less sure than it could be; this scales its log-odds. */
const SHARPNESS = 1.4;
/** The chance of `contradictory` from which an unmet point is contradicted. */
const CONTRADICTED_FROM = 0.5;
/** What the log-odds gain where the answer has the point's own words, among others. */
const NAMED_GAIN = 2;
/** The chance of `correct` from which a clause shows a point by itself. */
export const SHOWN_FROM = 0.3;
/** A point that is half made is never surely missed: this share of `partial` may be `correct`. */
const PARTIAL_DOUBT = 0.4;
const JUST_UNDER_HALF = 0.499;

const logOdds = (chance: number) => Math.log(chance / (1 - chance));

/** The calibrated chance that the answer makes the point. It is met from 0.5. */
export function chanceOf({ kind, probabilities, named }: Finding): number {
  const { correct, partial } = probabilities;
  if (kind !== 'model' || correct <= 0 || correct >= 1) return correct;
  const lead = SHARPNESS * (logOdds(correct) - logOdds(MET_FROM)) + (named ? NAMED_GAIN : 0);
  const chance = 1 / (1 + Math.exp(-lead));
  return Math.max(chance, Math.min(PARTIAL_DOUBT * partial, JUST_UNDER_HALF));
}

export function statusOf(finding: Finding): CriterionResult['status'] {
  if (chanceOf(finding) >= 0.5) return 'met';
  return finding.probabilities.contradictory >= CONTRADICTED_FROM ? 'contradicted' : 'missing';
}
