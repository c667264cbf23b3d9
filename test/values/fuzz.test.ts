import fc from 'fast-check';
import { expect, it } from 'vitest';

import { checkAnswer } from '../../src/grading/check-answer.js';
import { KEY_KINDS } from '../../src/grading/key-kinds.js';
import { outcomeOf } from './examples.js';

// prettier-ignore
const KEYS = [
  '9 November 1989', '3:45 pm', '£3.50', '6.5 to 7.5', '36 cm²', 'x^2 + 7x + 10', 'x = 5, y = 4',
  '-1 < x ≤ 3', '(4, -2)', '2:3', 'N2 + 3H2 → 2NH3', 'True', 'B', 'Charlotte Brontë',
  'egg → larva → adult', 'platypus or echidna', 'print("Hi")', 'ls -la', 'does not like', 'サン',
];
// prettier-ignore
const PIECES = [
  ...'()[]{}|+-*/^=<>±√,;:.$£@\\"\'_ \n', ' ', ' ', ...'0129xyeHOCp', '3.5', '1989', 'Nov', 'pm', 'Ca',
  '\\frac', '\\sqrt[', '\\text{', 'sin', '->', '²', ' or ', ' and ', ' to ', 'half past ', 'not ',
  'true', 'Brontë', 'egg', 'twenty ', 'century', '∞', 'constructor', '\ud800',
];
const text = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 14 })
  .map((it) => it.join(''));
const key = text.filter((it) => it.trim() !== '');

it('throws for no answer', () => {
  fc.assert(
    fc.property(fc.constantFrom(...KEYS), text, (reference, answer) => {
      expect(() => checkAnswer({ reference, answer })).not.toThrow();
    }),
    { seed: 17, numRuns: 1000 },
  );
});

it('throws for no key, whatever kind it is said to be', () => {
  const kind = fc.option(fc.constantFrom(...KEY_KINDS), { nil: undefined, freq: 2 });
  fc.assert(
    fc.property(key, text, text, kind, (reference, question, answer, kind) => {
      expect(() => checkAnswer({ question, reference, answer, expect: { kind } })).not.toThrow();
    }),
    { seed: 17, numRuns: 1000 },
  );
});

it.each([
  '9^9^9^9',
  '9^'.repeat(190) + '9',
  '('.repeat(190) + 'x' + ')'.repeat(190),
  '('.repeat(4000) + 'x' + ')'.repeat(4000),
  '-'.repeat(390) + 'x',
  '\\frac{'.repeat(60),
  '\\sqrt'.repeat(78),
  'H' + '(H'.repeat(90) + ')999'.repeat(50),
  'x±'.repeat(190) + 'x',
  '(x+1)^999999999999',
])('ends on %.20s, and does not pass it', (hostile) => {
  for (const reference of KEYS)
    expect(outcomeOf({ reference, answer: hostile })).not.toMatch(/right/i);
  expect(outcomeOf({ reference: hostile, answer: 'x + 2' })).not.toMatch(/right/i);
});
