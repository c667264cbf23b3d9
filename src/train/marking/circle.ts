/** Answers to one question that learn from each other's marks, and which of them to mark next. */

import type { Grade } from '../../grading/types.js';
import { type Answer, latestMark, type Learner } from './answer.js';
import { Belief } from './belief.js';
import { chanceRight } from './chances.js';
import { PointsLearner } from './points-learner.js';
import { WholeLearner } from './whole-learner.js';
import { Wordings } from './wordings.js';

/** Only the most doubtful few are weighed for what their marks would teach. */
const CANDIDATES = 24;
/** Turns the variance that a mark takes from the others into errors. Chosen on validation questions. */
const TEACHING = 20;
/** The grader may misread a key, and be surely wrong on many like answers. So it is tried on some. */
const DISTRUST = 0.05;

export interface Policy {
  reviewBelow: number;
  /** The chance that a grade is wrong. */
  errorOf(grade: Grade): number;
}

export interface Choice {
  place: number;
  /** The errors that its mark is expected to mend, its own among them. */
  gain: number;
}

interface State {
  grades: Grade[];
  /** For one copy of each answer; 0 if it has a mark. */
  errors: number[];
  best?: Choice | null;
}

export class Circle {
  /** Made when first needed: reading the wordings is most of a circle's cost. */
  #reading?: { wordings: Wordings; right: Belief };
  #learner?: Learner;
  #state?: State;

  /** @param learns If not, an answer follows only the marks of its own copies. */
  constructor(
    readonly answers: readonly Answer[],
    private readonly learns: boolean,
    private readonly policy: Policy,
  ) {}

  /** To be called when a mark has changed. The work waits until a result is asked for. */
  touch(): void {
    this.#state = undefined;
  }

  /** In the order of `answers`. */
  get grades(): Grade[] {
    return this.#settle().grades;
  }

  /** How well each mark was foreseen by the others, as log-odds. */
  get forecasts(): number[] {
    this.#settle();
    return this.#reading?.right.forecasts() ?? [];
  }

  /** @param temper Corrects a chance of error, where marks can say how well such chances hold. */
  expectedErrors(temper: (error: number) => number): number {
    const { errors } = this.#settle();
    return errors.reduce(
      (sum, error, at) =>
        sum + (this.learns ? temper(error) : error) * this.answers[at]!.places.length,
      0,
    );
  }

  get best(): Choice | null {
    const state = this.#settle();
    if (state.best === undefined) state.best = this.#choose(state.errors);
    return state.best;
  }

  #read() {
    if (!this.#reading) {
      const wordings = new Wordings(this.answers);
      const chances = this.answers.map(({ grade }) => chanceRight(grade));
      this.#reading = { wordings, right: new Belief(wordings, chances) };
    }
    return this.#reading;
  }

  #settle(): State {
    if (this.#state) return this.#state;
    const marks = new Map<number, Grade>();
    for (const [at, answer] of this.answers.entries()) {
      const mark = latestMark(answer);
      if (mark) marks.set(at, mark);
    }
    const learner = this.learns ? this.#teach(marks) : undefined;
    const grades = this.answers.map(
      ({ grade }, at) => marks.get(at) ?? learner?.gradeOf(at) ?? grade,
    );
    const errors = grades.map((grade, at) => (marks.has(at) ? 0 : this.policy.errorOf(grade)));
    return (this.#state = { grades, errors });
  }

  #teach(marks: Map<number, Grade>): Learner | undefined {
    if (marks.size === 0) {
      this.#reading?.right.follow(new Map());
      return undefined;
    }
    const { wordings, right } = this.#read();
    right.follow(new Map([...marks].map(([at, { correct }]) => [at, correct])));
    const { answers, policy } = this;
    this.#learner ??= answers[0]!.grade.criteria
      ? new PointsLearner(answers, wordings, policy.reviewBelow)
      : new WholeLearner(answers, wordings, right, policy.reviewBelow);
    this.#learner.follow(marks);
    return this.#learner;
  }

  #choose(errors: number[]): Choice | null {
    const { answers } = this;
    const own = (at: number) => errors[at]! * answers[at]!.places.length;
    const candidates = [...answers.keys()]
      .filter((at) => answers[at]!.marks.size === 0)
      .sort((a, b) => own(b) - own(a))
      .slice(0, CANDIDATES);
    const taught = this.learns && candidates.length > 1 ? this.#teaching(errors) : () => 0;

    let best: Choice | null = null;
    for (const at of candidates) {
      // Rounded, so that a tie is not decided by the order of earlier marks.
      const gain = +(own(at) + taught(at)).toFixed(6);
      if (!best || gain > best.gain) best = { place: answers[at]!.places[0]!, gain };
    }
    return best;
  }

  /** Returns a function that weighs how much doubt an answer's mark would take from the others. */
  #teaching(errors: number[]): (at: number) => number {
    const { right } = this.#read();
    const doubts = this.answers.map(({ marks }, at) => {
      const doubt = Math.min(errors[at]!, 0.5) * (1 - Math.min(errors[at]!, 0.5));
      return marks.size > 0 ? 0 : doubt + DISTRUST * (1 - 4 * doubt) * right.untested(at);
    });
    const stakes = doubts.map(
      (doubt, at) =>
        (doubt * Math.sqrt(doubt) * this.answers[at]!.places.length) / right.spread(at),
    );
    return (at) => {
      const row = right.covariance(at);
      let sum = 0;
      for (let other = 0; other < row.length; other++) {
        if (other !== at) sum += row[other]! * row[other]! * stakes[other]!;
      }
      return (TEACHING * sum * doubts[at]!) / right.spread(at);
    };
  }
}
