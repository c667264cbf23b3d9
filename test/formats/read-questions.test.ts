import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readQuestions } from '../../src/formats/index.js';
import { GraderError } from '../../src/grader-error.js';
import { sample, TABLE_SPELLINGS, TEXT_SPELLINGS } from './spellings.js';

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

test('GIFT ranges become a tolerance, and an answer with another one is listed', async () => {
  const { questions, skipped } = await readQuestions(
    'Pi? {#3.1..3.2}\n\nYear? {#=1822:0 =%50%1822:2}',
  );
  expect(questions).toMatchObject([
    { reference: ['3.15'], tolerance: 0.05 },
    { reference: ['1822'] },
  ]);
  expect(skipped).toHaveLength(1);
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
    { reference: ['été'], strict: true },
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

describe.each(['csv', 'gift', 'xml', 'json'])('questions.%s', (extension) => {
  const clean = sample(`questions.${extension}`);
  const spellings = extension === 'csv' ? TABLE_SPELLINGS : TEXT_SPELLINGS;

  test.each(Object.entries(spellings))('reads the same with %s', async (_, spell) => {
    expect(await readQuestions(await spell(clean))).toEqual(await readQuestions(clean));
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
});

test.each([
  ['', /empty/],
  ['prompt text,key\na,b', /must be named "question".*"prompt text, key"/],
  ['question,answer\nWhy?,heat, light', /Row 2 has more cells.*"light"/],
  ['question,answer\nWhy?,a\n"How?,b\nWho?,c', /Row 3 has a quotation mark/],
  ['question,answer,points\nWhy?,a,two', /Row 2: points is "two"/],
  ['id,question,answer\nx,Why?,a\nx,How?,b', /Row 3: the id "x" is used twice/],
  ['A? {=a}\n\nB? {=b', /Line 3/],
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

test('refuses too many questions', async () => {
  await expect(readQuestions('A? {=a}\n\n'.repeat(2001))).rejects.toMatchObject({
    code: 'limit-exceeded',
  });
});
