import { excerpt } from '../formats/invalid-file.js';
import { readExtras } from '../formats/questions/read-extras.js';
import { unknownFields } from '../formats/questions/unknown-fields.js';
import { GraderError } from '../grader-error.js';
import { findConflicts } from './conflicts.js';
import { describeKey } from './describe-key.js';
import { advice, error } from './problem.js';
import { checkReading } from './reading.js';
import type { Subject } from './subject.js';
import type { Problem } from './types.js';
import { checkWording } from './wording.js';

function checkNames(question: unknown): Problem[] {
  return unknownFields(question).map(({ field, meant, home }) => {
    const ignored = `${excerpt(field)} is not a field, so it is ignored.`;
    return meant
      ? error('mistyped-field', field, `${ignored} Did you mean "${meant}"?`)
      : advice('unknown-field', field, home ? `${ignored} Is it meant for ${home}?` : ignored);
  });
}

function checkExtras(question: Subject['question']): Problem[] {
  const { faults } = readExtras(question);
  const { points } = question;
  if (points != null && !(Number.isFinite(points) && points >= 0)) {
    faults.push({ field: 'points', message: 'points must be a number, 0 or more.' });
  }
  return faults.map(({ field, message }) => error('invalid-field', field, message));
}

function checkKey(question: Subject['question']): Problem[] {
  try {
    const subject = { question, key: describeKey(question) };
    const found = [checkWording, findConflicts, checkReading].flatMap((check) => check(subject));
    // "Answers will vary" is also a scheme that can't be read, which need not be said twice.
    const isNote = found.some(({ code, level }) => code === 'instruction-key' && level === 'error');
    return found.filter(({ code }) => !isNote || code !== 'unread-scheme');
  } catch (fault) {
    if (!(fault instanceof GraderError)) throw fault;
    return [error('invalid-field', fault.field ?? '', fault.message)];
  }
}

/**
 * Finds what would make a question grade badly, errors first. It needs no model, and takes any
 * value: what grading would refuse is an error in the list.
 *
 * @example
 * checkQuestion({ reference: ['Canberra', { text: 'Sydney', credits: 0 }] });
 * // [{ level: 'error', code: 'mistyped-field', field: 'reference[1].credits', message }]
 */
export function checkQuestion(question: unknown): Problem[] {
  if (typeof question !== 'object' || !question || Array.isArray(question)) {
    return [error('invalid-field', 'input', 'A question must be an object.')];
  }
  const problems = [checkNames, checkExtras, checkKey].flatMap((check) => check(question));
  return errorsFirst(problems);
}

export const errorsFirst = <T extends Problem<string>>(problems: T[]): T[] =>
  ['error', 'advice'].flatMap((level) => problems.filter((it) => it.level === level));
