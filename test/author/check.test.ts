/** `gradelet check`, as a user's CI runs it. */

import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { checkBank } from '../../src/author/bank/check-bank.js';
import { readDrafts } from '../../src/formats/questions/read-drafts.js';
import { checkAnswer } from '../../src/grading/check-answer.js';
import { writeFiles } from '../support/consumer.js';
import { ROOT, temporaryFolder } from '../support/site.js';

const folder = temporaryFolder();
afterAll(() => rmSync(folder, { recursive: true }));

const PLANTED = join(ROOT, 'test/author/planted.json');
/** For runs that don't read a grade of the model's. */
const SMALL = ['--model', join(ROOT, 'test/released/0.1.0/pack')];
const BANK = `id,question,answer,points,topic
legs,How many legs has a spider?,8,1,animals
light,Name two things that a plant needs.,Any two from: light; water; air,2,plants
boil,At what temperature does water boil?,100 °C,1,heat`;

function check(files: Record<string, string>, ...args: string[]) {
  writeFiles(folder, files);
  const command = [join(ROOT, 'dist/cli.js'), 'check', ...args];
  return spawnSync(process.execPath, command, { cwd: folder, encoding: 'utf8' });
}

test('it finds each planted fault, and none in the sound question', () => {
  const { status, stdout, stderr } = check({}, PLANTED, '--json');
  const report = JSON.parse(stdout);
  const codes = (id: string, level: string) =>
    report.questions
      .find((it) => it.id === id)
      .problems.flatMap((it) => (it.level === level ? it.code : []));
  const errors = {
    credits: 'mistyped-field',
    placeholder: 'instruction-key',
    pasted: 'repeats-question',
    twins: 'conflicting-keys',
    example: 'failed-example',
    malformed: 'invalid-field',
    keyword: 'conflicting-keys',
  };
  for (const [id, code] of Object.entries(errors)) expect(codes(id, 'error')).toContain(code);
  expect(codes('levels', 'advice')).toContain('unread-scheme');
  expect(codes('guess', 'advice')).toEqual(['unknown-field', 'guessed-expectation']);
  expect(['sound', 'levels', 'guess'].flatMap((id) => codes(id, 'error'))).toEqual([]);
  expect(report.examples).toEqual({ count: 3, failed: 1 });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/Graded (\d+) of \1 answers\n$/)]);
});

test('advice alone exits with 0, and a mistyped column with 1', () => {
  const advised = check({ 'a.csv': 'question,answer\nSpell 8.,eight' }, 'a.csv', ...SMALL);
  expect([advised.status, advised.stdout]).toEqual([0, expect.stringContaining('set strict')]);
  const slip = check({ 'b.csv': 'question,answer,tolerence\nPi?,3.14,0.01' }, 'b.csv', ...SMALL);
  expect([slip.status, slip.stdout]).toEqual([1, expect.stringContaining('"tolerance"?')]);
});

test('flags say what the columns of each file hold', () => {
  const files = { 'd.csv': 'Ask,Key\nLegs?,8', 'e.csv': 'Ask,Said,Tick\nLegs?,eight,1' };
  const flags = [
    ...['Ask=question', '#2=answer'].map((it) => `--column=${it}`),
    ...['Ask=question', 'Said=answer', 'Tick=mark'].map((it) => `--answers-column=${it}`),
  ];
  const { stdout } = check(files, 'd.csv', '--answers', 'e.csv', ...flags, ...SMALL);
  expect(stdout).toMatch(/Ask=question, Said=answer, Tick=mark[^]*100%/);
});

test.each(['gift', 'qti'])('it takes %s', (format) => {
  const path = join(ROOT, `test/formats/samples/questions.${format}`);
  expect(check({}, path, '--keys', ...SMALL).stdout).toMatch(/Read as[^]*Checked \d questions/);
});

test('marked answers give the agreement by question, worst first, and what to change', () => {
  const marked = `question,answer,mark
How many legs has a spider?,eight,1
How many legs has a spider?,6,0
boil,100 °C,1
boil,99 °C,1
boil,99 °C,1
light,water,1
light,light and air,2
Who are you?,me,1`;
  const files = { 'bank.csv': BANK, 'marked.csv': marked };
  const { status, stdout } = check(files, 'bank.csv', '--answers', 'marked.csv', '--json');
  const { agreement, problems } = JSON.parse(stdout);
  expect(agreement).toMatchObject([
    {
      id: 'boil',
      agreement: expect.closeTo(1 / 3),
      disagreements: [{ answer: '99 °C', count: 2, marked: 1, graded: 0 }],
      changes: [expect.stringContaining('"99 °C"')],
    },
    { id: 'legs', agreement: 1, changes: [] },
    { id: 'light', agreement: 1, outOf: 2 },
  ]);
  expect([status, problems]).toMatchObject([0, [{ level: 'advice', code: 'unmatched-answers' }]]);
});

test.each([
  [['none.csv'], 1, /none.csv: There is no such file/],
  [[], 2, /Give one file/],
  [['bank.csv', '--answers', 'bare.csv', ...SMALL], 1, /No answer has a mark/],
])('check %j says what is wrong', (args, code, message) => {
  const files = { 'bank.csv': BANK, 'bare.csv': 'question,answer\nlegs,8' };
  const { status, stdout, stderr } = check(files, ...args);
  expect([status, stdout + stderr]).toEqual([code, expect.stringMatching(message)]);
});

test("a bank's text can't steer the terminal", () => {
  const bank = JSON.stringify([{ id: 'a\x1b[2J', question: '\x1b[2JWhy?', answer: '\x07tbd' }]);
  expect(check({ 'c.json': bank }, 'c.json', '--keys', ...SMALL).stdout).not.toMatch(
    /[^\P{Cc}\n]/u,
  );
});

test('a grader that passes everything fails on each answer that must fail', async () => {
  const pass = checkAnswer({ reference: 'a', answer: 'a' })!;
  const lenient = { model: 'lenient', gradeAll: async (inputs) => inputs.map(() => pass) };
  const { questions } = await checkBank(await readDrafts(readFileSync(PLANTED)), lenient);
  expect(questions[0].problems.map(({ level, message }) => `${level} ${message}`)).toEqual([
    expect.stringMatching(/^error "it is denser than water" should be wrong/),
    expect.stringMatching(/^error The pasted question/),
    expect.stringMatching(/^error A denial.*not true that it is less dense/),
    expect.stringMatching(/^advice Another question's key, "Canberra"/),
  ]);
});
