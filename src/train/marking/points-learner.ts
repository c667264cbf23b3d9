/** Learns each point of a mark scheme by itself, and adds the points up as the grader does. */

import { makeGrade } from '../../grading/combine/make-grade.js';
import { chanceMet, verdictOfPoints } from '../../grading/domain/fit-points.js';
import { pointsOf, type Rubric } from '../../grading/read/rubric.js';
import type { CriterionResult, Grade } from '../../grading/types.js';
import type { Answer, Learner } from './answer.js';
import { Belief } from './belief.js';
import type { Wordings } from './wordings.js';

const BEYOND_THE_POINTS: string[] = ['open-question', 'several-guesses'];

/** A point that is called the other way loses its place in the answer. */
export function calledAs(
  given: CriterionResult,
  met: boolean,
  worth: number,
  confidence: number,
): CriterionResult {
  if (met === (given.status === 'met')) return { ...given, confidence };
  return { text: given.text, status: met ? 'met' : 'missing', points: met ? worth : 0, confidence };
}

export class PointsLearner implements Learner {
  readonly #rubric: Rubric;
  readonly #points: { worth: number; belief: Belief }[];

  /** @param answers Each was graded by the same scheme. */
  constructor(
    private readonly answers: readonly Answer[],
    wordings: Wordings,
    private readonly reviewBelow: number,
  ) {
    this.#rubric = answers[0]!.rubric();
    this.#points = pointsOf(this.#rubric).map(({ worth }, point) => {
      const chances = answers.map(({ grade }) => chanceMet(grade.criteria![point]!));
      return { worth, belief: new Belief(wordings, chances) };
    });
  }

  follow(marks: ReadonlyMap<number, Grade>): void {
    for (const [point, { belief }] of this.#points.entries()) {
      const met = ({ criteria }: Grade) => criteria![point]!.status === 'met';
      belief.follow(new Map([...marks].map(([answer, mark]) => [answer, met(mark)])));
    }
  }

  gradeOf(answer: number): Grade {
    const { grade } = this.answers[answer]!;
    const criteria = this.#points.map(({ worth, belief }, point) => {
      const chance = belief.chance(answer);
      return calledAs(grade.criteria![point]!, chance >= 0.5, worth, Math.max(chance, 1 - chance));
    });
    const verdict = verdictOfPoints(this.#rubric, criteria, grade);
    verdict.reasons.push('domain');
    // A doubt about what the scheme doesn't list lasts until the marks have changed the total.
    const doubted = grade.reasons.some((reason) => BEYOND_THE_POINTS.includes(reason));
    const unsure = doubted && grade.confidence === 0.5 && verdict.credit === grade.score;
    return makeGrade({ ...verdict, unsure }, grade.model, this.reviewBelow);
  }
}
