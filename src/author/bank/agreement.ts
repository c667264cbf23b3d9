/** Sets one question's grades beside a person's marks, and says what to change. */

import type { Question } from '../../formats/types.js';
import type { Grade } from '../../grading/types.js';
import { quote } from '../problem.js';
import type { Subject } from '../subject.js';
import type { Agreement, Disagreement } from './types.js';

export interface MarkedAnswers {
  outOf: number;
  answers: { answer: string; mark: number }[];
}

const QUOTED_ANSWERS = 2;
/** From this many answers, `trainDomain` has something to learn from. */
const ENOUGH_TO_TRAIN = 20;
const LOW_AGREEMENT = 0.8;

const rounded = (value: number) => Math.round(value * 100) / 100;

/** A plain reference gives no count of marks, so there only "right or not" is compared. */
function agrees(mark: number, outOf: number, grade: Grade): boolean {
  const counted = grade.marks !== undefined && outOf > 1;
  return counted ? Math.abs(grade.score * outOf - mark) < 0.5 : grade.correct === mark >= outOf;
}

function changesFor(found: Omit<Agreement, 'changes'>, { key }: Subject): string[] {
  const { disagreements, outOf, agreement, count } = found;
  const hasPoints = key.points.length > 0;
  const low = disagreements.filter((it) => it.graded < it.marked);
  const high = disagreements.filter((it) => it.graded > it.marked);
  const partial = high.filter((it) => it.marked > 0);
  const wrong = high.filter((it) => it.marked === 0);
  const change = (list: Disagreement[], what: string) => {
    const answers = list.slice(0, QUOTED_ANSWERS).map((it) => quote(it.answer));
    return list.length > 0 ? [`${what}: ${answers.join(', ')}.`] : [];
  };

  const changes = hasPoints
    ? [
        ...change(low, 'Accept these wordings in the points that they make'),
        ...change(high, 'Reject what is wrong in these, or make the points more exact'),
      ]
    : [
        ...change(low, 'Add references like these, or cut the key to what is needed'),
        ...change(wrong, 'Add references with credit 0 like these'),
        ...change(partial, `Split the key into ${outOf > 1 ? outOf : 'its'} points, to tell apart`),
      ];
  if (agreement < LOW_AGREEMENT && count >= ENOUGH_TO_TRAIN) {
    changes.push('Or teach the grader these marks, with trainDomain.');
  }
  return changes;
}

/** @param grades Those of `marked.answers`. */
export function compare(subject: Subject, marked: MarkedAnswers, grades: Grade[]): Agreement {
  const { outOf, answers } = marked;
  const differing = new Map<string, Disagreement>();
  for (const [at, { answer, mark }] of answers.entries()) {
    const grade = grades[at]!;
    if (agrees(mark, outOf, grade)) continue;
    const { needsReview, score } = grade;
    const first = { answer, count: 0, marked: mark, graded: rounded(score * outOf), needsReview };
    const name = `${mark} ${answer.toLowerCase()}`;
    if (!differing.has(name)) differing.set(name, first);
    differing.get(name)!.count++;
  }
  const disagreements = [...differing.values()].sort(
    (a, b) => Number(a.needsReview) - Number(b.needsReview) || b.count - a.count,
  );
  const total = (list: Disagreement[]) => list.reduce((sum, it) => sum + it.count, 0);
  const { id, question } = subject.question as Question;
  const found = {
    id,
    question,
    count: answers.length,
    outOf,
    agreement: 1 - total(disagreements) / answers.length,
    needsReview: grades.filter((grade) => grade.needsReview).length,
    unnoticed: total(disagreements.filter((it) => !it.needsReview)),
    disagreements,
  };
  return { ...found, changes: changesFor(found, subject) };
}
