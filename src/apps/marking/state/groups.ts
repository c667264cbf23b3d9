/** Answers that are the same but for trifles, so that one mark serves for all. */

import type { LearnerResponse } from '../../../formats/index.js';
import type { Grade } from '../../../index.js';
import { likenessOf } from './likeness.js';
import { metOf, verdictOf } from './marks.js';

export interface Group {
  /** The commonest wording. */
  answer: string;
  /** Places in the sheet's responses, those of the commonest wording first. */
  places: number[];
  /** The grader's own, for the wording that it is least sure of. */
  grade?: Grade;
}

export interface Grouping {
  /** Given once every answer has one. Wordings that the grader judges differently stay apart. */
  grades?: ReadonlyMap<string, Grade>;
  /** Whether a wording is in a group with no other. */
  standsAlone(answer: string): boolean;
}

export function groupKey(answer: string, { grades, standsAlone }: Grouping): string {
  if (standsAlone(answer)) return `=${answer}`;
  const grade = grades?.get(answer);
  const judged = grade && [verdictOf(grade.score), grade.marks?.awarded, metOf(grade)];
  return `${judged}\n${likenessOf(answer)}`;
}

/** By key. Unsure ones first, then the largest. Marks don't move them, so the list keeps still. */
export function findGroups(responses: LearnerResponse[], grouping: Grouping): Map<string, Group> {
  const wordings = new Map<string, number[]>();
  for (const [place, { answer }] of responses.entries()) {
    if (!wordings.has(answer)) wordings.set(answer, []);
    wordings.get(answer)!.push(place);
  }
  const groups = new Map<string, Group>();
  for (const [answer, places] of [...wordings].sort(([, a], [, b]) => b.length - a.length)) {
    const [key, grade] = [groupKey(answer, grouping), grouping.grades?.get(answer)];
    const group = groups.get(key) ?? { answer, places: [], grade };
    for (const place of places) group.places.push(place);
    if (grade && grade.confidence < group.grade!.confidence) group.grade = grade;
    groups.set(key, group);
  }
  const order = (a: Group, b: Group) =>
    Number(b.grade?.needsReview ?? 0) - Number(a.grade?.needsReview ?? 0) ||
    b.places.length - a.places.length ||
    (a.grade?.confidence ?? 0) - (b.grade?.confidence ?? 0);
  return new Map([...groups].sort(([, a], [, b]) => order(a, b)));
}
