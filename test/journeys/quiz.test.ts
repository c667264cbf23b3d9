import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { spawnSync } from 'node:child_process';
import { chromium, type Page } from 'playwright-core';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import { gridOf } from '../formats/spellings.js';
import { launchOptions } from '../support/browser.js';
import { ROOT, runCli, serveFolder, temporaryFolder } from '../support/site.js';
import { answer, marks } from './quiz-support.js';
import { download, expectAccessible, samplePath, watch } from './support.js';

const EXAMPLE = join(ROOT, 'examples/offline-quiz/states-of-matter.csv');
const PARAPHRASE = 'the heat turns the water into vapour';

let folder: string;
beforeEach(() => void (folder = temporaryFolder()));
afterEach(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));

/** Starts a browser on the test's own profile, which outlives it. */
async function visit(url: string) {
  const context = await chromium.launchPersistentContext(join(folder, 'profile'), launchOptions());
  const page = context.pages()[0]!;
  const faults = watch(page);
  page.on('dialog', (dialog) => dialog.accept());
  onTestFinished(() => context.close());
  await page.goto(url);
  const close = async () => {
    await context.close();
    expect(faults).toEqual([]);
  };
  return { page, close };
}

const stored = (page: Page) => page.evaluate(() => localStorage.length);

function run(...args: string[]) {
  return spawnSync(process.execPath, [join(ROOT, 'dist/cli.js'), 'quiz', ...args], {
    encoding: 'utf8',
    cwd: folder,
  });
}

test('after one visit, a quiz grades and exports with no server', async () => {
  runCli('quiz', EXAMPLE, '--out', join(folder, 'school/quiz'));
  const site = await serveFolder(join(folder, 'school'));
  onTestFinished(site.close);
  const first = await visit(`${site.url}quiz/`);
  await first.page.getByText('Ready to work offline', { exact: true }).waitFor();
  const devtools = await first.page.context().newCDPSession(first.page);
  expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  await answer(first.page, 0, 'It is less dense than water.');
  expect(await stored(first.page)).toBe(0);
  await first.page.getByLabel('Keep my progress').check();
  await first.close();
  await site.close();

  const { page, close } = await visit(`${site.url}quiz/`);
  await page.getByText('Ready to work offline', { exact: true }).waitFor();
  await page.locator('short-answer').getByText('Correct', { exact: true }).waitFor();
  await answer(page, 1, PARAPHRASE);
  await answer(page, 2, '=HYPERLINK("x")');
  await page.getByLabel('Your name').fill('Learner 1');
  await expectAccessible(page);

  const rows = gridOf(await download(page, 'Download CSV')).slice(1);
  expect(rows.map((row) => row[3])).toEqual([
    'It is less dense than water.',
    PARAPHRASE,
    `'=HYPERLINK("x")`,
  ]);
  expect(rows[0]!.slice(4, 7)).toEqual(['correct', '2', '2']);
  expect(rows[1]![10]).toContain('distilroberta');
  expect(JSON.parse(await download(page, 'Download xAPI'))).toMatchObject([
    { actor: { account: { name: 'Learner 1' } }, result: { success: true, score: { scaled: 1 } } },
    { result: { response: PARAPHRASE } },
    { result: { success: false } },
  ]);

  await page.getByRole('button', { name: 'Start again' }).click();
  await page.getByText('0 of 5 answered').waitFor();
  await page.getByLabel('Keep my progress').uncheck();
  expect(await stored(page)).toBe(0);
  await close();
});

test('plain paraphrases on the example quiz are correct', async () => {
  runCli('quiz', EXAMPLE, '--out', folder);
  const site = await serveFolder(folder);
  onTestFinished(site.close);
  const { page, close } = await visit(site.url);
  const answers = [
    'water is denser then ice',
    PARAPHRASE,
    'it is called condensing',
    'because there are big gaps between the particles',
    '100 degrees celsius',
  ];
  for (const [index, text] of answers.entries()) await answer(page, index, text);
  expect((await marks(page)).map(([words]) => words)).toEqual(answers.map(() => 'Correct'));
  await close();
});

/** As on a slow device, a new edition is installed while the page is still fetching its files. */
function updateWhileLoading() {
  const { serviceWorker } = navigator;
  const register = serviceWorker.register.bind(serviceWorker);
  serviceWorker.register = async (url) => {
    const registration = await register(url);
    const fetching = setInterval(() => fetch('quiz.css'), 10);
    await registration.update();
    const pause = () => new Promise((resolve) => setTimeout(resolve, 300));
    while (registration.installing) await pause();
    await pause();
    clearInterval(fetching);
    return registration;
  };
}

test('a missing file is not called ready, and a changed quiz is offered', async () => {
  const out = join(folder, 'site');
  runCli('quiz', EXAMPLE, '--out', out);
  const site = await serveFolder(out);
  onTestFinished(site.close);
  site.fault = (path, response) => path === '/icon.svg' && response.writeHead(404).end();
  const { page, close } = await visit(site.url);
  await page.getByText('Not ready to work offline').waitFor();
  site.fault = undefined;
  await page.getByRole('button', { name: 'Try again' }).click();
  await page.getByText('Ready to work offline', { exact: true }).waitFor();

  runCli('quiz', samplePath('questions.xml'), '--out', out, '--title', 'Second edition');
  await page.addInitScript(updateWhileLoading);
  await page.reload();
  await page.getByRole('button', { name: 'Load the new version' }).click();
  await page.getByRole('heading', { name: 'Second edition' }).waitFor();
  await expect.poll(() => page.evaluate(() => caches.keys()), { timeout: 20_000 }).toHaveLength(1);
  await close();
});

test('a standalone quiz grades from file://, and its texts stay text', async () => {
  const markup = '</script><img src=x> $& <!--';
  const questions = [{ question: markup, answer: 'The water evaporates into the air.' }];
  writeFileSync(join(folder, 'quiz.json'), JSON.stringify({ title: markup, questions }));
  expect(run('quiz.json', '--standalone').status).toBe(0);
  const { page, close } = await visit(pathToFileURL(join(folder, 'site/index.html')).href);
  expect(await page.title()).toBe(markup);
  await answer(page, 0, PARAPHRASE);
  const [, row] = gridOf(await download(page, 'Download CSV'));
  expect([row![2], row![10]]).toEqual([markup, expect.stringContaining('distilroberta')]);
  expect(await page.locator('img').count()).toBe(0);
  await close();
});

test('an author’s examples stay out of the page', () => {
  const examples = [{ answer: 'the secret example', label: true }];
  const question = { question: 'How many legs?', answer: '8', hint: 'Count the pairs.', examples };
  writeFileSync(join(folder, 'quiz.json'), JSON.stringify([question]));
  run('quiz.json', '--model', 'jmd');
  expect(readFileSync(join(folder, 'site/index.html'), 'utf8')).not.toContain('secret');
});

test('a quiz holds no code for reading files or for training', () => {
  run(EXAMPLE, '--model', 'jmd');
  const files = readdirSync(join(folder, 'site/gradelet'));
  const precached = readFileSync(join(folder, 'site/service-worker.js'), 'utf8');
  expect(precached).toContain('gradelet/worker-');
  expect(files.join() + precached).not.toMatch(
    /jschardet|read-sheets|formats\.js|train\.js|joint-/,
  );
});

test('the command lists what it skips', () => {
  const { stdout, stderr } = run(samplePath('questions.gift'));
  expect(stdout).toContain('Wrote 4 questions');
  expect(stderr).toMatch(/Skipped: Metal\n.*multiple choice/);
});

test('the command writes nothing for a bad file, and replaces no page but its own', () => {
  writeFileSync(join(folder, 'bad.csv'), 'question,answer\nWhy?,heat, light');
  expect(run('bad.csv')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('bad.csv: Row 2'),
  });
  expect(run('none.csv').stderr).toContain('no such file');
  expect(existsSync(join(folder, 'site'))).toBe(false);

  writeFileSync(join(folder, 'index.html'), 'home page');
  expect(run(EXAMPLE, '--out', '.').stderr).toContain('not part of a quiz');
  expect(readFileSync(join(folder, 'index.html'), 'utf8')).toBe('home page');
});

test('a German quiz has German texts and rules, and an English one holds neither text', async () => {
  writeFileSync(join(folder, 'quiz.csv'), 'question,answer,points\nWas ist 3 mal 7?,21,1.5');
  expect(run('quiz.csv', '--language', 'de', '--model', 'distilroberta').status).toBe(0);
  const site = await serveFolder(join(folder, 'site'));
  onTestFinished(site.close);
  const { page, close } = await visit(site.url);
  await page.getByText('Offline nutzbar', { exact: true }).waitFor();
  await page.getByLabel('Was ist 3 mal 7?').fill('einundzwanzig');
  await page.getByRole('button', { name: 'Prüfen' }).click();
  await page.getByText('Frage 1 von 1').waitFor();
  await expect.poll(() => marks(page)).toEqual([['Richtig', '1,5 / 1,5']]);
  expect(await download(page, 'CSV herunterladen')).toContain(',Richtig,');
  await expectAccessible(page);
  await close();

  run('quiz.csv');
  for (const name of ['index.html', 'quiz.js']) {
    expect(readFileSync(join(folder, 'site', name), 'utf8')).not.toContain('Ergebnisse');
  }
});

test.each([
  ['--language', 'de_DE', /--language needs a tag/],
  ['--review-below', '80', /--review-below needs a number from 0 to 1/],
  ['--scorm', '--standalone', /not both/],
  ['--model', 'bert', /no model "bert"/],
])('the command refuses %s %s', (option, value, message) => {
  expect(run(EXAMPLE, option, value).stderr).toMatch(message);
  expect(existsSync(join(folder, 'site'))).toBe(false);
});

test('a German quiz grades a paraphrase and a wrong answer with the multilingual pack', async () => {
  const row = 'Warum schwimmt Eis?;Es hat eine geringere Dichte als Wasser.\n';
  const file = join(folder, 'fragen.csv');
  writeFileSync(file, `question;reference\n${row}${row.replace('Eis', 'Kork')}`);
  runCli('quiz', file, '--language', 'de', '--out', join(folder, 'quiz'));
  const site = await serveFolder(join(folder, 'quiz'));
  onTestFinished(site.close);
  const { page, close } = await visit(site.url);
  const cases = [
    ['weil die dichte von eis kleiner ist als die von wasser', true],
    ['weil Kork aus Portugal kommt', false],
  ] as const;
  for (const [index, [text, correct]] of cases.entries()) {
    const box = page.locator('short-answer').nth(index);
    await box.getByRole('textbox').fill(text);
    await box.locator('[part~=check]').click();
    await box.getByRole('button', { name: 'Noch einmal' }).waitFor();
    const grade = await box.evaluate((it) => Reflect.get(it, 'grade'));
    expect(grade).toMatchObject({ correct, model: expect.stringMatching(/^multilingual@/) });
  }
  await close();
});
