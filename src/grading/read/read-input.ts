/** Checks what an author gave. It runs on the page, so it imports no rule. */

import type { GraderErrorCode } from '../../grader-error.js';
import { inputError } from '../input-error.js';
import { KEY_KINDS } from '../key-kinds.js';
import {
  MAX_CHARACTERS,
  MAX_CONTEXT_CHARACTERS,
  MAX_CRITERIA,
  MAX_KEYWORD_CHARACTERS,
  MAX_KEYWORDS,
  MAX_PATTERN_CHARACTERS,
  MAX_REFERENCES,
} from '../limits.js';
import type { GradeInput } from '../types.js';

/** Returns a plain copy of the value at `field`, or throws. */
type Reader = (value: unknown, field: string) => unknown;

/** Each domain is copied once, however many inputs share it. The worker checks its parts. */
const domains = new WeakMap<object, unknown>();

/**
 * Validates an input and returns a copy that can be posted to a worker. Unknown properties are
 * dropped, and an optional one that is `null` counts as absent.
 *
 * @param index The input's place in a list, for the error.
 * @throws GraderError `invalid-input` or `limit-exceeded`, naming the field.
 */
export function readInput(input: unknown, index?: number): GradeInput {
  function fail(field: string, problem: string, code?: GraderErrorCode): never {
    throw inputError(field, problem, index, code);
  }
  const must =
    (test: (value: unknown) => boolean, what: string): Reader =>
    (value, field) =>
      test(value) ? value : fail(field, `must be ${what}`);
  const number = (test: (value: number) => boolean, what: string) =>
    must((value) => Number.isFinite(value) && test(value as number), what);
  const limit = (field: string, size: number, most: number, unit: string) =>
    size > most && fail(field, `has more than ${most} ${unit}`, 'limit-exceeded');
  const string =
    (most = MAX_CHARACTERS): Reader =>
    (value, field) => {
      if (typeof value !== 'string') fail(field, 'must be a string');
      limit(field, value.length, most, 'characters');
      return value;
    };
  const text =
    (most?: number): Reader =>
    (value, field) =>
      /[^\s\p{Cf}]/u.test(string(most)(value, field) as string) ? value : fail(field, 'is blank');
  const list =
    (item: Reader, most: number, least = 0): Reader =>
    (value, field) => {
      if (!Array.isArray(value)) fail(field, 'must be a list');
      if (value.length < least) fail(field, 'is empty');
      limit(field, value.length, most, 'items');
      return Array.from(value, (each, at) => item(each, `${field}[${at}]`));
    };
  const oneOrList =
    (item: Reader, most: number, least?: number): Reader =>
    (value, field) =>
      (Array.isArray(value) ? list(item, most, least) : item)(value, field);
  const object =
    (shape: Record<string, Reader>, required?: string, what = 'an object'): Reader =>
    (value, field) => {
      if (typeof value !== 'object' || !value || Array.isArray(value)) {
        fail(field || 'input', `must be ${what}`);
      }
      const copy: Record<string, unknown> = {};
      for (const [key, read] of Object.entries(shape)) {
        const given = (value as typeof copy)[key];
        if (given != null || key === required) {
          copy[key] = read(given, field ? `${field}.${key}` : key);
        }
      }
      return copy;
    };
  const annotated =
    (shape: Record<string, Reader>): Reader =>
    (value, field) =>
      (typeof value === 'string'
        ? text()
        : object({ text: text(), ...shape, feedback: string() }, 'text', 'a string or { text }'))(
        value,
        field,
      );

  const domain: Reader = (value, field) => {
    if (typeof value === 'string') return text()(value, field);
    const given = Object(value);
    if (given.format !== 1) fail(field, 'is damaged, or needs a newer gradelet');
    try {
      if (!domains.has(given)) domains.set(given, JSON.parse(JSON.stringify(given)));
    } catch {
      fail(field, 'must be plain JSON');
    }
    return domains.get(given);
  };
  const flag = must((value) => typeof value === 'boolean', 'true or false');
  const kind = must(
    (value) => KEY_KINDS.some((each) => each === value),
    `one of ${KEY_KINDS.join(', ')}`,
  );
  const keywords = list(oneOrList(text(MAX_KEYWORD_CHARACTERS), MAX_KEYWORDS, 1), MAX_KEYWORDS);
  const credit = number((value) => value >= 0 && value <= 1, 'a number from 0 to 1');
  const points = number((value) => value > 0, 'a number above 0');
  const tolerance = number((value) => value >= 0, 'a number, 0 or more');
  const pattern = text(MAX_PATTERN_CHARACTERS);
  const copy = object(
    {
      question: string(),
      reference: oneOrList(annotated({ credit, tolerance, pattern }), MAX_REFERENCES),
      answer: must((value) => value === null || typeof value === 'string', 'a string or null'),
      domain,
      rubric: object(
        {
          criteria: list(annotated({ points }), MAX_CRITERIA, 1),
          needed: number((value) => Number.isInteger(value) && value > 0, 'a whole number above 0'),
        },
        'criteria',
      ),
      keywords: object({ required: keywords, forbidden: keywords }),
      context: string(MAX_CONTEXT_CHARACTERS),
      expect: object(
        { kind, ordered: flag, caseSensitive: flag, open: flag },
        undefined,
        "an object such as { kind: 'date' }",
      ),
      strict: flag,
      literal: flag,
      tolerance,
      language: must(
        (value) => typeof value === 'string' && /^[a-z]{2,3}(-[a-z\d]{1,8})*$/i.test(value),
        'a BCP 47 tag such as "en-GB"',
      ),
    },
    'answer',
  )(input, '') as GradeInput;

  const { rubric, reference = [] } = copy;
  if (rubric) {
    if ((rubric.needed ?? 0) > rubric.criteria.length) {
      fail('rubric.needed', 'is more than the number of criteria');
    }
  } else if (![reference].flat().some((each) => typeof each === 'string' || each.credit !== 0)) {
    fail('reference', 'must hold an answer that earns credit, unless there is a rubric');
  }
  return copy;
}
