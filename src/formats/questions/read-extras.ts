/** The fields of a question that are for its author and its page, and not for the grader. */

import { isMark, LABELS } from '../../grading/labels.js';
import type { Example, Question } from '../types.js';

export interface FieldFault {
  field: string;
  message: string;
}

/**
 * The `hint` and `examples` that can be read. A fault in them is listed, not thrown, since a
 * file may have used these names for something else.
 */
export function readExtras(given: { hint?: unknown; examples?: unknown }): {
  extras: Pick<Question, 'hint' | 'examples'>;
  faults: FieldFault[];
} {
  const faults: FieldFault[] = [];
  function refuse(field: string, what: string): [] {
    faults.push({ field, message: `${field} must be ${what}.` });
    return [];
  }
  function readExample(each: unknown, at: number): Example[] {
    const { answer, label, score } = Object(each) as Record<string, unknown>;
    const field = `examples[${at}]`;
    if (typeof each !== 'object') return refuse(field, '{ answer, label }');
    if (typeof answer !== 'string' && typeof answer !== 'number') {
      return refuse(`${field}.answer`, 'a string');
    }
    if (!isMark(label)) return refuse(`${field}.label`, `true, false or ${LABELS.join(', ')}`);
    const isPart = typeof score === 'number' && score > 0 && score < 1;
    if (label === 'partial' && score != null && !isPart) {
      return refuse(`${field}.score`, 'a number between 0 and 1');
    }
    return [{ answer: String(answer), label, ...(label === 'partial' && isPart && { score }) }];
  }

  const hint = typeof given.hint === 'string' ? given.hint.trim() : '';
  if (given.hint != null && typeof given.hint !== 'string') refuse('hint', 'a string');
  const list = given.examples ?? [];
  const examples = Array.isArray(list) ? list.flatMap(readExample) : refuse('examples', 'a list');
  return { extras: { ...(hint && { hint }), ...(examples.length > 0 && { examples }) }, faults };
}
