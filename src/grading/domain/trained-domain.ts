/** The stored form of what `trainDomain` learns, and the check that it is whole. */

import { GraderError } from '../../grader-error.js';
import { isMark, LABELS } from '../labels.js';
import type { GradeInput, Label } from '../types.js';

/**
 * An answer with a teacher's mark: one of the five labels, or right and wrong.
 *
 * @example
 * const example: DomainExample = { question, reference, answer: 'it goes green', label: true };
 */
export interface DomainExample extends Omit<GradeInput, 'domain'> {
  label: Label | boolean;
}

/** What one marked answer adds to the scores of answers like it. It holds none of the text. */
export interface MarkedAnswer {
  /** Hashes of the question with its references, and of the answer. */
  question: string;
  answer: string;
  label: Label | boolean;
  /** Absent if the rules had settled the answer: then only the same answer follows its mark. */
  pull?: { sketch: string; lean: number; weights: number[] };
}

/**
 * A domain scorer, as plain JSON. Give it as an input's `domain`, and don't edit it.
 *
 * @example
 * const domain = await trainDomain(grader, { name: 'Year 7 circuits', examples });
 * if (domain.report.helps) localStorage.setItem('circuits', JSON.stringify(domain));
 */
export interface TrainedDomain {
  format: 1;
  name: string;
  /** The weights that it was fitted over, as in `Grade.model`. */
  model: string;
  report: {
    /** If not, the domain changes no grade. */
    helps: boolean;
    message: string;
    /** The number of distinct examples. */
    examples: number;
    /** The share called right or wrong as marked: by the model alone, and cross-validated. */
    before: number;
    after: number;
  };
  marks: MarkedAnswer[];
  /** Kept unless `keepExamples` was false, so that it can refit itself over newer weights. */
  examples?: DomainExample[];
}

export const MIN_EXAMPLES = 5;
export const MAX_EXAMPLES = 2000;
export const SKETCH_BITS = 1024;

export const isRight = ({ label }: Pick<DomainExample, 'label'>): boolean =>
  label === true || label === 'correct';

/** Far above any fitted value, and low enough that no sum of them overflows. */
const isBounded = (value: unknown) => typeof value === 'number' && Math.abs(value) <= 100;

function isMarkedAnswer(value: unknown): boolean {
  const { question, answer, label, pull } = Object(value) as MarkedAnswer;
  if (typeof question !== 'string' || typeof answer !== 'string' || !isMark(label)) return false;
  if (pull === undefined) return true;
  const { sketch, lean, weights } = Object(pull) as typeof pull;
  return (
    typeof sketch === 'string' &&
    sketch.length === SKETCH_BITS / 4 &&
    /^[\da-f]*$/.test(sketch) &&
    Array.isArray(weights) &&
    weights.length === LABELS.length &&
    [lean, ...weights].every(isBounded)
  );
}

export function damaged(part: string): GraderError {
  const message = `The domain is damaged: its ${part} can't be read. Train it again.`;
  return new GraderError('invalid-input', message, { field: 'domain' });
}

/** `readInput` has checked the format's number. */
export function checkDomain({ model, marks, examples }: TrainedDomain): void {
  const isList = (list: unknown) => Array.isArray(list) && list.length <= MAX_EXAMPLES;
  if (typeof model !== 'string') throw damaged('model');
  if (!isList(marks) || !marks.every(isMarkedAnswer)) throw damaged('marks');
  if (examples !== undefined && !isList(examples)) throw damaged('examples');
}
