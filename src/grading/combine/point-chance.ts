/**
 * How the model's opinion on a point becomes a status. Its weights were fitted on
 * `rubrics-validation` and `mark-schemes-development`.
 */

import type { Finding } from '../finding.js';
import type { CriterionResult } from '../types.js';

/** On a single point the model is less sure than it could be; this scales its log-odds. */
const SHARPNESS = 1.3;
/** The chance of `contradictory` from which an unmet point is contradicted. */
const CONTRADICTED_FROM = 0.5;
/** What the log-odds gain where the answer has the point's own words, among others. */
const NAMED_GAIN = 2;
/** What they gain where it is one point of several, so that the answer rightly says more. */
const PART_GAIN = 0.8;
/** The share of a likelier point's head start that they lose: the answer may be about that one. */
const RIVAL_SHARE = 0.45;
/** What they lose with all of a statement's words scattered in the answer, which sways the model. */
const ECHO_LOSS = 3;
/** What they lose for a term that the answer lacks. The model passes "Perth" for "Canberra". */
const TERM_LOSS = 0.9;
/** The chance of `correct` from which a clause shows a point by itself. */
export const SHOWN_FROM = 0.3;
/** A point that is half made is never surely missed: it keeps this share of that chance. */
const PARTIAL_DOUBT = 0.4;
/** Above this, a rival is no likelier. */
const MOST_CHANCE = 0.99;
const JUST_UNDER_HALF = 0.499;

const logOdds = (chance: number) => Math.log(chance / (1 - chance));

/** What is known of a point beside the model's opinion on it. */
export interface Signs {
  named: boolean;
  isTerm: boolean;
  isPart: boolean;
  /** The share of the point's words that the answer has. */
  echo: number;
  /** The highest chance of `correct` that the model gave any point of the rubric. */
  best: number;
}

export function leadOf(correct: number, { named, isTerm, isPart, echo, best }: Signs): number {
  if (named) return NAMED_GAIN;
  const headStart = logOdds(Math.min(best, MOST_CHANCE)) - logOdds(correct);
  return (
    (isPart ? PART_GAIN : 0) -
    RIVAL_SHARE * Math.max(0, headStart) -
    (isTerm ? TERM_LOSS : ECHO_LOSS * echo)
  );
}

/** The calibrated chance that the answer makes the point. It is met from 0.5. */
export function chanceOf({ kind, probabilities, lead = 0 }: Finding): number {
  const { correct, partial } = probabilities;
  if (kind !== 'model' || correct <= 0 || correct >= 1) return correct;
  const chance = 1 / (1 + Math.exp(-SHARPNESS * logOdds(correct) - lead));
  return Math.max(chance, Math.min(PARTIAL_DOUBT * (partial + correct), JUST_UNDER_HALF));
}

export function statusOf(finding: Finding): CriterionResult['status'] {
  if (chanceOf(finding) >= 0.5) return 'met';
  return finding.probabilities.contradictory >= CONTRADICTED_FROM ? 'contradicted' : 'missing';
}
