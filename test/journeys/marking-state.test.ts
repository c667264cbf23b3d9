import { expect, test } from 'vitest';
import { likenessOf } from '../../src/apps/marking/state/likeness.js';
import { withLines } from '../../src/apps/marking/state/references.js';
import { matchQuestions } from '../../src/formats/match-questions.js';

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
