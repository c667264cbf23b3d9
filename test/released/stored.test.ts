/** What the release stored opens whole, whichever packs are shipped today. */

import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { gridOf } from '../formats/spellings.js';
import { download, startMarking } from '../journeys/support.js';
import { browserSuite, statusOf, TINY } from '../support/browser-suite.js';
import { ROOT, runCli } from '../support/site.js';
import { shippedManifest } from '../support/tiny-pack.js';
import { MARKING_STORE, PACK_STORE, writeStore } from './databases.js';
import { EXAMPLES, FIZZ, PACK_INPUTS, QUIZ_FILE } from './work.js';

const suite = browserSuite();
const FIXTURES = join(ROOT, 'test/released/0.1.0');
const text = (name: string) => readFileSync(join(FIXTURES, name), 'utf8');
const json = (name: string) => JSON.parse(text(name));

const gradeAll = (inputs: any[], options: object = {}) =>
  suite.page.evaluate(
    async ([inputs, options]) => (await Gradelet.createGrader(options)).gradeAll(inputs),
    [inputs, options] as const,
  );

describe('a trained domain', () => {
  const LIKE = { ...FIZZ, answer: 'and we used the purple jug' };
  const gradeIn = (domain: object, options?: object) =>
    gradeAll(
      [LIKE, ...EXAMPLES].map((it) => ({ ...it, domain })),
      options,
    );
  function expectMarksKept(grades: any[]) {
    expect(grades.map((it) => [it.correct, it.needsReview, it.reasons.at(-1)])).toEqual(
      EXAMPLES.map(({ label }) => [label === true, false, 'marked-answer']),
    );
    expect(grades.at(-1).label).toBe('partial');
  }

  test('keeps its marks, and teaches the shipped pack', async () => {
    const [like, ...marked] = await gradeIn(json('domain.json'));
    expectMarksKept(marked);
    expect(like).toMatchObject({ correct: true, reasons: expect.arrayContaining(['domain']) });
  });

  test('without examples, teaches the weights that it was fitted over', async () => {
    const { name, version } = shippedManifest();
    const model = `${name}@${version}`;
    const [like, ...marked] = await gradeIn({ ...json('domain-without-examples.json'), model });
    expectMarksKept(marked);
    expect(like.correct).toBe(true);
  });

  test.each(['domain.json', 'domain-without-examples.json'])(
    '%s keeps its marks over other weights',
    async (name) => {
      const [like, ...marked] = await gradeIn(json(name), TINY);
      expectMarksKept(marked);
      expect(like.reasons.includes('stale-domain')).toBe(!json(name).examples);
    },
  );

  test('keeps its marks where a refit finds nothing to learn', async () => {
    const domain = json('domain.json');
    // Rules settle these five as they are marked, so the refit does not help.
    const examples = ['7', '1', '2', '3', '4'].map((answer) => ({
      reference: '7',
      answer,
      label: answer === '7',
    }));
    expectMarksKept((await gradeIn({ ...domain, examples }, TINY)).slice(1));
  });
});

describe('a pack', () => {
  const OWN = { model: { url: '/own' } };
  const storeAt = (path: string) =>
    writeStore(
      suite.page,
      PACK_STORE,
      JSON.parse(text('pack-store.json').replace('FOLDER/', suite.site.url + path)),
    );
  const refuse = (part: string) => {
    suite.site.fault = (path, response) => path.includes(part) && response.writeHead(404).end();
  };
  async function expectSameGrades(options: object) {
    const grades = await gradeAll(PACK_INPUTS, options);
    for (const [at, { model, probabilities }] of json('pack-grades.json').entries()) {
      expect(grades[at].model).toBe(model);
      expect(grades[at].probabilities.correct).toBeCloseTo(probabilities.correct, 3);
    }
  }

  test("of the user's own loads from its address", async () => {
    cpSync(join(FIXTURES, 'pack'), join(suite.site.folder, 'own'), { recursive: true });
    await expectSameGrades(OWN);
  });

  test('that was stored grades with no server', async () => {
    await storeAt('own/');
    refuse('/own/');
    expect(await statusOf(suite.page, OWN)).toMatchObject({ cached: true });
    await expectSameGrades(OWN);
  });

  test('that was stored as the default serves until the shipped one has arrived', async () => {
    await storeAt('gradelet/models/distilroberta/');
    refuse('.safetensors');
    await expectSameGrades({});
    suite.site.fault = undefined;
    const [grade] = await gradeAll(PACK_INPUTS);
    expect(grade.model).toBe(`distilroberta@${shippedManifest().version}`);
  });
});

/** Later versions may add columns. */
function expectColumns(csv: string, released: string) {
  const records = ([header, ...rows]: string[][]) =>
    rows.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at]])));
  expect(records(gridOf(csv))).toMatchObject(records(gridOf(released)));
}

test("a learner's progress opens in the quiz that today's command makes of the same file", async () => {
  const { page, site } = suite;
  writeFileSync(join(site.folder, 'states.csv'), QUIZ_FILE);
  runCli('quiz', join(site.folder, 'states.csv'), '--out', join(site.folder, 'quiz'));
  await page.evaluate((it) => void Object.assign(localStorage, it), json('quiz-progress.json'));
  await page.goto(`${site.url}quiz/`);
  await page.getByText('2 of 3 answered').waitFor();
  expect(await page.locator('short-answer textarea').last().inputValue()).toBe('not yet checked');
  expectColumns(await download(page, 'Download CSV'), text('quiz-results.csv'));
});

test("a learner's progress outlives a change to the released quiz's other questions", async () => {
  const { page, site } = suite;
  const [file, out] = [join(site.folder, 'changed.csv'), join(site.folder, 'changed')];
  cpSync(join(FIXTURES, 'quiz-page.html'), join(out, 'index.html'));
  const [header, ice, , boiling] = QUIZ_FILE.split('\n');
  // It is published twice before the learner comes back.
  for (const rows of [
    [boiling, ice],
    ['How many legs has a spider?,8,,1,,', boiling, ice],
  ]) {
    writeFileSync(file, [header, ...rows].join('\n'));
    runCli('quiz', file, '--out', out, '--model', 'jmd');
  }
  await page.evaluate((it) => void Object.assign(localStorage, it), json('quiz-progress.json'));
  await page.goto(`${site.url}changed/`);
  await page.getByText('1 of 3 answered').waitFor();
  const answers = page.locator('short-answer textarea');
  expect(await answers.evaluateAll((all: any[]) => all.map((it) => it.value))).toEqual([
    '',
    'not yet checked',
    'water is denser than ice',
  ]);
  await page.getByLabel('Keep my progress').uncheck();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("a teacher's saved marking opens with every mark", async () => {
  const { page } = suite;
  const server = await startMarking();
  onTestFinished(server.stop);
  // A file of the page's origin, on which the page's own code does not run.
  await page.goto(`${server.url}gradelet/precache.json`);
  await writeStore(page, MARKING_STORE, json('marking.json'));
  await page.goto(server.url);
  await page.getByText('12 of 12 answers graded').waitFor();
  // The verdicts are now the words on the screen.
  const marks = text('marks.csv')
    .replaceAll(',correct,', ',Correct,')
    .replace(/,(irrelevant|non-domain|contradictory),/g, ',Incorrect,');
  const exported = async () => (await download(page, 'Export marks')).replaceAll(' (unsure)', '');
  expectColumns(await exported(), marks);
  await page.reload();
  await page.getByText('12 of 12 answers graded').waitFor();
  expectColumns(await exported(), marks);
});
