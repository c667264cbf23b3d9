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

/** @param pause Awaited between the long steps. It may throw, to cancel. */
export async function fitDomain(
  examples: readonly DomainExample[],
  grades: readonly Grade[],
  pause: () => Promise<unknown>,
): Promise<Pick<TrainedDomain, 'report' | 'marks'>> {
  const all = examples.map((example, i) => ({ example, grade: grades[i]! }));
  const open = all.filter(({ grade }) => isAdjustable(grade));
  const points = open.map(({ example, grade }) => pointOf(example, grade));
  const problem: Problem = {
    kinship: points.map((a) => Float32Array.from(points, (b) => kernel(a, b))),
    generic: open.map(({ grade }) => genericScores(grade)),
    allowed: open.map(({ example }) => allowedLabels(example.label)),
  };
  const indices = [...open.keys()];

  const agrees = ({ example, grade }: (typeof all)[number]) => grade.correct === isRight(example);
  let foreseen = all.filter((it) => !isAdjustable(it.grade) && agrees(it)).length;
  for (let fold = 0; fold < FOLDS; fold++) {
    await pause();
    const { scoresOf } = solve(
      problem,
      indices.filter((i) => i % FOLDS !== fold),
    );
    const called = (i: number) => softmax(scoresOf(i))[0]! >= 0.5;
    foreseen += indices.filter(
      (i) => i % FOLDS === fold && called(i) === isRight(open[i]!.example),
    ).length;
  }
  const report = judge(all.length, all.filter(agrees).length, foreseen);
  if (!report.helps) return { report, marks: [] };

  const { weights } = solve(problem, indices);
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
      const rounded = weights[i]!.map((weight) => +weight.toFixed(4) || 0);
      return {
        ...mark,
        pull: { sketch: points[i]!.hex, lean: points[i]!.lean || 0, weights: rounded },
      };
    });
  return { report, marks };
}
