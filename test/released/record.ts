// Has a release write its own fixtures, into a folder named for its version:
//   npx tsx test/released/record.ts BUILT_CHECKOUT_OF_THE_RELEASE
// Run it once for each release. What it wrote is never edited.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Page } from 'playwright-core';
import { format } from 'prettier';
import { download } from '../journeys/support.js';
import { launchBrowser } from '../support/browser.js';
import { openPage, ROOT, serveFolder, temporaryFolder } from '../support/site.js';
import { MARKING_STORE, PACK_STORE, readStore } from './databases.js';
import { flattenTypes } from './flatten-types.js';
import { manifestOf, surfaceOf, tryAttributes } from './surface.js';
import { CLASS_FILE, EXAMPLES, PACK_INPUTS, QUIZ_FILE } from './work.js';

const release = resolve(process.argv[2]);
const out = join(ROOT, 'test/released', manifestOf(release).version);
const cli = join(release, 'dist/cli.js');
const folder = temporaryFolder();

function write(path: string, content: unknown) {
  mkdirSync(dirname(join(out, path)), { recursive: true });
  const text = typeof content === 'string' ? content : `${JSON.stringify(content, null, 1)}\n`;
  writeFileSync(join(out, path), text);
}

async function recordPack(page: Page) {
  const filter = (path: string) => !path.endsWith('expected.json');
  cpSync(join(release, 'test/fixtures/tiny-bert'), join(out, 'pack'), { recursive: true, filter });
  cpSync(join(out, 'pack'), join(folder, 'own'), { recursive: true });
  const grades = await page.evaluate(
    (inputs) =>
      Promise.all(inputs.map((it) => Gradelet.gradeAnswer(it, { model: { url: '/own' } }))),
    PACK_INPUTS,
  );
  write('pack-grades.json', grades);
  const records = await readStore(page, PACK_STORE);
  write(
    'pack-store.json',
    records.map(([key, value]) => [key.replace(`${site.url}own/`, 'FOLDER/'), value]),
  );
}

async function recordDomains(page: Page) {
  for (const keepExamples of [true, false]) {
    const options = JSON.stringify({ name: 'Year 7', examples: EXAMPLES, keepExamples });
    const domain = await page.evaluate(`import('./gradelet/train.js').then(async (train) =>
      train.trainDomain((window.grader ??= await Gradelet.createGrader()), ${options}))`);
    write(keepExamples ? 'domain.json' : 'domain-without-examples.json', domain);
  }
}

async function recordQuiz(page: Page) {
  writeFileSync(join(folder, 'states.csv'), QUIZ_FILE);
  execFileSync(process.execPath, [cli, 'quiz', 'states.csv', '--out', 'quiz'], { cwd: folder });
  await page.goto(`${site.url}quiz/`);
  await page.getByLabel('Keep my progress').check();
  const answers = ['water is denser than ice', 'melting', 'not yet checked'];
  for (const [index, answer] of answers.entries()) {
    const box = page.locator('short-answer').nth(index);
    await box.getByRole('textbox').fill(answer);
    if (index === answers.length - 1) break;
    await box.getByRole('button').click();
    await box.getByRole('button', { name: 'Try again' }).waitFor();
  }
  await page.getByLabel('Your name').fill('Learner 1');
  write('quiz-page.html', readFileSync(join(folder, 'quiz/index.html'), 'utf8'));
  write('quiz-progress.json', await page.evaluate(() => ({ ...localStorage })));
  write('quiz-results.csv', await download(page, 'Download CSV'));
}

async function recordMarking(page: Page) {
  const server = spawn(process.execPath, [cli, 'mark', '--port', '0']);
  try {
    await page.goto(/http\S+/.exec(String(await once(server.stdout, 'data')))![0]);
    await page.getByLabel('Keep my work').check();
    const file = { name: 'class.csv', mimeType: '', buffer: Buffer.from(CLASS_FILE) };
    await page.locator('input[type=file]').setInputFiles(file);
    const graded = page.getByText(/^(\d+) of \1 answers graded/);
    await graded.waitFor();
    for (const { answer, label } of EXAMPLES.slice(1, 10)) {
      const has = page.getByText(answer, { exact: true });
      await page.locator('.groups > li').filter({ has }).focus();
      await page.keyboard.press(label === true ? '1' : '3');
    }
    await page.getByRole('button', { name: 'Learn from my marks' }).click();
    await page.getByText('The domain follows your marks.').waitFor();
    await graded.waitFor();
    write('marks.csv', await download(page, 'Export marks'));
    write('marking.json', await readStore(page, MARKING_STORE));
  } finally {
    server.kill();
  }
}

for (const [name, text] of flattenTypes(release)) {
  write(`types/${name}`, await format(text, { filepath: name, singleQuote: true }));
}
const models = ['--model', 'distilroberta', '--model', 'jmd'];
execFileSync(process.execPath, [cli, 'copy', join(folder, 'gradelet'), ...models]);
const [browser, site] = await Promise.all([launchBrowser(), serveFolder(folder)]);
try {
  const recordSurface = async (page: Page) => {
    write('surface.json', await surfaceOf(release, join(folder, 'gradelet'), page));
    write('attributes.json', await tryAttributes(page));
  };
  for (const record of [recordSurface, recordPack, recordDomains, recordQuiz, recordMarking]) {
    const context = await browser.newContext();
    context.setDefaultTimeout(120_000);
    await record(await openPage(context, site.url));
    await context.close();
  }
} finally {
  await Promise.all([browser.close(), site.close()]);
  rmSync(folder, { recursive: true });
}
