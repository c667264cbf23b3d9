/** What has been found about one answer, on its way from the rules to the grade. */

import { matches, type Finding, type MatchFinding } from './finding.js';
import { isScheme, type Key, type Task } from './read/task.js';
import type { Survey } from './rules/points/survey.js';

export interface KeywordResult {
  forbidden: boolean;
  /** The share of the required key words that the answer holds. */
  found: number;
}

/** Findings are in the order of the task's keys, and `undefined` where it takes the model. */
export interface Judgement {
  task: Task;
  keywords: KeywordResult;
  references: (Finding | undefined)[];
  criteria: (Finding | undefined)[];
  /** Where the answer has the terms of each of the task's rubrics. */
  surveys: Survey[];
  /** What the rules find if nothing is guessed from the question, where something was. */
  unguessed?: Judgement;
  /** Why the model could not read the answer. */
  declined?: 'unsupported-language' | 'too-long';
}

export interface Judged<Found extends Finding = Finding> {
  key: Key;
  finding: Found;
}

/** The references that have a finding. */
export function judged({ task, references }: Judgement): Judged[] {
  return references.flatMap((finding, at) =>
    finding ? { key: task.references[at]!, finding } : [],
  );
}

/** The reference that a rule matches most closely; of two such, the one that is worth more. */
export function closestMatch(all: Judged[]): Judged<MatchFinding> | undefined {
  return all
    .filter((each): each is Judged<MatchFinding> => matches(each.finding))
    .sort((a, b) => a.finding.rank - b.finding.rank || b.key.worth - a.key.worth)[0];
}

/** Whether the model must read the reference at `index`. */
export function isOpen({ task, references, keywords }: Judgement, index: number): boolean {
  if (references[index] || keywords.forbidden || references.some(matches)) return false;
  const key = task.references[index]!;
  // Beside a rubric, a reference only adds its feedback.
  return task.input.rubric ? Boolean(key.feedback) : !isScheme(key, task);
}

/** Whether nothing is left for the model. */
export function isSettled(judgement: Judgement): boolean {
  const { criteria, references } = judgement;
  return !criteria.includes(undefined) && !references.some((_, at) => isOpen(judgement, at));
}
