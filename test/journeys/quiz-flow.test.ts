/** A learner's way through a quiz, and what must never be lost on it. */

import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, BrowserContext, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { gridOf } from '../formats/spellings.js';
import { launchBrowser } from '../support/browser.js';
import { serveFolder, type Site, temporaryFolder } from '../support/site.js';
import {
  answer,
  card,
  field,
  GAS,
  GASES,
  ICE,
  LEGS,
  marks,
  press,
  publish,
} from './quiz-support.js';
import { download, expectAccessible, watch } from './support.js';

const folder = temporaryFolder();
let browser: Browser;
let site: Site;
let context: BrowserContext;
let faults: string[][];

beforeAll(async () => {
  [browser, site] = await Promise.all([launchBrowser(), serveFolder(folder)]);
  // At a threshold of 1, every grade by the model is doubtful, whatever its weights.
  publish(folder, 'quiz', [LEGS, GAS, { ...GASES, points: 2 }, ICE], '--review-below', '1');
});
afterAll(async () => {
  await Promise.all([browser.close(), site.close()]);
  rmSync(folder, { recursive: true });
});
beforeEach(async () => {
  context = await browser.newContext();
  faults = [];
  site.fault = undefined;
});
afterEach(async () => {
  await context.close();
  expect(faults.flat()).toEqual([]);
});

async function open(path = 'quiz/'): Promise<Page> {
  const page = await context.newPage();
  faults.push(watch(page));
  await page.goto(site.url + path);
  return page;
}

const keep = (page: Page) => page.getByLabel('Keep my progress');
const stored = (page: Page) => page.evaluate(() => Object.keys(localStorage));
const ready = (page: Page) => page.getByText('Ready to work offline', { exact: true }).waitFor();

test('the screen, the CSV and xAPI say the same, and the missed ones are practised', async () => {
  const page = await open();
  await answer(page, 0, 'eight');
  await answer(page, 1, 'I have no idea');
  await press(page, 1, 'Show a hint');
  await press(page, 1, 'Show the answer');
  await answer(page, 1, 'oxygen');
  await answer(page, 2, 'neon and helium');
  await answer(page, 3, 'frozen water has a lower density');

  async function expectAgreement(by: string) {
    const rows = await marks(page);
    const [header, ...csv] = gridOf(await download(page, 'Download CSV'));
    const column = (name: string) => csv.map((row) => row[header!.indexOf(name)]!);
    const said = csv.map((_, at) => [
      column('result')[at],
      `${column('mark')[at]} / ${column('out of')[at]}`,
    ]);
    expect(said).toEqual(rows);
    expect(column('marked by')).toEqual(['grader', 'grader', 'grader', by]);
    const total = column('mark').reduce((sum, mark) => sum + Number(mark), 0);
    expect(await page.locator('.score').innerText()).toBe(`${total} / 6`);
    const xapi = JSON.parse(await download(page, 'Download xAPI')).map((it: any) => it.result);
    expect(
      xapi.map(({ extensions, score }: any) => [
        extensions['urn:gradelet:xapi:result'],
        `${score.raw} / ${score.max}`,
      ]),
    ).toEqual(rows);
    expect(xapi[3].extensions['urn:gradelet:xapi:marked-by']).toBe(by);
    return rows;
  }
  expect(await expectAgreement('grader (unsure)')).toEqual([
    ['Correct', '2 / 2'],
    ['Correct (after seeing the model answer)', '1 / 1'],
    ['Partly correct', '1.5 / 2'],
    [expect.stringMatching(/^Probably/), expect.stringMatching(/^(0|0\.5|1) \/ 1$/)],
  ]);
  await expectAccessible(page);
  await press(page, 3, 'Compare and mark');
  await press(page, 3, 'Right');
  expect((await expectAgreement('learner'))[3]).toEqual(['Correct (self-marked)', '1 / 1']);

  await page.getByRole('button', { name: 'Practise the ones I missed (2)' }).press('Enter');
  expect(await page.locator('.question:visible h2').allInnerTexts()).toEqual([
    'Question 2 of 4',
    'Question 3 of 4',
  ]);
  expect(await field(page, 1).inputValue()).toBe('');
  await answer(page, 1, 'oxygen');
  await answer(page, 2, 'argon, neon, helium');
  await page.getByText('All correct').waitFor();
  await page.getByRole('link', { name: /How many legs/ }).click();
  expect(await field(page, 0).inputValue()).toBe('eight');
});

test('an edited answer shows that its old mark counts, and can be put back', async () => {
  const page = await open();
  await answer(page, 0, '8');
  await field(page, 0).fill('6');
  await card(page, 0).getByText('your last answer counts: Correct, 2 / 2').waitFor();
  expect((await marks(page))[0]![0]).toBe('Correct · changed since it was checked');
  await press(page, 0, 'Put it back');
  await card(page, 0).getByText('Correct', { exact: true }).waitFor();
  expect(await field(page, 0).inputValue()).toBe('8');
});

test('leaving asks first, unless the work is kept or downloaded', async () => {
  const page = await open();
  let asked = 0;
  page.on('dialog', (dialog) => dialog.accept().then(() => asked++));
  await field(page, 0).click();
  await page.reload();
  await answer(page, 0, '8');
  await download(page, 'Download CSV');
  await page.reload();
  expect(asked).toBe(0);
  await answer(page, 0, '8');
  await page.reload();
  expect(asked).toBe(1);
  await answer(page, 0, '8');
  await keep(page).check();
  await page.reload();
  expect([asked, await field(page, 0).inputValue()]).toEqual([1, '8']);
});

test('a keystroke in a second tab erases nothing and rolls nothing back', async () => {
  const [first, second] = [await open(), await open()];
  // A frozen tab hears no event, and must still not write what it last knew.
  await second.addInitScript(() =>
    addEventListener('storage', (event) => event.stopImmediatePropagation()),
  );
  await second.reload();
  await keep(first).check();
  await answer(first, 0, '6');
  await field(second, 1).pressSequentially('ox');
  await answer(first, 0, '8');
  await field(second, 1).pressSequentially('ygen');
  await expect.poll(() => field(first, 1).inputValue()).toBe('oxygen');
  await first.reload();
  for (const page of [first, second]) {
    expect((await marks(page)).slice(0, 2)).toEqual([
      ['Correct', '2 / 2'],
      ['Not checked yet', '0 / 1'],
    ]);
  }

  // Nor does it bring back what was erased.
  first.on('dialog', (dialog) => dialog.accept());
  await first.getByRole('button', { name: 'Start again' }).click();
  await field(second, 3).pressSequentially('so');
  await expect.poll(() => field(first, 3).inputValue()).toBe('so');
  expect(await field(first, 0).inputValue()).toBe('');
  await keep(first).uncheck();
  await expect.poll(() => stored(second)).toEqual([]);
  await field(second, 3).pressSequentially('!');
  expect(await stored(second)).toEqual([]);
});

test('a republished quiz keeps the progress of unchanged questions, and all can be erased', async () => {
  publish(folder, 'term', [LEGS, GAS, GASES]);
  const page = await open('term/');
  await ready(page);
  await keep(page).check();
  for (const [index, text] of ['8', 'oxygen', 'neon, argon, helium'].entries())
    await answer(page, index, text);
  await page.evaluate(() =>
    localStorage.setItem('gradelet-quiz:0123456789abcdef', '{"version":1}'),
  );

  const changed = [ICE, { ...GAS, reference: 'O2' }, { ...LEGS, points: 3, hint: 'Count.' }];
  publish(folder, 'term', changed, '--title', 'Second edition');
  await page.reload();
  await page.getByRole('button', { name: 'Load the new version' }).click();
  await page.getByRole('heading', { name: 'Second edition' }).waitFor();
  expect(await marks(page)).toEqual([
    ['Not answered', '0 / 1'],
    ['Not checked yet', '0 / 1'],
    ['Correct', '3 / 3'],
  ]);
  expect(await field(page, 1).inputValue()).toBe('oxygen');

  page.on('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: 'Erase those' }).click();
  expect(await stored(page)).toHaveLength(1);
  await keep(page).uncheck();
  expect(await stored(page)).toEqual([]);
});

/** Makes the folder's library another version, whose worker has another name. */
function renameWorker(site: string): string {
  const library = join(site, 'gradelet');
  const worker = readdirSync(library).find((name) => /^worker-.*\.js$/.test(name))!;
  renameSync(join(library, worker), join(library, 'worker-next.js'));
  const scripts = readdirSync(library).filter((name) => name.endsWith('.js'));
  for (const path of [
    ...scripts.map((name) => join(library, name)),
    join(site, 'service-worker.js'),
  ]) {
    writeFileSync(path, readFileSync(path, 'utf8').replaceAll(worker, 'worker-next.js'));
  }
  return worker;
}

test('open and returning pages grade across a new library and a new model', async () => {
  const modelOf = async (page: Page) => {
    await answer(page, 0, 'frozen water has a lower density');
    return page.locator('short-answer').evaluate((it: any) => it.grade?.model.split('@')[0]);
  };
  publish(folder, 'year', [ICE]);
  const opened = await open('year/');
  await ready(opened);
  publish(folder, 'year', [ICE], '--model', 'multilingual');
  const worker = renameWorker(join(folder, 'year'));

  const returning = await open('year/');
  await returning.getByText('This quiz has changed').waitFor();
  expect([await modelOf(opened), await modelOf(returning)]).toEqual(['jmd', 'jmd']);
  // The new edition loads before its model can, and the earlier model stands in.
  site.fault = (path, response) => path.includes('/models/') && response.writeHead(404).end();
  const latest = await open('year/');
  await latest.getByText('Not ready to work offline').waitFor();
  expect(await modelOf(latest)).toBe('jmd');
  // A worker that dies can still be started again.
  expect(await opened.evaluate(async (url) => (await fetch(url)).ok, `gradelet/${worker}`)).toBe(
    true,
  );

  await Promise.all([opened, returning, latest].map((page) => page.close()));
  const alone = await open('year/');
  await expect.poll(() => alone.evaluate(() => caches.keys()), { timeout: 20_000 }).toHaveLength(1);
});

test('an author can withhold the key and the self-marks', async () => {
  publish(folder, 'strict', [LEGS], '--hide-key', '--no-self-mark');
  const page = await open('strict/');
  await answer(page, 0, '6');
  expect(await card(page, 0).getByRole('button').allInnerTexts()).toEqual(['Try again']);
});
