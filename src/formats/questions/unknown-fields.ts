/** Finds the fields of a question that nothing reads, and what each may have been meant to be. */

import leven from 'leven';
import type { Expect, GradeInput, Rubric } from '../../grading/types.js';
import type { Example, Question } from '../types.js';

/** The known names of an object, each with those of the object or objects that it holds. */
interface Shape {
  [name: string]: Shape | null;
}
type ShapeOf<T> = Record<keyof T, Shape | null>;

const QUESTION: ShapeOf<Question & GradeInput & { type: string }> = {
  id: null,
  title: null,
  type: null,
  question: null,
  reference: { text: null, credit: null, feedback: null, tolerance: null, pattern: null },
  answer: null,
  points: null,
  rubric: {
    criteria: { text: null, points: null, feedback: null },
    needed: null,
  } satisfies ShapeOf<Rubric>,
  keywords: { required: null, forbidden: null },
  expect: { kind: null, ordered: null, caseSensitive: null, open: null } satisfies ShapeOf<Expect>,
  context: null,
  domain: null,
  strict: null,
  literal: null,
  tolerance: null,
  language: null,
  hint: null,
  examples: { answer: null, label: null, score: null } satisfies ShapeOf<Example>,
};

/** What other programs, or the other kind of key, call a key's worth. */
const WORTH = /^(credit|point|mark|score|weight|fraction)s?$/;
const MAX_NAME_CHARACTERS = 40;

export interface UnknownField {
  /** Its path, such as `reference[1].credits`. */
  field: string;
  /** The known name that it nearly is. */
  meant?: string;
  /** Where a field of this name is read, if elsewhere: `expect.ordered`. */
  home?: string;
}

const lettersOf = (name: string) => name.toLowerCase().replace(/[\s_-]/g, '');
const sorted = (letters: string) => [...letters].sort().join('');

function isNearly(given: string, known: string): boolean {
  if (given === known) return true;
  if (given.length < 3 || known.length < 4 || given.length > MAX_NAME_CHARACTERS) return false;
  if (given.length >= 4 && known.startsWith(given)) return true;
  const slips = leven(given, known);
  return slips <= 1 || (slips === 2 && (known.length >= 8 || sorted(given) === sorted(known)));
}

/**
 * The known name that `name` is a slip for.
 *
 * @param present Known names that are there too. Beside `question`, `questionId` is no slip.
 */
export function nearestName(name: string, known: string[], present: string[]): string | undefined {
  const given = lettersOf(name);
  const isAnother = (each: string) => given.replace(/(s|\d+)$/, '') === lettersOf(each);
  return known.find((each) =>
    present.includes(each) ? isAnother(each) : isNearly(given, lettersOf(each)),
  );
}

function homeOf(name: string): string | undefined {
  const holder = Object.keys(QUESTION).find((each) =>
    Object.hasOwn((QUESTION as Shape)[each] ?? {}, name),
  );
  return holder && `${holder}.${name}`;
}

function unknownIn(value: unknown, shape: Shape, path: string): UnknownField[] {
  if (Array.isArray(value)) {
    return value.flatMap((each, at) =>
      Array.isArray(each) ? [] : unknownIn(each, shape, `${path}[${at}]`),
    );
  }
  if (typeof value !== 'object' || !value) return [];
  const known = Object.keys(shape);
  const given = Object.entries(value).filter(([, each]) => each != null);
  const present = given.map(([name]) => name).filter((name) => known.includes(name));

  return given.flatMap(([name, each]) => {
    const field = path ? `${path}.${name}` : name;
    if (known.includes(name)) return shape[name] ? unknownIn(each, shape[name], field) : [];
    const worth = path && WORTH.test(name) ? known.find((it) => WORTH.test(it)) : undefined;
    const meant = nearestName(name, known, present) ?? worth;
    const home = path ? undefined : homeOf(name);
    return [{ field, ...(meant ? { meant } : home && { home }) }];
  });
}

export const unknownFields = (question: unknown): UnknownField[] =>
  Array.isArray(question) ? [] : unknownIn(question, QUESTION, '');
