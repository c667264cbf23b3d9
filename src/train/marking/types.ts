/** The public types of `createMarking`. */

import type { TrainedDomain } from '../../grading/domain/trained-domain.js';
import type { Grade, Label } from '../../grading/types.js';

/**
 * Options of `createMarking`.
 *
 * @example
 * const marking = createMarking(inputs, grades, { partMarks: true });
 */
export interface MarkingOptions {
  /** A wrong part mark is an error too. Unless this is set, only right against wrong counts. */
  partMarks?: boolean;
}

/**
 * A set of answers while a person marks some of them. An `index` is a place in its inputs.
 *
 * @example
 * const index = marking.next();
 * if (index !== undefined) marking.mark(index, confirm(`Right? ${inputs[index].answer}`));
 */
export interface Marking {
  /** The answer whose mark would mend the most errors; `undefined` once each has a mark or a marked copy. */
  next(): number | undefined;
  /**
   * Replaces any earlier mark of that answer. `false` earns nothing.
   *
   * @param score For `'partial'`: the credit, between 0 and 1.
   */
  mark(index: number, label: Label | boolean, score?: number): void;
  /** @param met For each of the grade's `criteria`, whether the answer makes that point. */
  markPoints(index: number, met: readonly boolean[]): void;
  unmark(index: number): void;
  /** Every answer, with all that the marks have taught. */
  grades(): Grade[];
  /** How many of the answers that nobody has marked are likely to have a wrong grade. */
  expectedErrors(): number;
  /** The marks as a domain, for grading answers that are still to come. */
  toDomain(name: string): Promise<TrainedDomain>;
}
