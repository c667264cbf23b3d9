import { inputError } from '../../grading/input-error.js';
import { isMark, LABELS } from '../../grading/labels.js';
import type { Grade, GradeInput } from '../../grading/types.js';
import type { Answer } from './answer.js';
import type { Choice, Circle } from './circle.js';
import { findCircles } from './find-circles.js';
import { markedAs, markedByPoints } from './marked-grade.js';
import { policyFor } from './policy.js';
import { temperFor } from './temper.js';
import { toDomain } from './to-domain.js';
import type { Marking, MarkingOptions } from './types.js';

function check(inputs: readonly GradeInput[], grades: readonly Grade[]): void {
  if (!Array.isArray(inputs)) throw inputError('inputs', 'must be a list');
  if (!Array.isArray(grades) || grades.length !== inputs.length) {
    throw inputError('grades', 'must be a list as long as inputs');
  }
  for (const [index, input] of inputs.entries()) {
    if (!input || typeof (input.answer ?? '') !== 'string') {
      throw inputError('answer', 'must be a string or null', index);
    }
    const { label, confidence, probabilities, reasons } = Object(grades[index]) as Grade;
    const isGrade = LABELS.includes(label) && confidence >= 0 && Array.isArray(reasons);
    if (!isGrade || !probabilities) throw inputError('grades', 'must hold its grade', index);
  }
}

/**
 * Lets a person mark the answers that matter most, and the others follow. Each mark moves like
 * answers to the same question. It needs no model, and changes neither list.
 *
 * @param grades The grader's, one for each input.
 * @throws GraderError `invalid-input`, here and from a method, with the field at fault.
 * @example
 * const marking = createMarking(inputs, await grader.gradeAll(inputs));
 * while (marking.expectedErrors() > inputs.length / 20) {
 *   const index = marking.next();
 *   marking.mark(index, await askTeacher(inputs[index]));
 * }
 * const grades = marking.grades();
 */
export function createMarking(
  inputs: readonly GradeInput[],
  grades: readonly Grade[],
  options: MarkingOptions = {},
): Marking {
  check(inputs, grades);
  const given = [...grades];
  const circles = findCircles(inputs, given, policyFor(given, options?.partMarks === true));
  const homes: { circle: Circle; answer: Answer; at: number }[] = new Array(given.length);
  for (const circle of circles) {
    for (const [at, answer] of circle.answers.entries()) {
      for (const place of answer.places) homes[place] = { circle, answer, at };
    }
  }

  function answerAt(index: number): Answer {
    if (Number.isInteger(index) && homes[index]) return homes[index].answer;
    throw inputError('index', `must be the place of one of the ${homes.length} inputs`);
  }

  function record(index: number, mark: Grade | undefined): void {
    const { marks } = answerAt(index);
    marks.delete(index);
    if (mark) marks.set(index, mark);
    homes[index]!.circle.touch();
  }

  return {
    next() {
      let best: Choice | null = null;
      for (const { best: own } of circles) if (own && (!best || own.gain > best.gain)) best = own;
      return best?.place;
    },

    mark(index, label, score) {
      const answer = answerAt(index);
      if (!isMark(label))
        throw inputError('label', 'must be true, false or one of the five labels');
      const isPart = label === 'partial' && typeof score === 'number' && score > 0 && score < 1;
      if (score !== undefined && !isPart) {
        throw inputError('score', "must lie between 0 and 1, and go with the label 'partial'");
      }
      record(index, markedAs(answer, label, score));
    },

    markPoints(index, met) {
      const answer = answerAt(index);
      const count = answer.grade.criteria?.length;
      const fits = Array.isArray(met) && met.length === count;
      if (!fits || met.some((each) => typeof each !== 'boolean')) {
        throw inputError('met', `must hold true or false for each of ${count ?? 0} criteria`);
      }
      record(index, markedByPoints(answer, met));
    },

    unmark: (index) => record(index, undefined),

    grades: () =>
      homes.map(({ circle, answer, at }, place) => {
        const grade = answer.marks.get(place) ?? circle.grades[at]!;
        return grade === answer.grade ? given[place]! : grade;
      }),

    expectedErrors() {
      const temper = temperFor(circles.flatMap(({ forecasts }) => forecasts));
      return +circles.reduce((sum, circle) => sum + circle.expectedErrors(temper), 0).toFixed(6);
    },

    toDomain: (name) =>
      toDomain(
        name,
        circles.flatMap(({ answers }) => answers),
      ),
  };
}
