/** Moves a generic grade towards a teacher's marks. */

import { DOUBTS } from '../combine/certainty.js';
import { makeGrade } from '../combine/make-grade.js';
import { certainly, labelOf, rewrite } from '../probabilities.js';
import type { Reason } from '../reasons.js';
import { probabilitiesOf } from '../softmax.js';
import type { Grade, GradeInput, Label, Probabilities } from '../types.js';
import { genericScores, kernel, pointOf } from './domain-scorer.js';
import { answerId, questionId, unpackSketch } from './fingerprints.js';
import { fitPoints } from './fit-points.js';
import type { MarkedAnswer } from './trained-domain.js';

/** What the author asked for in so many words, which likeness to a marked answer can't outweigh. */
const AUTHORS_WORD: Reason[] = [
  'missing-keyword',
  'forbidden-keyword',
  'known-wrong-answer',
  'part-credit',
  'refused-term',
];
/** Here the model gave no opinion, or a rule overrode it. */
const NOT_THE_MODELS: Reason[] = [
  'unsupported-language',
  'several-guesses',
  'conflicting-references',
];

const hasAny = (grade: Grade, reasons: readonly Reason[]) =>
  reasons.some((it) => grade.reasons.includes(it));

/** No mark changes it. */
export const isFinal = (grade: Grade): boolean => hasAny(grade, ['blank', 'too-long']);

/** Only a mark of this very answer changes it. */
export const isBound = (grade: Grade): boolean => isFinal(grade) || hasAny(grade, AUTHORS_WORD);

/** Marks of other answers may change it. */
export const isAdjustable = (grade: Grade): boolean =>
  !isBound(grade) && grade.model !== 'rules' && !hasAny(grade, NOT_THE_MODELS);

export function asMarked(label: Label | boolean, { probabilities, correct }: Grade): Probabilities {
  if (label !== false) return certainly(label === true ? 'correct' : label);
  // "Wrong" earns nothing, so it is not `partial`.
  const kind = correct ? 'irrelevant' : labelOf({ ...probabilities, partial: 0 });
  return rewrite(probabilities, 0, kind === 'partial' ? 'irrelevant' : kind, 1);
}

function adjusted(marks: readonly MarkedAnswer[], input: GradeInput, grade: Grade): Probabilities {
  const point = pointOf(input, grade);
  const scores = genericScores(grade);
  for (const { question, pull } of marks) {
    if (!pull) continue;
    // The kernel reads a sketch only within one question.
    const sketch = question === point.question ? unpackSketch(pull.sketch) : point.sketch;
    const kinship = kernel(point, { question, sketch, lean: pull.lean });
    pull.weights.forEach((weight, k) => (scores[k]! += kinship * weight));
  }
  return probabilitiesOf(scores);
}

export function applyDomain(
  marks: readonly MarkedAnswer[],
  input: GradeInput,
  grade: Grade,
  reviewBelow: number,
): Grade {
  if (marks.length === 0 || isFinal(grade)) return grade;
  const [question, answer] = [questionId(input), answerId(input)];
  const same = marks.find((it) => it.question === question && it.answer === answer);
  if (!same && !isAdjustable(grade)) return grade;

  const probabilities = same ? asMarked(same.label, grade) : adjusted(marks, input, grade);
  const label = labelOf(probabilities);
  const kept = label === grade.label;
  const verdict = {
    probabilities,
    reasons: [...(grade.reasons as Reason[]), same ? 'marked-answer' : 'domain'] satisfies Reason[],
    // Both belong to the verdict that they came with.
    feedback: kept ? grade.feedback : [],
    credit: kept ? grade.score : undefined,
    reference: grade.reference,
    unsure: !same && hasAny(grade, DOUBTS),
    ...fitPoints(
      input,
      grade,
      label,
      same && label !== 'partial' ? 1 : Math.max(probabilities[label], 0.5),
    ),
    ...(same && { leastSure: 1 }),
  };
  return makeGrade(verdict, grade.model, reviewBelow);
}
