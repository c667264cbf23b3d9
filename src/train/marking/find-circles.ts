/** Sorts inputs into distinct answers, and those into the circles that learn together. */

import { DOUBTS } from '../../grading/combine/certainty.js';
import { ruleKindOf } from '../../grading/combine/precision.js';
import { isAdjustable, isBound } from '../../grading/domain/apply-domain.js';
import { answerId, questionId } from '../../grading/domain/fingerprints.js';
import { rubricOf } from '../../grading/domain/fit-points.js';
import type { Rubric } from '../../grading/read/rubric.js';
import type { Grade, GradeInput } from '../../grading/types.js';
import type { Answer } from './answer.js';
import { Circle, type Policy } from './circle.js';

/** A mark costs a circle's answers times its marks, so a larger question learns in parts. */
const MOST_IN_CIRCLE = 1500;
const WORD = /\p{L}{4}/u;

/** Like wording says nothing about a value, nor about a scheme that could not be read. */
const NEEDS_A_PERSON: readonly string[] = DOUBTS.filter((doubt) => doubt !== 'open-question');

/** Answers learn from those that were judged in the same way. Without a kind, from none. */
function kindOf(grade: Grade): string | undefined {
  const { reasons, criteria, reference } = grade;
  if (isBound(grade) || reasons.some((reason) => NEEDS_A_PERSON.includes(reason))) return undefined;
  if (criteria) return `points of ${reference?.index}`;
  if (isAdjustable(grade)) return 'model';
  // A marker who refuses one slip of spelling may refuse the next. That says nothing of the rest.
  const rules = reasons.map(ruleKindOf);
  return rules.includes('value') || rules.includes('exact') ? undefined : reasons.join();
}

function distinctAnswers(inputs: readonly GradeInput[], grades: readonly Grade[]) {
  const answers = new Map<string, Answer & { question: string }>();
  const rubrics = new Map<string, Rubric>();
  let question = '';
  for (const [place, input] of inputs.entries()) {
    const [grade, before] = [grades[place]!, inputs[place - 1]];
    const fields = ['question', 'reference', 'rubric'] as const;
    if (!before || fields.some((field) => input[field] !== before[field])) {
      question = questionId(input);
    }
    // In symbols, such as "Co" and "CO" or "Tt" and "tt", case may be the whole answer.
    const strict = input.strict || input.expect?.caseSensitive || !WORD.test(input.answer ?? '');
    const id = [question, answerId({ ...input, strict }), grade.correct, kindOf(grade)].join();
    if (!answers.has(id)) {
      const scheme = [question, grade.reference?.index].join();
      const rubric = () => {
        if (!rubrics.has(scheme)) rubrics.set(scheme, rubricOf(input, grade));
        return rubrics.get(scheme)!;
      };
      answers.set(id, { question, input, grade, rubric, places: [], marks: new Map() });
    }
    answers.get(id)!.places.push(place);
  }
  return answers.values();
}

/** Like answers get like chances from the grader, so most of them stay together. */
function inParts(answers: Answer[]): Answer[][] {
  const count = Math.ceil(answers.length / MOST_IN_CIRCLE);
  if (count === 1) return [answers];
  answers.sort((a, b) => a.grade.probabilities.correct - b.grade.probabilities.correct);
  const size = Math.ceil(answers.length / count);
  return Array.from({ length: count }, (_, part) => answers.slice(part * size, (part + 1) * size));
}

export function findCircles(
  inputs: readonly GradeInput[],
  grades: readonly Grade[],
  policy: Policy,
): Circle[] {
  const found = new Map<string, { learns: boolean; answers: Answer[] }>();
  for (const answer of distinctAnswers(inputs, grades)) {
    const kind = kindOf(answer.grade);
    const id = [answer.question, kind].join();
    if (!found.has(id)) found.set(id, { learns: kind !== undefined, answers: [] });
    found.get(id)!.answers.push(answer);
  }
  return [...found.values()].flatMap(({ learns, answers }) =>
    inParts(answers).map((part) => new Circle(part, learns, policy)),
  );
}
