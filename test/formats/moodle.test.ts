/** Moodle's two formats of questions: each is graded as Moodle would have it. */

import { expect, test } from 'vitest';
import { checkQuestion } from '../../src/author/index.js';
import { type Question, readQuestions } from '../../src/formats/index.js';
import { checkAnswer } from '../../src/grading/check-answer.js';

const text = (name: string, content: string, attributes = '') =>
  `<${name} ${attributes}><text><![CDATA[${content}]]></text></${name}>`;
const key = (content: string) => text('answer', content, 'fraction="100"');
const question = (type: string, inner: string, stem = 'What is it?') =>
  `<question type="${type}">${text('questiontext', stem, 'format="html"')}${inner}</question>`;
const quiz = (...questions: string[]) => `<quiz>${questions.join('')}</quiz>`;

const only = async (file: string) => (await readQuestions(file)).questions[0]!;
const scores = (asked: Question, ...answers: string[]) =>
  answers.map((answer) => checkAnswer({ ...asked, answer })?.score);

test('usecase makes capitals count', async () => {
  const asked = await only(quiz(question('shortanswer', `<usecase>1</usecase>${key('NaCl')}`)));
  expect(scores(asked, 'NaCl', 'nacl')).toEqual([1, 0]);
});

const numeric = (fraction: number, tolerance: number) =>
  `<answer fraction="${fraction}"><text>1822</text><tolerance>${tolerance}</tolerance></answer>`;

test.each([
  'When was he born? {#=1822:0 =%50%1822:2}',
  quiz(question('numerical', numeric(100, 0) + numeric(50, 2))),
])('each numerical answer has its own tolerance: %#', async (file) => {
  const asked = await only(file);
  expect(scores(asked, '1822', '1824', '1825')).toEqual([1, 0.5, 0]);
  expect(checkQuestion(asked)).toEqual([]);
});

test('a tolerance of 0 allows no rounding', async () => {
  expect(scores(await only('Pi? {#3.14:0}'), '3.14', '3.1416')).toEqual([1, 0]);
});

test.each([
  ['colo*r', ['colour', 'color'], 'not colour'],
  ['organi*ation', ['organisation', 'organization'], 'not organisation'],
  ['*evaporat*', ['evaporation', 'evaporates'], 'no evaporation'],
  ['*organic*', ['organic'], 'inorganic'],
  ['fuel*oxygen', ['fuel, oxygen'], 'water'],
  ['c*t', ['cat', 'c*t'], 'dog'],
  ['*10*', ['10'], '100'],
  ['a\\*b', ['a*b'], 'a+b'],
])('the wildcard in %s', async (pattern, right, wrong) => {
  const asked = await only(quiz(question('shortanswer', key(pattern))));
  expect(scores(asked, ...right)).toEqual(right.map(() => 1));
  expect(scores(asked, wrong)).not.toEqual([1]);
});

test("a star in an essay's key stays", async () => {
  const { reference } = await only(quiz(question('essay', text('graderinfo', '<p>Use m*V.</p>'))));
  expect(reference).toEqual(['Use m*V.']);
});

test.each([quiz(question('shortanswer', key('<br>'))), 'Which tag breaks a line? {=<br>}'])(
  'a short-answer key is raw text: %#',
  async (file) => {
    const asked = await only(file);
    expect([asked.reference, ...scores(asked, '<br>')]).toEqual([['<br>'], 1]);
    expect(scores(asked, '<p>')).not.toEqual([1]);
  },
);

test.each([
  ['2<sup>n+1</sup>', '2^(n+1)'],
  ['10<sup>-3</sup> g of Ca<sup>2+</sup> on the 1<sup>st</sup>', '10^-3 g of Ca^2+ on the 1st'],
  ['H<sub>2</sub>O and log<sub>2</sub>8', 'H2O and log_2 8'],
  [
    '<span lang="de" class="multilang">Warum?</span><span class="multilang" lang="en">Why?</span>',
    'Why?',
  ],
  ['{mlang de}Warum?{mlang}{mlang fr}Pourquoi ?{mlang}', 'Warum?'],
])('%s reads as %s', async (stem, shown) => {
  expect((await only(quiz(question('shortanswer', key('a'), stem)))).question).toBe(shown);
});

test.each([
  quiz(question('shortanswer', `<image>maps/a.png</image>${key('a')}`)),
  quiz(question('shortanswer', key('a'), 'Name it: ![](a.png)')),
  quiz(question('shortanswer', key('a'), 'Name it: <svg><circle r="1"/></svg>')),
  'Name it: <img src\\="a.png"> {=a}',
])('a question with a picture is skipped: %#', async (file) => {
  expect(await readQuestions(file)).toMatchObject({
    questions: [],
    skipped: [{ reason: expect.stringContaining('picture') }],
  });
});

test('ids may repeat across categories, and a bad question is listed', async () => {
  const one = question('shortanswer', `<idnumber>q1</idnumber>${key('a')}`);
  const bad = question('shortanswer', `<defaultgrade>two</defaultgrade>${key('a')}`);
  expect(await readQuestions(quiz(one, '<question type="category"/>', bad, one))).toMatchObject({
    questions: [{ id: 'q1' }, { id: 'q1*' }],
    skipped: [{ item: 'Question 2', mistake: true }],
  });
});

test.each([
  ['{#6.02e23:1e21}', '6.02e23', 1e21, '6.025e23'],
  ['{#.5:.01}', '0.5', 0.01, '0.505'],
  ['{# 3.14 : 0.01 }', '3.14', 0.01, '3.149'],
  ['{#3:2~#Wrong}', '3', 2, '5'],
  ['{#3.1..3.2}', '3.15', 0.05, '3.2'],
  ['{#-5..-1####Well done}', '-3', 2, '-1'],
])('GIFT %s is a number', async (answers, value, tolerance, near) => {
  const asked = await only(`How much? ${answers}`);
  expect(asked).toMatchObject({ reference: [value], tolerance });
  expect(scores(asked, near)).toEqual([1]);
});

test('GIFT with a question on each line', async () => {
  expect((await readQuestions('A? {=a}\nB? {#2}')).questions).toHaveLength(2);
});

test('GIFT as people type it', async () => {
  const file = [
    '::Odd:: Pick one {~=a~b}\n',
    '::1::Ratio a:b = ? {\n=1:2 #Yes: half\n\n=%50%1 to 2\n}',
    '::2::Path?\n{=C\\:\\\\new}\n',
    'Pair them {=a -> b =c -> d}',
  ];
  expect(await readQuestions(file.join('\n'))).toMatchObject({
    questions: [
      {
        question: 'Ratio a:b = ?',
        reference: [{ text: '1:2', feedback: 'Yes: half' }, { credit: 0.5 }],
      },
      { title: '2', reference: ['C:\\new'] },
    ],
    skipped: [{ item: 'Odd' }, { reason: expect.stringContaining('matching') }],
  });
});
