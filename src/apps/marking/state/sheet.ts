/** One question's answers, with the grader's and the teacher's verdicts on them. */

import type { Grade, GradeInput } from '../../../index.js';
import type { LearnerResponse, Mark, Question } from '../../../formats/index.js';
import type { DomainExample, TrainedDomain } from '../../../train/index.js';
import { hasWording } from '../../../formats/match-questions.js';
import { likenessOf } from './likeness.js';

export type Verdict = 'correct' | 'partial' | 'incorrect';
export type Tally = Record<Verdict | 'unsure' | 'waiting', number>;

/** Answers that are alike, and that the grader judges alike. One key marks them all. */
export interface Group {
  /** Each distinct wording, the commonest first. */
  answers: string[];
  responses: LearnerResponse[];
  /** That of the wording which the grader is least sure of. */
  grade: Grade;
}

const SCORES: Record<Verdict, number> = { correct: 1, partial: 0.5, incorrect: 0 };

export function verdictOf({ label }: Mark): Verdict {
  return label === 'correct' || label === 'partial' ? label : 'incorrect';
}

export class Sheet {
  /** Both by the answer's text. */
  grades = new Map<string, Grade>();
  corrections = new Map<string, Mark>();
  /** What the grader has learnt from the corrections. */
  domain?: TrainedDomain;
  readonly #byAnswer = new Map<string, LearnerResponse[]>();
  #groups?: Group[];

  constructor(
    public question: Question,
    readonly responses: LearnerResponse[],
  ) {
    for (const response of responses) {
      const same = this.#byAnswer.get(response.answer);
      if (same) same.push(response);
      else this.#byAnswer.set(response.answer, [response]);
    }
  }

  get hasReference(): boolean {
    return Boolean(this.question.reference ?? this.question.rubric);
  }

  get isGraded(): boolean {
    return this.grades.size === this.#byAnswer.size;
  }

  #inputOf(answer: string): GradeInput & { answer: string } {
    // A heading such as "Question 3" tells the model nothing.
    const question = hasWording(this.question) ? this.question.question : undefined;
    return { ...this.question, question, answer };
  }

  /** An input for each distinct answer that has no grade yet. */
  ungraded(): (GradeInput & { answer: string })[] {
    const answers = [...this.#byAnswer.keys()].filter((answer) => !this.grades.has(answer));
    return answers.map((answer) => ({ ...this.#inputOf(answer), domain: this.domain }));
  }

  /** The teacher's marks, for `trainDomain`. */
  examples(): DomainExample[] {
    return Array.from(this.corrections, ([answer, { label }]) => ({
      ...this.#inputOf(answer),
      label: label === 'incorrect' ? false : label,
    }));
  }

  /** Drops the grades, to have them given again. The teacher's corrections stay. */
  regradeWith(domain?: TrainedDomain): void {
    this.domain = domain;
    this.grades = new Map();
    this.#groups = undefined;
  }

  /** Grades, and what was learnt, go with the references that gave them. */
  revise(question: Question): void {
    const basis = (each: Question) => JSON.stringify({ ...each, points: 0 });
    if (basis(question) !== basis(this.question)) this.regradeWith(undefined);
    this.question = question;
  }

  markOf(answer: string): Mark | undefined {
    return this.corrections.get(answer) ?? this.grades.get(answer);
  }

  /** Records the teacher's verdict, their agreement with the grader's, or neither. */
  correct({ answers, grade }: Group, verdict: Verdict | 'accept' | 'undo'): void {
    for (const answer of answers) {
      if (verdict === 'undo') {
        this.corrections.delete(answer);
        continue;
      }
      const agreed = verdict === 'accept' || verdict === verdictOf(grade);
      const given = agreed ? grade : { label: verdict, score: SCORES[verdict] };
      const { label, score } = (verdict === 'accept' && this.corrections.get(answer)) || given;
      this.corrections.set(answer, { label, score, by: 'teacher' });
    }
  }

  tally(): Tally {
    const tally = { correct: 0, partial: 0, incorrect: 0, unsure: 0, waiting: 0 };
    for (const [answer, { length }] of this.#byAnswer) {
      const mark = this.markOf(answer);
      tally[!mark ? 'waiting' : mark.needsReview ? 'unsure' : verdictOf(mark)] += length;
    }
    return tally;
  }

  /** Unsure ones first, then the largest. Corrections don't move them, so the list keeps still. */
  groups(): Group[] {
    if (!this.isGraded) return [];
    return (this.#groups ??= this.#group().sort(
      (a, b) =>
        Number(b.grade.needsReview) - Number(a.grade.needsReview) ||
        b.responses.length - a.responses.length ||
        a.grade.confidence - b.grade.confidence,
    ));
  }

  #group(): Group[] {
    const groups = new Map<string, Group>();
    const commonestFirst = [...this.#byAnswer].sort(([, a], [, b]) => b.length - a.length);
    for (const [answer, responses] of commonestFirst) {
      const grade = this.grades.get(answer)!;
      const likeness = this.question.strict ? answer : likenessOf(answer);
      // Earlier corrections may differ between wordings that a new reference makes alike.
      const key = [grade.score, this.corrections.get(answer)?.score, likeness].join(' ');
      const group = groups.get(key) ?? { answers: [], responses: [], grade };
      group.answers.push(answer);
      for (const response of responses) group.responses.push(response);
      if (grade.confidence < group.grade.confidence) group.grade = grade;
      groups.set(key, group);
    }
    return [...groups.values()];
  }
}
