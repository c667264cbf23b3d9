/**
 * The domain's part in softmax(S_generic + S_domain), after Saha et al. (2019). Here it is a kernel
 * machine, S_domain(x) = sum over marked answers i of kernel(x, i) * weights_i, which learns from
 * tens of examples and costs no pass of the network.
 */

import { LABELS } from '../labels.js';
import type { Grade, GradeInput } from '../types.js';
import { likeness, questionId, sketchOf, unpackSketch } from './fingerprints.js';

/** An answer, as the kernel sees it. */
export interface Point {
  question: string;
  sketch: Uint32Array;
  /** The generic log-odds of `correct`. */
  lean: number;
}

/** How far each kind of kinship may move a score, as a prior variance. Fixed for format 1. */
export const KINSHIP = {
  /** Any two answers: the teacher's strictness, and how far the model is to be trusted. */
  domain: 0.05,
  domainLean: 0.02,
  /** Answers to one question, by how alike they are: not at all, somewhat, or nearly the same. */
  question: 1,
  wording: 5,
  nearCopy: 4,
};
/** No class is ruled out so firmly that a teacher's marks can't bring it back. */
const LEAST_CHANCE = 1e-3;

export const genericScores = ({ probabilities }: Grade): number[] =>
  LABELS.map((label) => Math.log(Math.max(probabilities[label], LEAST_CHANCE)));

export function pointOf(input: GradeInput, { probabilities }: Grade): Point & { hex: string } {
  const chance = Math.min(Math.max(probabilities.correct, LEAST_CHANCE), 1 - LEAST_CHANCE);
  const hex = sketchOf(input.answer ?? '');
  const lean = +Math.log(chance / (1 - chance)).toFixed(3);
  return { question: questionId(input), hex, sketch: unpackSketch(hex), lean };
}

export function kernel(a: Point, b: Point): number {
  const shared = KINSHIP.domain + KINSHIP.domainLean * a.lean * b.lean;
  if (a.question !== b.question) return shared;
  const like = likeness(a.sketch, b.sketch);
  return shared + KINSHIP.question + KINSHIP.wording * like + KINSHIP.nearCopy * like ** 4;
}
