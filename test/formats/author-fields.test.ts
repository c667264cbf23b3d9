import { expect, test } from 'vitest';
import { readQuestions } from '../../src/formats/index.js';

const WHY = { question: 'Why?', answer: 'heat' };
const read = (...questions: object[]) => readQuestions(JSON.stringify(questions));
const mistake = (item: string, word: string) => ({
  item,
  reason: expect.stringContaining(word),
  mistake: true,
});

test('JSON keeps a hint, examples and expectations', async () => {
  const fields = {
    hint: 'Think of the sun.',
    examples: [{ answer: 'warmth', label: true }],
    expect: { caseSensitive: true },
  };
  expect(await read({ ...WHY, ...fields })).toMatchObject({ questions: [fields], skipped: [] });
});

test("JSON reports slips and malformed examples, and passes over the user's own fields", async () => {
  const { questions, skipped } = await read(
    { ...WHY, answer: ['heat', { text: 'cold', credits: 0 }], topic: 'weather' },
    { ...WHY, hint: 3, examples: ['warmth'] },
    { question: 'How?', refrence: 'slowly' },
  );
  expect(questions).toHaveLength(2);
  expect(skipped).toEqual([
    { item: 'How?', reason: 'It has no model answer.' },
    mistake('Question 3: refrence', '"reference"'),
    mistake('Question 1: reference[1].credits', '"credit"'),
    mistake('Question 2: hint', 'a string'),
    mistake('Question 2: examples[0]', '{ answer, label }'),
  ]);
});

test('a table has columns for them, and reports slips', async () => {
  const { questions, skipped } = await readQuestions(
    `Question;Answer;Hint;Kind;Case sensitive;Right example;Wrong example 1;Wrong example 2;Pionts;Topic
Symbol of cobalt?;Co;Two letters.;Formula;yes;it is Co;CO;Cb;2;metals
Why?;heat;;easy;;;;;;`,
  );
  expect(questions[0]).toMatchObject({
    hint: 'Two letters.',
    expect: { kind: 'formula', caseSensitive: true },
    examples: [true, false, false].map((label) => ({ label })),
  });
  expect(questions[1]).toEqual({ id: '2', question: 'Why?', reference: ['heat'], points: 1 });
  expect(skipped).toEqual([
    mistake('Row 3: kind', '"easy"'),
    mistake('Column "Pionts"', '"points"'),
    { item: 'Column "Topic"', reason: 'It is not used.' },
  ]);
});

test("Moodle's first hint is kept", async () => {
  const { questions } = await readQuestions(`<quiz><question type="shortanswer">
    <questiontext><text>Why?</text></questiontext><answer fraction="100"><text>heat</text></answer>
    <hint><text>Think of the sun.</text></hint></question></quiz>`);
  expect(questions[0].hint).toBe('Think of the sun.');
});
