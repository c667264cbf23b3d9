import { cpSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import type { ShortAnswerElement } from '../../src/element/index.js';
import { makeGrade } from '../../src/grading/combine/make-grade.js';
import { certainly } from '../../src/grading/probabilities.js';
import { expectAccessible, watch } from '../journeys/support.js';
import { browserSuite, ICE, isShard, TINY } from '../support/browser-suite.js';
import { ROOT } from '../support/site.js';

const suite = browserSuite();
let page: Page;
let faults: string[];

const box = (index = 0) => page.locator('short-answer').nth(index);
const shows = (text: string, index = 0) => box(index).getByText(text, { exact: true }).waitFor();
const set = (properties: object, index = 0) =>
  box(index).evaluate((element, given) => void Object.assign(element, given), properties);

async function answer(text: string, index = 0) {
  await box(index).getByRole('textbox').fill(text);
  await box(index).locator('[part~=check]').click();
}

beforeAll(() => {
  for (const name of ['index.html', 'page.css']) {
    cpSync(join(ROOT, 'examples/element/plain', name), join(suite.site.folder, name));
  }
});
beforeEach(async () => {
  ({ page } = suite);
  faults = watch(page);
  await page.goto(suite.site.url);
  for (const index of [0, 1]) await set({ options: TINY }, index);
});
afterEach(() => expect(faults).toEqual([]));

test('it can be imported on a server', async () => {
  expect(Object.keys(await import('../../src/element/index.js'))).toEqual(['ShortAnswerElement']);
});

test('by keyboard: a grade, its event, the weights on request, and a retry', async () => {
  await set({ options: undefined });
  await box().evaluate((element) => element.toggleAttribute('show-weights'));
  const event = page.evaluate(
    () =>
      new Promise((resolve) => document.addEventListener('grade', ({ detail }) => resolve(detail))),
  );
  await page.keyboard.press('Tab');
  await page.keyboard.type(ICE.answer);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  expect(await event).toMatchObject({ model: expect.stringContaining('distilroberta') });
  const word = await box().locator('[part~=word]').first().textContent();
  expect(ICE.answer).toContain(word);
  await expectAccessible(page);

  await page.keyboard.press('Enter');
  await page.keyboard.press('Control+A');
  await page.keyboard.type(ICE.reference);
  expect(await box().getByRole('status').textContent()).toBe('');
  await page.keyboard.press('Control+Enter');
  await shows('Correct');
});

test('children give the question, references and feedback', async () => {
  await page.getByLabel('What is the capital of Australia?').fill('Sydney');
  await box(1).locator('[part~=check]').click();
  await shows('Sydney is the largest city, but not the capital.', 1);
  await answer('Canberra', 1);
  await shows('Correct', 1);
  await answer(' ', 1);
  await shows('Type an answer first', 1);
});

test('every kind of verdict is clean under axe', async () => {
  const grade = (label: 'correct' | 'partial' | 'irrelevant', unsure = false) =>
    makeGrade({ probabilities: certainly(label), reasons: [], unsure }, 'rules', 0.7);
  await set({ grade: grade('correct', true) });
  await set({ grade: grade('partial') }, 1);
  await shows('Probably right');
  await expectAccessible(page);
  await set({ grade: grade('correct') });
  await set({ grade: grade('irrelevant') }, 1);
  await expectAccessible(page);
});

test('it takes part in its form', async () => {
  const form = () =>
    page.locator('form').evaluate((form: HTMLFormElement) => ({
      valid: form.checkValidity(),
      ...Object.fromEntries(new FormData(form)),
    }));
  expect(await form()).toEqual({ valid: false, ice: '', capital: '' });
  await box().getByRole('textbox').fill('density');
  expect(await form()).toEqual({ valid: true, ice: 'density', capital: '' });
  await page.getByRole('button', { name: 'Clear the form' }).click();
  expect(await form()).toMatchObject({ valid: false, ice: '' });
  await box().evaluate((element) => element.toggleAttribute('disabled'));
  expect(await box().locator('textarea').isDisabled()).toBe(true);
});

test('two elements show the progress of one download, and an edit drops its check', async () => {
  const held: (() => void)[] = [];
  const last = suite.tiny.shards.at(-1)!.file;
  suite.site.fault = (path, response, body) =>
    path.endsWith(last) && held.push(() => response.end(body));
  await answer(ICE.answer);
  await answer('the city where the government sits', 1);
  await expect.poll(() => held.length, { timeout: 30_000 }).toBe(1);
  for (const index of [0, 1]) await box(index).getByRole('progressbar').waitFor();
  await box().getByRole('textbox').fill('no, wait');
  held[0]!();
  await box(1).getByRole('button', { name: 'Try again' }).waitFor();
  expect(await box().getByRole('status').textContent()).toBe('');
  expect(page.workers()).toHaveLength(1);
  expect(suite.site.requests.filter(isShard)).toHaveLength(suite.tiny.shards.length);
});

test('a failed download is reported, and can be tried again', async () => {
  suite.site.fault = (path, response) => isShard(path) && response.writeHead(404).end();
  const code = page.evaluate(
    () =>
      new Promise((resolve) =>
        document.addEventListener('grade-error', ({ detail }) => resolve(detail.code)),
      ),
  );
  await answer(ICE.answer);
  expect(await code).toBe('download-failed');
  await shows('Your answer could not be checked');
  suite.site.fault = undefined;
  await box().getByRole('button', { name: 'Try again' }).click();
  await box().locator('[part~=verdict]:not([part~=busy], [part~=error])').waitFor();
});

test('properties set before the upgrade count, and their texts stay text', async () => {
  const markup = '<img src=x> &amp;';
  await page.evaluate(async (markup) => {
    const early = new Document().createElementNS('http://www.w3.org/1999/xhtml', 'short-answer');
    const input = { question: markup, reference: { text: 'oui', feedback: markup } };
    Object.assign(early, { input, value: 'oui', strings: { correct: 'Richtig' } });
    document.querySelector('main')!.append(early);
    await (early as ShortAnswerElement).check();
  }, markup);
  expect(await box(2).getByRole('status').textContent()).toBe(`✓Richtig${markup}`);
  expect(await page.getByLabel(markup).inputValue()).toBe('oui');
});

test('the nearest lang chooses the texts and the rules', async () => {
  await page.evaluate(() => {
    const outer = Object.assign(document.createElement('div'), { lang: 'de_AT' });
    outer.attachShadow({ mode: 'open' }).innerHTML =
      '<short-answer reference="21"></short-answer><p lang="en"><short-answer></short-answer></p>';
    document.querySelector('main')!.append(outer);
  });
  await set({ options: TINY }, 2);
  await shows('Prüfen', 2);
  await shows('Check', 3);
  await answer('einundzwanzig', 2);
  await shows('Richtig', 2);
  await set({ strings: { correct: 'Stimmt' } }, 2);
  await shows('Stimmt', 2);
  await shows('Noch einmal', 2);
  await set({ lang: 'de' }, 3);
  await shows('Prüfen', 3);
});

test.each([
  ['lines', 'Any two from:\n  wind\n  solar power\n  tides'],
  ['a list', 'Any two from:<ul><li>wind</li><li>solar power</li><li>tides</li></ul>'],
  ['breaks', 'wind<br>solar power<br>tides<br>(max 2)'],
])('a mark scheme in a slot keeps its %s', async (_, markup) => {
  await box().evaluate((element, html) => {
    element.removeAttribute('reference');
    element.innerHTML = `<div slot="reference">${html}</div>`;
  }, markup);
  await answer('solar power');
  await shows('Partly correct');
  const grade = await box().evaluate((element: ShortAnswerElement) => element.grade);
  expect(grade?.marks).toEqual({ awarded: 1, of: 2 });
  expect(grade?.criteria).toHaveLength(3);
});
