/** What rules or model found about the answer against one key, before its credit counts. */

import type { Range } from '../text/clean-text.js';
import { certainly } from './probabilities.js';
import {
  CONFLICTS,
  GAMING,
  MATCHES,
  type Cause,
  type Conflict,
  type Gaming,
  type Match,
  type Reason,
} from './reasons.js';
import type { Probabilities } from './types.js';

/** What any finding may add. */
export interface Details {
  /** How much of the key a partial answer holds, where that can be counted. */
  share?: number;
  /** The part of the answer that shows it. */
  range?: Range;
  /** Other parts that show it too, should that one have earned another point. */
  otherRanges?: Range[];
  /** On a point, what the rest of the answer and of the rubric adds to the model's log-odds. */
  lead?: number;
  /** A person should look, whatever the probabilities say. */
  unsure?: boolean;
}

interface Opinion extends Details {
  /** `correct` is the chance that the answer says what the key says. A rule's are 1 and 0. */
  probabilities: Probabilities;
  reasons: Reason[];
}

/** The lower its rank, the closer the match. */
export type MatchFinding = Opinion & { kind: 'match'; rank: number };
export type ConflictFinding = Opinion & { kind: 'conflict'; cause: Cause };
export type GamingFinding = Opinion & { kind: 'gaming' };
export type ModelFinding = Opinion & { kind: 'model' };
export type Finding = MatchFinding | ConflictFinding | GamingFinding | ModelFinding;

/** The answer says what the key says. */
export function match(reason: Match, more: Details & { rank?: number } = {}): MatchFinding {
  const rank = MATCHES.indexOf(reason);
  return { kind: 'match', rank, probabilities: certainly('correct'), reasons: [reason], ...more };
}

/** The answer differs from the key in a way that a rule can name. */
export function conflict(reason: Conflict, more: Details = {}): ConflictFinding {
  const cause = CONFLICTS[reason];
  const label = cause === 'part' ? 'partial' : cause === 'absence' ? 'irrelevant' : 'contradictory';
  return { kind: 'conflict', cause, probabilities: certainly(label), reasons: [reason], ...more };
}

/** The answer says nothing, whatever words it has. */
export function gaming(reason: Gaming): GamingFinding {
  return { kind: 'gaming', probabilities: certainly(GAMING[reason]), reasons: [reason] };
}

export function matches(finding: Finding | undefined): finding is MatchFinding {
  return finding?.kind === 'match';
}

/** Whether a finding is a conflict with one of the causes. */
export function conflictsIn(finding: Finding | undefined, ...causes: Cause[]): boolean {
  return finding?.kind === 'conflict' && causes.includes(finding.cause);
}
