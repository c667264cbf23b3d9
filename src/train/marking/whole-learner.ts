/** Learns whether an answer is right, and if it is not, whether it earns part of the marks. */

import { makeGrade } from '../../grading/combine/make-grade.js';
import { labelOf, rewrite } from '../../grading/probabilities.js';
import type { Reason } from '../../grading/reasons.js';
import type { Grade, Probabilities } from '../../grading/types.js';
import type { Answer, Learner } from './answer.js';
import { Belief } from './belief.js';
import { chancePartial } from './chances.js';
import type { Wordings } from './wordings.js';

/** From this likeness up, a partly right answer takes the very part mark that a person gave. */
const SAME_PART_MARK = 0.4;

function reshape(base: Probabilities, correct: number, partial: number): Probabilities {
  const wrong = rewrite({ ...base, partial: 0 }, 0, 'irrelevant', 0);
  return rewrite(wrong, correct, 'partial', partial);
}

export class WholeLearner implements Learner {
  readonly #partial: Belief;
  #partMarks: { score: number; likeness: Float64Array }[] = [];
  readonly #likenesses = new Map<number, Float64Array>();

  /** @param right The belief that an answer is right, which the circle keeps up to date. */
  constructor(
    private readonly answers: readonly Answer[],
    private readonly wordings: Wordings,
    private readonly right: Belief,
    private readonly reviewBelow: number,
  ) {
    this.#partial = new Belief(
      wordings,
      answers.map(({ grade }) => chancePartial(grade)),
    );
  }

  follow(marks: ReadonlyMap<number, Grade>): void {
    const short = [...marks].filter(([, { correct }]) => !correct);
    this.#partial.follow(
      new Map(short.map(([answer, { label }]) => [answer, label === 'partial'])),
    );
    this.#partMarks = short
      .filter(([, { label }]) => label === 'partial')
      .sort(([a], [b]) => a - b)
      .map(([answer, { score }]) => {
        if (!this.#likenesses.has(answer))
          this.#likenesses.set(answer, this.wordings.likeness(answer));
        return { score, likeness: this.#likenesses.get(answer)! };
      });
  }

  gradeOf(answer: number): Grade {
    const { grade, rubric } = this.answers[answer]!;
    const probabilities = reshape(
      grade.probabilities,
      this.right.chance(answer),
      this.#partial.chance(answer),
    );
    const label = labelOf(probabilities);
    const kept = label === grade.label;
    const partMark = label === 'partial' ? this.#nearestPartMark(answer) : undefined;
    const verdict = {
      probabilities,
      reasons: [...(grade.reasons as Reason[]), 'domain' as const],
      feedback: kept ? grade.feedback : [],
      credit: partMark ?? (kept ? grade.score : undefined),
      reference: grade.reference,
      scale: grade.marks && rubric(),
    };
    return makeGrade(verdict, grade.model, this.reviewBelow);
  }

  #nearestPartMark(answer: number): number | undefined {
    let nearest: number | undefined;
    let closest = SAME_PART_MARK;
    for (const { score, likeness } of this.#partMarks) {
      if (likeness[answer]! > closest) [nearest, closest] = [score, likeness[answer]!];
    }
    return nearest;
  }
}
