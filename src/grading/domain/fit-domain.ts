/** Learns a domain scorer from marked answers and their generic grades, and tests whether it helps. */

import { allowedLabels } from '../labels.js';
import { softmax } from '../softmax.js';
import type { Grade } from '../types.js';
import { isAdjustable, isFinal } from './apply-domain.js';
import { genericScores, kernel, pointOf } from './domain-scorer.js';
import { answerId, questionId } from './fingerprints.js';
import { solve, type Problem } from './solve.js';
import {
  isRight,
  type DomainExample,
  type MarkedAnswer,
  type TrainedDomain,
} from './trained-domain.js';

const FOLDS = 10;
/** With this many examples, a fold is large enough for fewer folds to tell as much. */
const MANY = 500;
const FOLDS_OF_MANY = 4;
/** Rows of the kernel between two pauses. */
const ROWS_AT_ONCE = 100;
/** Marks that can't be foreseen better than this are taken for noise. */
const LEAST_ACCURACY = 0.6;

function judge(examples: number, agreed: number, foreseen: number): TrainedDomain['report'] {
  const [before, after] = [agreed / examples, foreseen / examples];
  const [was, is] = [before, after].map((share) => `${Math.round(100 * share)}%`);
  const helps = before < 1 && after >= before && after > LEAST_ACCURACY;
  const figures = `Agreement with marks that it had not seen is ${is}, against ${was} without it.`;
  const message = helps
    ? `The domain follows your marks. ${figures}`
    : before === 1
      ? 'The model already agrees with every mark, so the domain changes nothing.'
      : `The domain would not help, so it changes nothing. ${figures} Mark more answers.`;
  return { helps, message, examples, before, after };
}

/**
 * @param pause Awaited after each short step. It may throw, to cancel.
 * @param onFitted Hears how many of the fits are done: one for each fold, and the last.
 */
export async function fitDomain(
  examples: readonly DomainExample[],
  grades: readonly Grade[],
  pause: () => Promise<unknown>,
  onFitted?: (done: number, total: number) => void,
): Promise<Pick<TrainedDomain, 'report' | 'marks'>> {
  const all = examples.map((example, i) => ({ example, grade: grades[i]! }));
  const open = all.filter(({ grade }) => isAdjustable(grade));
  const folds = open.length < MANY ? FOLDS : FOLDS_OF_MANY;
  onFitted?.(0, folds + 1);
  const points: ReturnType<typeof pointOf>[] = [];
  const kinship = open.map(() => new Float32Array(open.length));
  for (const [i, { example, grade }] of open.entries()) {
    if (i % ROWS_AT_ONCE === 0) await pause();
    points.push(pointOf(example, grade));
    for (let j = 0; j <= i; j++) kinship[i]![j] = kinship[j]![i] = kernel(points[i]!, points[j]!);
  }
  const problem: Problem = {
    kinship,
    generic: open.map(({ grade }) => genericScores(grade)),
    allowed: open.map(({ example }) => allowedLabels(example.label)),
  };
  const indices = [...open.keys()];

  const agrees = ({ example, grade }: (typeof all)[number]) => grade.correct === isRight(example);
  let foreseen = all.filter((it) => !isAdjustable(it.grade) && agrees(it)).length;
  for (let fold = 0; fold < folds; fold++) {
    const others = indices.filter((i) => i % folds !== fold);
    const { scoresOf } = await solve(problem, others, pause);
    const called = (i: number) => softmax(scoresOf(i))[0]! >= 0.5;
    foreseen += indices.filter(
      (i) => i % folds === fold && called(i) === isRight(open[i]!.example),
    ).length;
    onFitted?.(fold + 1, folds + 1);
  }
  const report = judge(all.length, all.filter(agrees).length, foreseen);
  const fitted = report.helps ? await solve(problem, indices, pause) : undefined;
  onFitted?.(folds + 1, folds + 1);
  if (!fitted) return { report, marks: [] };

  const marks = all
    .filter(({ grade }) => !isFinal(grade))
    .map((it): MarkedAnswer => {
      const { example } = it;
      const mark = {
        question: questionId(example),
        answer: answerId(example),
        label: example.label,
      };
      const i = open.indexOf(it);
      if (i < 0) return mark;
      const rounded = fitted.weightsOf(i).map((weight) => +weight.toFixed(4) || 0);
      return {
        ...mark,
        pull: { sketch: points[i]!.hex, lean: points[i]!.lean || 0, weights: rounded },
      };
    });
  return { report, marks };
}
