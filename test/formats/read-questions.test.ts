import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readQuestions } from '../../src/formats/index.js';
import { GraderError } from '../../src/grader-error.js';
import { sample, TABLE_SPELLINGS, TEXT_SPELLINGS, warnings } from './spellings.js';

test('CSV gives a question a row, with its alternatives', async () => {
  const { questions, skipped } = await readQuestions(sample('questions.csv'));
  expect(skipped).toEqual([]);
  expect(questions).toHaveLength(4);
  expect(questions[1]).toEqual({
    id: '2',
    question: 'What does a café’s fridge do to food, and why?',
    reference: ['It keeps it cold, which slows bacteria.', 'It slows down decay.'],
    points: 1.5,
  });
  expect(questions[3]).toMatchObject({ reference: ['100'], tolerance: 0.5 });
});

test('GIFT keeps credits, feedback, gaps, escapes and tolerances', async () => {
  const { questions, skipped } = await readQuestions(sample('questions.gift'));
  expect(questions).toMatchObject([
    {
      title: 'Ice',
      reference: [
        { text: 'It is less dense than water.', feedback: 'Yes: density decides.' },
        { text: 'It is lighter', credit: 0.5 },
        { text: 'It has air in it', credit: 0, feedback: 'Pure ice floats too.' },
      ],
    },
    { question: 'Complete: the gas in a café’s fizzy drink is _____ under pressure.' },
    { question: 'Water boils at how many °C?', reference: ['100'], tolerance: 0.5 },
    { question: 'Which set is written {}?', reference: ['The empty set'] },
  ]);
  expect(skipped.map(({ item }) => item)).toEqual(['Metal', 'Sun', 'Essay']);
  expect(skipped[0]!.reason).toContain('multiple choice');
});

test('Moodle XML drops markup, wildcards and the catch-all', async () => {
  const { questions, skipped } = await readQuestions(sample('questions.xml'));
  expect(questions).toMatchObject([
    {
      question: 'Why does ice float?',
      points: 2,
      reference: [
        { text: 'less dense than water', feedback: 'Density decides.' },
        { text: 'It is lighter', credit: 0.5 },
      ],
    },
    { reference: ['été'], expect: { caseSensitive: true } },
    { question: 'What is 10^2?', tolerance: 0.5 },
    { title: 'Puddles', reference: ['The water evaporates.'] },
  ]);
  expect(skipped.map(({ item }) => item)).toEqual(['Metal', 'Diagram']);
});

test('JSON takes every field of a grade input', async () => {
  expect(await readQuestions(sample('questions.json'))).toMatchObject({
    title: 'Matter',
    questions: [
      { id: 'ice', reference: ['It is less dense than water.'], points: 1 },
      { id: '2', rubric: { criteria: ['light', 'water'] }, points: 2 },
    ],
    skipped: [{ item: 'Which is a metal?' }],
  });
});

test('headers may have any letter case, and repeat', async () => {
  const { questions } = await readQuestions('QUESTION,Model_Answer,Model_Answer\nWhy?,a,b');
  expect(questions).toMatchObject([{ question: 'Why?', reference: ['a', 'b'] }]);
});

test("a learner's answer never becomes a reference", async () => {
  const { questions, skipped } = await readQuestions('question,answer,reference\nWhy?,dunno,heat');
  expect(questions[0]!.reference).toEqual(['heat']);
  expect(skipped).toMatchObject([{ item: 'Column "answer"' }]);
});

describe.each(['csv', 'gift', 'xml', 'json', 'qti', 'anki', 'quizlet'])(
  'questions.%s',
  (extension) => {
    const clean = sample(`questions.${extension}`);
    const spellings = extension === 'csv' ? TABLE_SPELLINGS : TEXT_SPELLINGS;

    test.each(Object.entries(spellings))('reads the same with %s', async (_, spell) => {
      const [untidy, tidy] = await Promise.all([await spell(clean), clean].map(readQuestions));
      expect(untidy.questions).toEqual(tidy.questions);
      expect(warnings(untidy.skipped).length).toBe(warnings(tidy.skipped).length);
    });

    test('is read or refused, wherever it is damaged', async () => {
      const place = fc.nat(clean.length);
      const damage = fc.string({ unit: fc.constantFrom(...'{}[]<>"\\:=#,\n1'), maxLength: 3 });
      await fc.assert(
        fc.asyncProperty(place, fc.nat(20), damage, async (at, cut, insert) => {
          const text = clean.slice(0, at) + insert + clean.slice(at + cut);
          const result = await readQuestions(text).catch((error: unknown) => error);
          expect(result instanceof GraderError || 'questions' in (result as object)).toBe(true);
        }),
        { seed: 1, numRuns: 150 },
      );
    });
  },
);

test.each([
  ['', /empty/],
  ['prompt text,key\na,b', /must be named "question".*"prompt text, key"/],
  ['question,answer\nWhy?,heat, light', /Row 2 has more cells.*"light"/],
  ['question,answer\n"How?,b', /Row 2 has a quotation mark/],
  ['name\tanswer\nx\ta', /No header row/],
  ['question,answer,points\nWhy?,a,two', /Row 2: points is "two"/],
  ['B? {=b', /Line 1/],
  ['<quiz><question>', /not well-formed XML/],
  ['<?xml version="1.0"?><html/>', /not Moodle XML/],
  [
    '[{"question": "Why?", "answer": [{"text": "a", "credit": 7}]}]',
    /Question 1: reference\[0\]\.credit/,
  ],
  ['{"version": 2, "questions": []}', /version 2/],
])('refuses %j with its cause', async (text, message) => {
  await expect(readQuestions(text)).rejects.toMatchObject({
    code: 'invalid-file',
    message: expect.stringMatching(message),
  });
});

test.each([
  ['question,answer\nA?,a\nB?,heat, light\nC?,c', /Row 3 has more cells/],
  ['question,answer\nA?,a\n"B?,b\nC?,"c"', /Row 3 has a quotation mark/],
  ['question,answer,points\nA?,a,1\nB?,b,two\nC?,c,1', /Row 3: points is "two"/],
  ['question,answer,language\nA?,a,\nB?,b,Klingon!\nC?,c,', /Row 3: language/],
  [`question,answer\nA?,a\nB?,${'b'.repeat(10_001)}\nC?,c`, /Row 3: .* 10000 characters/],
  ['A? {=a}\n\nB? {=b\n\nC? {=c}', /Line 3/],
  ['A? {=a}\n\nB? {#many}\n\nC? {=c}', /Line 3: the answer is "many"/],
  ['A? {=a}\n\nIs \\frac{1}{2} small? {=b}\n\nC? {=c}', /Line 3.*backslash/],
  ['[{"question":"A?","answer":"a"},7,{"question":"C?","answer":"c"}]', /Question 2 needs/],
  ['A?\ta\nstray\nC?\tc', /Row 2: "stray" has only one side/],
])('one bad question does not reject the rest: %#', async (text, reason) => {
  expect(await readQuestions(text)).toMatchObject({
    questions: [{ question: 'A?' }, { question: 'C?' }],
    skipped: [{ reason: expect.stringMatching(reason), mistake: true }],
  });
});

test('an id that is used twice costs no question', async () => {
  expect(await readQuestions('id,question,answer\nx,Why?,a\nx,How?,b')).toMatchObject({
    questions: [{ id: 'x' }, { id: 'x*' }],
    skipped: [{ item: 'Row 3: id', mistake: true }],
  });
});

test('refuses too many questions', async () => {
  await expect(readQuestions('A? {=a}\n\n'.repeat(2001))).rejects.toMatchObject({
    code: 'limit-exceeded',
  });
});
