import { expect, test } from 'vitest';
import { likenessOf } from '../../src/apps/marking/state/likeness.js';
import { withLines } from '../../src/apps/marking/state/references.js';
import { matchQuestions } from '../../src/formats/match-questions.js';
import { defaultStep, inSteps } from '../../src/apps/marking/state/marks.js';
import { mostWrong } from '../../src/apps/marking/state/random-check.js';

const question = (text: string, title?: string) => ({ id: text, question: text, title, points: 1 });

test.each([
  ['Because it’s less dense than the water.', 'less dense  than water'],
  ['The nucleus!', 'nucleus'],
])('%j is like %j', (a, b) => expect(likenessOf(a)).toBe(likenessOf(b)));

test.each([
  ['1.5', '15'],
  ['-4', '4'],
  ['5!', '5'],
  ['x != y', 'x = y'],
  ['vitamin A and C', 'vitamin and C'],
  ['ice is denser than water', 'water is denser than ice'],
  ['?', ''],
  ['Vitamin A deficiency', 'vitamin deficiency'],
  ['A negative', 'negative'],
  ['a few', 'few'],
  ['no, more', 'no more'],
  ['cos theta', 'theta'],
  ['Co', 'CO'],
  ['5 mW', '5 MW'],
  ['Aabb', 'aabb'],
])('%j is unlike %j', (a, b) => expect(likenessOf(a)).not.toBe(likenessOf(b)));

test('editing the model answers keeps feedback and known wrong answers', () => {
  const reference = [
    { text: 'Canberra', feedback: 'Yes.' },
    { text: 'Sydney', credit: 0 },
  ];
  expect(withLines({ ...question('Capital?'), reference }, 'Canberra\n\nACT').reference).toEqual([
    reference[0],
    'ACT',
    reference[1],
  ]);
});

test('imported questions pair by wording or title, and by order only where that is safe', () => {
  const imported = [question('Why does ice float?'), question('Name a gas.', 'Gas')];
  const [ice, gas] = imported;
  const match = (...texts: string[]) =>
    matchQuestions(
      texts.map((text) => question(text)),
      imported,
    );
  expect(match('gas', 'WHY does ice float', 'Other?')).toEqual([gas, ice, undefined]);
  expect(match('Question 1', 'Question 2')).toEqual([ice, gas]);
  expect(match('Question 1')).toEqual([undefined]);
});

test('lines are alternatives, unless together they are a mark scheme', () => {
  const scheme = 'Any two from:\n- light\n- water\n- air';
  const typed = withLines(question('What do plants need?'), scheme);
  expect(typed.reference).toEqual([scheme]);
  expect(withLines(typed, `${scheme}\n`)).toBe(typed);
  expect(withLines(typed, 'light\nwater').reference).toEqual(['light', 'water']);
});

test("a grader's part mark is a whole or half mark between none and all", () => {
  const marks = (points: number, step = defaultStep(points, [])) =>
    [0.1, 0.42, 0.9].map((score) => inSteps(score, points, step) * points);
  expect([1, 2, 4].map((points) => marks(points))).toEqual([
    [0.5, 0.5, 0.5],
    [1, 1, 1],
    [1, 2, 3],
  ]);
  expect(marks(1, 1)).toEqual([0, 0, 0]);
  expect(defaultStep(2, [1.5])).toBe(0.5);
});

test("the random check's bound is the exact one", () => {
  // Of very many, these are Clopper and Pearson's 13.9% and 21.6%.
  expect([0, 1].map((found) => Math.round(mostWrong(found, 20, 100_000) / 100))).toEqual([
    139, 216,
  ]);
  expect([mostWrong(3, 20, 20), mostWrong(20, 20, 50), mostWrong(0, 20, 21)]).toEqual([3, 50, 0]);
});
