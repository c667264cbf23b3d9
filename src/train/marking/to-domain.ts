import { answerId, questionId } from '../../grading/domain/fingerprints.js';
import { fitDomain } from '../../grading/domain/fit-domain.js';
import {
  MAX_EXAMPLES,
  MIN_EXAMPLES,
  type TrainedDomain,
} from '../../grading/domain/trained-domain.js';
import { GraderError } from '../../grader-error.js';
import { nextTask } from '../../next-task.js';
import { type Answer, latestMark } from './answer.js';

/** It holds no text, and keeps the marked answers' marks even where it learns nothing more. */
export async function toDomain(name: string, answers: Answer[]): Promise<TrainedDomain> {
  const distinct = new Map(
    answers
      .filter(({ marks }) => marks.size > 0)
      .map((answer) => [questionId(answer.input) + answerId(answer.input), answer]),
  );
  if (distinct.size === 0 || distinct.size > MAX_EXAMPLES) {
    const message = `A domain takes 1 to ${MAX_EXAMPLES} marked answers, not ${distinct.size}.`;
    throw new GraderError(distinct.size ? 'limit-exceeded' : 'invalid-input', message);
  }
  const marked = [...distinct.values()];
  const examples = marked.map((answer) => ({
    ...answer.input,
    label: latestMark(answer)!.label,
  }));
  const grades = marked.map(({ grade }) => grade);
  const model = answers.find(({ grade }) => grade.model !== 'rules')?.grade.model ?? 'rules';
  const { report, marks } = await fitDomain(examples, grades, nextTask);
  if (report.helps && examples.length >= MIN_EXAMPLES)
    return { format: 1, name, model, report, marks };

  return {
    format: 1,
    name,
    model,
    report: { ...report, helps: false, message: 'Only the marked answers follow your marks.' },
    marks: examples.map((example) => ({
      question: questionId(example),
      answer: answerId(example),
      label: example.label,
    })),
  };
}
