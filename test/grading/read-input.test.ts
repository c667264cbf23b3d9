import { expect, it } from 'vitest';

import { GraderError } from '../../src/grader-error.js';
import { readInput } from '../../src/grading/read/read-input.js';

function failure(input: unknown): unknown {
  try {
    return readInput(input, 3);
  } catch (error) {
    return error;
  }
}

it.each([
  ['reference', { reference: undefined }],
  ['reference', { reference: ' \u200b' }],
  ['reference', { reference: [] }],
  ['reference', { reference: { text: 'a', credit: 0 } }],
  ['reference[1]', { reference: ['a', 5] }],
  ['reference[0].credit', { reference: [{ text: 'a', credit: 50 }] }],
  ['answer', { answer: undefined }],
  ['answer', { answer: 6 }],
  ['domain', { domain: ' ' }],
  ['rubric.criteria', { rubric: { criteria: [] } }],
  ['rubric.criteria[0].text', { rubric: { criteria: [{ points: 1 }] } }],
  ['rubric.criteria[1].points', { rubric: { criteria: ['a', { text: 'b', points: NaN }] } }],
  ['rubric.needed', { rubric: { criteria: ['a'], needed: 2 } }],
  ['keywords', { keywords: ['a'] }],
  ['keywords.required[0][1]', { keywords: { required: [['a', '']] } }],
  ['expect', { expect: 'date' }],
  ['expect.kind', { expect: { kind: 'dates' } }],
  ['expect.ordered', { expect: { ordered: 'yes' } }],
  ['strict', { strict: 'yes' }],
  ['tolerance', { tolerance: -1 }],
  ['language', { language: 'en_GB' }],
])('names %s in %j', (field, fault) => {
  const error = failure({ reference: 'a', answer: 'a', ...fault });
  expect(error).toBeInstanceOf(GraderError);
  expect(error).toMatchObject({ code: 'invalid-input', field, index: 3 });
});

it.each([
  ['reference', { reference: Array<string>(65).fill('a') }],
  ['rubric.criteria', { rubric: { criteria: Array<string>(33).fill('a') } }],
  ['question', { question: 'a'.repeat(10_001) }],
])('limits %s', (field, fault) => {
  expect(failure({ reference: 'a', answer: 'a', ...fault })).toMatchObject({
    code: 'limit-exceeded',
    field,
  });
});

it('refuses what is no object', () => {
  expect(failure(null)).toMatchObject({ field: 'input' });
});

it('copies a proxy into plain data, without unknown properties', () => {
  const reference = new Proxy([new Proxy({ text: 'a', note: () => 0 }, {})], {});
  const copy = readInput(new Proxy({ id: 7, question: null, reference, answer: null }, {}));
  expect(structuredClone(copy)).toEqual({ reference: [{ text: 'a' }], answer: null });
});
