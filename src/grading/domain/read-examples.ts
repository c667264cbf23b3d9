import { GraderError, type GraderErrorCode } from '../../grader-error.js';
import { isMark } from '../labels.js';
import { readInput } from '../read/read-input.js';
import { answerId, questionId } from './fingerprints.js';
import { isRight, MAX_EXAMPLES, MIN_EXAMPLES, type DomainExample } from './trained-domain.js';

function refuse(
  message: string,
  field: string,
  index?: number,
  code: GraderErrorCode = 'invalid-input',
): never {
  throw new GraderError(code, message, index === undefined ? { field } : { field, index });
}

function readExample(given: unknown, index: number): DomainExample {
  const { label } = Object(given) as DomainExample;
  const input = readInput({ ...Object(given), domain: undefined }, index);
  if (!isMark(label))
    refuse(
      `Example ${index}: label must be true, false or one of the five labels.`,
      'label',
      index,
    );
  return { ...input, label };
}

/** Plain copies of a teacher's examples, each answer once. */
export function readExamples(given: unknown): DomainExample[] {
  if (!Array.isArray(given)) refuse('examples must be a list.', 'examples');
  if (given.length > MAX_EXAMPLES) {
    refuse(
      `A domain takes at most ${MAX_EXAMPLES} examples, not ${given.length}.`,
      'examples',
      undefined,
      'limit-exceeded',
    );
  }
  const distinct = new Map<string, { example: DomainExample; index: number }>();
  for (const [index, example] of Array.from(given, readExample).entries()) {
    const id = questionId(example) + answerId(example);
    const first = distinct.get(id) ?? { example, index };
    if (isRight(first.example) !== isRight(example)) {
      const message = `Examples ${first.index} and ${index} conflict: they mark the same answer both right and wrong.`;
      refuse(message, 'label', index);
    }
    distinct.set(id, first);
  }
  const examples = Array.from(distinct.values(), (it) => it.example);
  if (examples.length < MIN_EXAMPLES) {
    refuse(
      `Too few examples: a domain needs ${MIN_EXAMPLES} different answers, and has ${examples.length}.`,
      'examples',
    );
  }
  if (new Set(examples.map(isRight)).size < 2) {
    refuse(
      'The examples are of one class only. Mark at least one answer right and one wrong.',
      'examples',
    );
  }
  return examples;
}
