import { rewrite } from '../probabilities.js';
import { CONFLICTS, GAMING, isMatch, type Conflict, type Reason } from '../reasons.js';
import type { Verdict } from './make-grade.js';

/**
 * How often each kind of rule is right on the training sets, as (right + 1) / (settled + 2),
 * rounded down. `scripts/measure-rules.ts` prints these figures.
 */
const PRECISION = {
  exact: 0.99,
  /** Every looser match but a typo. */
  reworded: 0.98,
  typo: 0.96,
  value: 0.97,
  words: 0.97,
  gaming: 0.96,
};

export type RuleKind = keyof typeof PRECISION;

/** The kind of rule that gives a reason, if a rule does. */
export function ruleKindOf(reason: string): RuleKind | undefined {
  if (isMatch(reason))
    return reason === 'exact-match' ? 'exact' : reason === 'typo' ? 'typo' : 'reworded';
  if (reason in CONFLICTS) return CONFLICTS[reason as Conflict] === 'value' ? 'value' : 'words';
  return reason in GAMING ? 'gaming' : undefined;
}

/** The chance that a rule's verdict with these reasons is right: that of its weakest step. */
export function precisionOf(reasons: readonly Reason[]): number {
  const measured = reasons
    .flatMap((reason) => ruleKindOf(reason) ?? [])
    .map((kind) => PRECISION[kind]);
  // A key word or a course's synonym has no labelled set of its own.
  return Math.min(...(measured.length > 0 ? measured : Object.values(PRECISION)));
}

/** A rule's 1 or 0 for `correct` gives way to its precision. The model's chances stay. */
export function withPrecision(verdict: Verdict): Verdict {
  const { probabilities, reasons } = verdict;
  if (probabilities.correct !== 0 && probabilities.correct !== 1) return verdict;
  const precision = precisionOf(reasons);
  const correct = probabilities.correct === 1 ? precision : 1 - precision;
  return { ...verdict, probabilities: rewrite(probabilities, correct, 'contradictory', 0) };
}
