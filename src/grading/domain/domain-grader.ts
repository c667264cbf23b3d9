/** Applies an input's trained domain, and refits one that was trained over other weights. */

import type { Scorer } from '../scorer.js';
import type { Grade, GradeInput } from '../types.js';
import { applyDomain } from './apply-domain.js';
import { answerId, questionId } from './fingerprints.js';
import { fitDomain } from './fit-domain.js';
import { readExamples } from './read-examples.js';
import { checkDomain, damaged, type MarkedAnswer, type TrainedDomain } from './trained-domain.js';

const REMEMBERED_REFITS = 8;

export class DomainGrader {
  /** By the examples' JSON. Each costs a grade for every example, so callers share it. */
  readonly #refits = new Map<string, Promise<MarkedAnswer[]>>();

  /** @param grade Belongs to no one call, so that cancelling a call doesn't fail a refit. */
  constructor(
    private readonly scorer: Pick<Scorer, 'model' | 'reviewBelow'>,
    private readonly grade: (example: GradeInput) => Promise<Grade>,
    private readonly pause: () => Promise<unknown>,
  ) {}

  async #refit(given: unknown): Promise<MarkedAnswer[]> {
    let examples;
    try {
      examples = readExamples(given);
    } catch {
      throw damaged('examples');
    }
    const grades = await Promise.all(examples.map((it) => this.grade(it)));
    return (await fitDomain(examples, grades, this.pause)).marks;
  }

  async #marksOf({ model, marks, examples }: TrainedDomain): Promise<MarkedAnswer[] | undefined> {
    if (model === this.scorer.model) return marks;
    if (!examples) return undefined;
    const key = JSON.stringify(examples);
    if (!this.#refits.has(key)) {
      const [oldest] = this.#refits.keys();
      if (this.#refits.size >= REMEMBERED_REFITS) this.#refits.delete(oldest!);
      const refit = this.#refit(examples);
      refit.catch(() => this.#refits.delete(key));
      this.#refits.set(key, refit);
    }
    return this.#refits.get(key);
  }

  async adjust(
    input: GradeInput,
    grade: Grade,
    reviewBelow = this.scorer.reviewBelow,
  ): Promise<Grade> {
    const domain = input.domain as TrainedDomain;
    checkDomain(domain);
    const marks = await this.#marksOf(domain);
    if (marks?.length) return applyDomain(marks, input, grade, reviewBelow);
    // What was learnt belongs to the old weights, but a marked answer keeps its mark over any.
    const [question, answer] = [questionId(input), answerId(input)];
    const own = domain.marks.filter((it) => it.question === question && it.answer === answer);
    const generic = marks ? grade : { ...grade, reasons: [...grade.reasons, 'stale-domain'] };
    return applyDomain(own, input, generic, reviewBelow);
  }
}
