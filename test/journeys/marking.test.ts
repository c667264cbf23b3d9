import { get } from 'node:http';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { gridOf, sample, workbook } from '../formats/spellings.js';
import { launchBrowser } from '../support/browser.js';
import { runCli } from '../support/site.js';
import { download, expectAccessible, samplePath, startMarking, watch } from './support.js';

let browser: Browser;
let server: Awaited<ReturnType<typeof startMarking>>;
let page: Page;
let faults: string[];

beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), startMarking()]);
});
afterAll(async () => {
  server?.stop();
  await browser?.close();
});
beforeEach(async () => {
  page = await (await browser.newContext()).newPage();
  page.setDefaultTimeout(60_000);
  faults = watch(page);
  page.on('dialog', (dialog) => dialog.accept());
  await page.goto(server.url);
});
afterEach(async () => {
  await page.context().close();
  expect(faults).toEqual([]);
});

const button = (name: string | RegExp) => page.getByRole('button', { name });
const rows = () => page.locator('.groups > li');
const choose = (name: string, data: string | Buffer) =>
  page.locator('input[type=file]').setInputFiles({ name, mimeType: '', buffer: Buffer.from(data) });
const exported = async () => gridOf(await download(page, 'Export marks'));

function savedRecords(): Promise<number> {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open('gradelet-marking');
        opening.onsuccess = () => {
          const counting = opening.result.transaction('work').objectStore('work').count();
          counting.onsuccess = () => resolve(counting.result);
        };
      }),
  );
}

test('from a Canvas export to corrected marks, across a reload', async () => {
  await expectAccessible(page);
  await page.locator('input[type=file]').setInputFiles(samplePath('canvas.csv'));
  await page.getByText('0 of 4 answers graded').waitFor();
  await page.locator('input[type=file]').setInputFiles(samplePath('questions.gift'));
  await page.getByText('Imported model answers for 1 of 2 questions.').waitFor();
  await page.getByText('its type is "multiple choice"').waitFor();
  await rows().filter({ hasText: 'less dense' }).focus();
  await page.keyboard.press('1');
  await rows().filter({ hasText: 'cold' }).focus();
  await page.keyboard.press('2');

  await button(/Name a gas/).click();
  await page.getByLabel('Model answers').fill('nitrogen\nazote (é)');
  await button(/^Grade$/).click();
  await page.getByText('4 of 4 answers graded').waitFor();
  await expectAccessible(page);
  expect(await savedRecords()).toBe(0);

  await page.getByLabel('Keep my work').check();
  await expect.poll(savedRecords).toBeGreaterThan(0);
  await page.reload();
  const grid = await exported();
  expect(grid.map((row) => row.slice(0, -7))).toEqual(gridOf(sample('canvas.csv')));
  expect(grid.slice(1).map((row) => row.slice(-7))).toEqual([
    ['2', 'correct', 'teacher', '1', 'correct', 'grader', '3'],
    ['1', 'partial', 'teacher', '0', 'non-domain', 'grader', '1'],
  ]);

  await button('Erase everything').click();
  await page.getByText('Drop the responses here').waitFor();
  expect(await savedRecords()).toBe(0);
});

test('a dropped workbook: like answers together, unsure first, and a second marker', async () => {
  const markup = '<img src=x>';
  const answers = ['oxygen', 'Oxygen.', 'oxygen', '', markup, 'word '.repeat(2100)];
  const marks = ['1', '0', '1', '0', '', ''];
  const bytes = await workbook([
    ['name', 'question', 'reference', 'answer', 'mark'],
    ...answers.map((answer, at) => [
      `Learner ${at + 1}`,
      'Which gas?',
      'oxygen',
      answer,
      marks[at]!,
    ]),
  ]);
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], 'class.xlsx'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    [...bytes],
  );

  await page.getByText('6 of 6 answers graded').waitFor();
  expect(await rows().count()).toBe(4);
  expect(await rows().first().textContent()).toContain('To check');
  expect(await rows().filter({ hasText: 'oxygen' }).textContent()).toMatch(
    /^3×oxygenAlso “Oxygen\.”/,
  );
  expect(await rows().getByText(markup).count()).toBe(1);
  expect(await page.locator('main img').count()).toBe(0);

  await rows().first().focus();
  await page.keyboard.press('Enter');
  expect(await rows().first().textContent()).toContain('Marked by you');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('u');
  expect(await rows().first().textContent()).toContain('To check');

  await button('Second marker').click();
  expect(await page.locator('dd').allTextContents()).toEqual(['75%', '0.50', '1']);
  expect(await rows().allTextContents()).toEqual([expect.stringContaining('oxygen')]);
  await expectAccessible(page);
});

test('10,000 rows are graded, paged and exported', async () => {
  const lines = Array.from({ length: 10_000 }, (_, at) => [
    `Learner ${at + 1}`,
    'How many?',
    '7',
    String(at % 2 ? 7 : at % 4000),
  ]);
  await choose(
    'year.xlsx',
    await workbook([['name', 'question', 'reference', 'answer'], ...lines]),
  );
  await page.getByText('10,000 of 10,000 answers graded').waitFor();
  expect(await rows().count()).toBe(50);
  await rows().first().focus();
  await page.keyboard.press('End');
  await page.getByText('2,001–2,001 of 2,001').waitFor();
  await page.keyboard.press('Home');
  await rows().filter({ hasText: '5,000×' }).focus();
  await page.keyboard.press('2');

  const grid = (await exported()).slice(1);
  expect(grid).toHaveLength(10_000);
  expect(grid.filter((row) => row[4] === '0.5')).toHaveLength(5000);
  expect(grid.filter((row) => row[4] === '0')).toHaveLength(5000);
});

test('a file that is too large or unclear is refused with its cause', async () => {
  await page.getByText('Up to 20 MB and 50,000 rows').waitFor();
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(20_000_001)], 'huge.csv'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  });
  await page.getByRole('alert').getByText('more than 20 MB').waitFor();
  await choose('long.csv', `answer\n${'a\n'.repeat(50_001)}`);
  await page.getByRole('alert').getByText('more than 50,000 rows').waitFor();
  await choose('odd.csv', 'a,b\n1,2');
  await page.getByRole('alert').getByText('odd.csv could not be read. No header row').waitFor();
  await choose('wide.csv', sample('plain-wide.csv'));
  await page.getByText('0 of 4 answers graded').waitFor();
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('a tab stops saving once another has erased the work', async () => {
  await page.getByLabel('Keep my work').check();
  await choose('wide.csv', sample('plain-wide.csv'));
  await expect.poll(savedRecords).toBeGreaterThan(0);
  const other = await page.context().newPage();
  other.on('dialog', (dialog) => dialog.accept());
  await other.goto(server.url);
  await other.getByRole('button', { name: 'Erase everything' }).click();
  await page.getByRole('alert').getByText('Another tab').waitFor();
  expect(await page.getByLabel('Keep my work').isChecked()).toBe(false);
});

test('the server gives only its own files, to its own address', async () => {
  expect((await fetch(`${server.url}package.json`)).status).toBe(404);
  expect((await fetch(server.url, { method: 'POST' })).status).toBe(405);
  const status = await new Promise((resolve) =>
    get(server.url, { headers: { host: 'other.example' } }, (response) =>
      resolve(response.resume().statusCode),
    ),
  );
  expect(status).toBe(403);
  expect(() => runCli('mark', '--port', new URL(server.url).port)).toThrow('is in use');
});

test("after learning from a teacher's marks, a like answer follows them, across a reload", async () => {
  const theirs = ['', 'so ', 'well ', 'yes ', 'ok '].map((lead) => `${lead}we used the purple jug`);
  const others = ['i like cats', 'my bus was late', 'football is fun'];
  const row = (answer: string) =>
    `Learner,Why did it fizz?,An acid reacted with a carbonate,${answer}`;
  const lines = ['name,question,reference,answer', ...[...theirs, ...others].map(row)];
  await choose('class.csv', lines.join('\n'));
  await page.getByText('8 of 8 answers graded').waitFor();
  const mark = async (answer: string, key: string) => {
    await rows()
      .filter({ has: page.getByText(answer, { exact: true }) })
      .focus();
    await page.keyboard.press(key);
  };

  await mark(theirs[0]!, '1');
  await button('Learn from my marks').click();
  await page.getByText(/Nothing was learnt\. Too few examples/).waitFor();

  for (const answer of theirs.slice(1, -1)) await mark(answer, '1');
  for (const answer of others) await mark(answer, '3');
  const unmarked = async () => (await exported())[theirs.length]!.slice(-3);
  expect((await unmarked())[1]).not.toBe('correct');
  await page.getByLabel('Keep my work').check();
  await button('Learn from my marks').click();
  await page.getByText('The domain follows your marks.').waitFor();
  await page.getByText('8 of 8 answers graded').waitFor();
  await page.reload();
  await page.getByText('8 of 8 answers graded').waitFor();
  expect(await unmarked()).toEqual(['1', 'correct', expect.stringMatching(/^grader/)]);
});
