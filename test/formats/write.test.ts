import fc from 'fast-check';
import readWorkbook from 'read-excel-file/node';
import { expect, test } from 'vitest';
import {
  type Mark,
  readResponses,
  type Result,
  writeMarks,
  writeMarksXlsx,
  writeResults,
  writeXapi,
} from '../../src/formats/index.js';
import { makeGrade } from '../../src/grading/combine/make-grade.js';
import { certainly } from '../../src/grading/probabilities.js';
import { gridOf, sample } from './spellings.js';

const RIGHT: Mark = { label: 'correct', score: 1 };
const HALF: Mark = { label: 'partial', score: 0.5, needsReview: true };

const result: Result = {
  question: { id: 'ice 1', question: 'Why does ice float?', reference: 'density', points: 2 },
  answer: '=1+1',
  grade: makeGrade({ probabilities: certainly('partial'), reasons: [] }, 'rules', 0.7),
  answeredAt: '2026-03-02T09:00:00.000Z',
};

test('marks follow the original columns, with a total', async () => {
  const file = await readResponses(sample('canvas.csv'));
  const grid = gridOf(writeMarks(file, [RIGHT, HALF, { ...RIGHT, by: 'teacher' }, undefined]));
  expect(grid.map((row) => row.slice(0, -7))).toEqual(gridOf(sample('canvas.csv')));
  expect(grid.slice(1).map((row) => row.slice(-7))).toEqual([
    ['2', 'correct', 'grader', '1', 'correct', 'teacher', '3'],
    ['1', 'partial', 'grader (unsure)', '', '', '', '1'],
  ]);
});

test.each(['plain-long', 'plain-wide', 'moodle'])(
  'marked %s reads back as it was',
  async (name) => {
    const file = await readResponses(sample(`${name}.csv`));
    const again = await readResponses(writeMarks(file, [RIGHT, HALF, RIGHT, HALF]));
    expect(again.responses).toEqual(file.responses);
  },
);

test('a file with semicolons gets them back, with decimal commas', async () => {
  const csv = writeMarks(await readResponses('name;answer\nx;a'), [HALF]);
  expect(gridOf(csv)[1]).toEqual(['x', 'a', '0,5', 'partial', 'grader (unsure)']);
  expect(csv).toMatch(/^\ufeffname;answer;/);
});

test.each(['=1+1', '+SUM(A1)', '-2+3', '@A1', ' =1', '\t=1', '＝1', '=A1\nB', 'a;=1+1', 'a\n=1+1'])(
  '%j cannot start a formula, whichever separator a spreadsheet splits at',
  (answer) => {
    const cell = gridOf(writeResults([{ ...result, answer }]))[1]![3]!;
    for (const part of cell.split(/[;\t\n]/)) expect(part).not.toMatch(/^\s*[=+\-@＝]/);
  },
);

test('any answer comes back from a round trip as it was', async () => {
  const signs = fc.string({ unit: fc.constantFrom(...`=+-@'",; \t\n(|!a1`) });
  const answers = signs.map((text) => text.trim());
  await fc.assert(
    fc.asyncProperty(answers, fc.constantFrom(',', ';', '\t'), async (answer, delimiter) => {
      const file = await readResponses('name,answer\nx,a');
      const csv = writeMarks({ ...file, delimiter, rows: [['x', answer]] }, [RIGHT]);
      expect((await readResponses(csv)).responses[0]!.answer).toBe(answer);
    }),
    {
      seed: 1,
      numRuns: 400,
      examples: [
        ['f(x), -sin(x)', ','],
        ['f(x), -sin(x)', ';'],
      ],
    },
  );
});

test('a workbook has the table of the CSV, with marks as numbers and answers as they were', async () => {
  const file = await readResponses('name,answer\nx,=1+1\ny,007\nz,a <b> & _x0041_');
  const bytes = await writeMarksXlsx(file, [RIGHT, HALF, undefined]);
  const [{ data }] = await readWorkbook(Buffer.from(bytes));
  expect(data.slice(0, 3)).toEqual([
    ['name', 'answer', 'Gradelet mark', 'Gradelet verdict', 'Gradelet source'],
    ['x', '=1+1', 1, 'correct', 'grader'],
    ['y', '007', 0.5, 'partial', 'grader (unsure)'],
  ]);
  expect((await readResponses(bytes)).responses).toEqual(file.responses);
});

test('a negative number stays a number', () => {
  expect(gridOf(writeResults([{ ...result, answer: '-5.5' }]))[1]![3]).toBe('-5.5');
});

test('the wrong number of marks is refused', async () => {
  const file = await readResponses('answer\na');
  expect(() => writeMarks(file, [])).toThrow('marks has 0 items for 1 responses');
});

test("a learner's results can be marked again", async () => {
  expect(await readResponses(writeResults([result], { learner: 'Learner 1' }))).toMatchObject({
    questions: [{ id: 'ice 1', question: 'Why does ice float?', points: 2 }],
    responses: [{ learner: 'Learner 1', answer: '=1+1', mark: 1 }],
  });
});

test('xAPI has a long-fill-in statement for each answer', () => {
  const actor = { mbox: 'mailto:learner1@school.example' };
  expect(JSON.parse(writeXapi([result], { actor, activityId: 'urn:quiz:1' }))).toMatchObject([
    {
      actor,
      verb: { id: 'http://adlnet.gov/expapi/verbs/answered' },
      object: { id: 'urn:quiz:1/ice%201', definition: { interactionType: 'long-fill-in' } },
      result: { response: '=1+1', success: false, score: { scaled: 0.5, raw: 1, max: 2 } },
      timestamp: result.answeredAt,
    },
  ]);
  expect(() => writeXapi([], { actor: { name: 'x' }, activityId: 'urn:a' })).toThrow(/^actor/);
  expect(() => writeXapi([], { actor, activityId: 'quiz' })).toThrow(/^activityId/);
});

test.each([
  { mbox: 'learner1@school.example' },
  { mbox: undefined },
  { mbox_sha1sum: 'abc' },
  { openid: 'learner 1' },
  { account: { name: 'learner-1' } },
  { account: { homePage: 'https://school.example', name: 1 } },
  { mbox: 'mailto:a@school.example', openid: 'https://school.example/a' },
  { mbox: 'mailto:a@school.example', objectType: 'Activity' },
  { mbox: 'mailto:a@school.example', name: ['A'] },
  { mbox: 'mailto:a@school.example', age: 12 },
])('the xAPI actor %j is refused', (actor) => {
  expect(() => writeXapi([], { actor, activityId: 'urn:a' })).toThrow(/^actor/);
});
