/** What a learner alone with `<short-answer>` can do next. */

import { cpSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { makeGrade } from '../../src/grading/combine/make-grade.js';
import { certainly } from '../../src/grading/probabilities.js';
import { expectAccessible, watch } from '../journeys/support.js';
import { browserSuite, ICE, TINY } from '../support/browser-suite.js';
import { ROOT } from '../support/site.js';

const suite = browserSuite();
let page: Page;
let faults: string[];

const MARATHON = {
  question: 'How long is a marathon?',
  reference: { text: '42.2 km', feedback: 'It was fixed in 1921.' },
  hint: 'It is a little over 26 miles.',
};
const GASES = {
  question: 'Name two noble gases.',
  reference: 'Any two from: helium; neon; argon (2 marks)',
};

const box = () => page.locator('short-answer').first();
const button = (name: string) => box().getByRole('button', { name, exact: true });
const buttons = () => box().getByRole('button').allInnerTexts();
const status = () => box().getByRole('status').innerText();
const shown = () => box().evaluate((element) => element.shadowRoot!.textContent!);
const set = (properties: object) =>
  box().evaluate((element, given) => void Object.assign(element, given), properties);
const gradeOf = (label: 'correct' | 'partial' | 'irrelevant', unsure = false) =>
  makeGrade({ probabilities: certainly(label), reasons: [], unsure }, 'rules', 0.7);

async function answer(text: string) {
  await box().getByRole('textbox').fill(text);
  await button('Check').click();
  await button('Try again').waitFor();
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
  await set({ options: TINY });
});
afterEach(() => expect(faults).toEqual([]));

test('a wrong answer gets the kind of fault, then the hint, then the key', async () => {
  await set({ input: MARATHON });
  await answer('42.2 miles');
  expect(await status()).toMatch(/Not correct\s+Check the unit\./);
  expect(await buttons()).toEqual(['Try again', 'Show a hint', 'Mark it myself']);
  expect(await shown()).not.toMatch(/km|26|1921/);

  await button('Show a hint').click();
  expect(await shown()).toContain(MARATHON.hint);
  expect(await shown()).not.toContain('km');
  await button('Show the answer').click();
  expect(await shown()).toMatch(/42\.2 km.*fixed in 1921/);
  await expectAccessible(page);

  // The next try is from memory, with the hint at hand.
  await button('Try again').click();
  await page.keyboard.type('!');
  expect(await shown()).toContain(MARATHON.hint);
  expect(await shown()).not.toContain('km');
});

test('the advice names the kind of fault', async () => {
  for (const [input, text, advice] of [
    [{ reference: 'necessary', strict: true }, 'neccessary', 'Check the spelling'],
    [{ reference: 'egg, larva, pupa', expect: { ordered: true } }, 'larva, egg, pupa', 'the order'],
    [{ reference: 'helium, neon and argon' }, 'neon and helium', 'something is missing'],
  ] as const) {
    await set({ input: { question: 'Write it down.', ...input } });
    await answer(text);
    expect(await status()).toContain(advice);
  }
});

test('by keyboard, a doubtful grade shows its lean, is compared and is self-marked', async () => {
  await set({ value: ICE.answer, grade: gradeOf('correct', true) });
  expect(await status()).toContain('Probably right');
  const marks = await page.evaluateHandle(() => {
    const all: unknown[] = [];
    document.addEventListener('self-mark', ({ detail }) => all.push(detail));
    return all;
  });
  for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  expect(await box().locator(':focus').innerText()).toContain(ICE.reference);
  await expectAccessible(page);
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  expect(await status()).toContain('Correct (self-marked)');
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  expect(await status()).toContain('Probably right');
  expect(await marks.jsonValue()).toEqual([{ score: 1 }, null]);
});

test('a sure grade on a scheme is disputed point by point', async () => {
  await set({ input: GASES, value: 'neon, and the lightest one' });
  await box().evaluate((element: any, grade) => (element.grade = grade), {
    ...gradeOf('partial'),
    marks: { awarded: 1, of: 2 },
    criteria: [
      { text: 'helium', status: 'missing', points: 0, confidence: 1 },
      { text: 'neon', status: 'met', points: 1, confidence: 1, span: { start: 0, end: 4 } },
      { text: 'argon', status: 'missing', points: 0, confidence: 1 },
    ],
  });
  expect(await status()).toContain('1 of 2 points');
  expect(await box().locator('[part~=word]').allInnerTexts()).toEqual(['neon']);
  expect(await shown()).not.toMatch(/helium|argon/);

  await button('Mark it myself').click();
  await button('Give myself 1 of 2').waitFor();
  await box().getByLabel('helium').check();
  await box().getByLabel('argon').check();
  await expectAccessible(page);
  await button('Give myself 2 of 2').click();
  expect(await status()).toMatch(/Correct \(self-marked\)\s+2 of 2 points/);
});

test('every state has a next step, and none shows a key that the page withholds', async () => {
  const unread = { ...gradeOf('irrelevant', true), reasons: ['unsupported-language'] };
  const labels = ['correct', 'partial', 'irrelevant'] as const;
  const grades = [unread, ...labels.flatMap((label) => [gradeOf(label), gradeOf(label, true)])];
  const visited = await box().evaluate((element: any, grades) => {
    const root: ShadowRoot = element.shadowRoot;
    const steps = () => [...root.querySelectorAll('button')].filter((it) => it.textContent);
    const scenes: { text: string; showKey: boolean; steps: number }[] = [];
    /** Follows every path of presses, from a fresh start each time. */
    function walk(grade: unknown, showKey: boolean, path: number[]) {
      Object.assign(element, { input: { hint: `${scenes.length}` }, showKey, value: 'x', grade });
      for (const at of path) steps()[at]!.click();
      const all = steps();
      scenes.push({ text: root.textContent!, showKey, steps: all.length });
      const further = all.flatMap((it, at) => (it.part.contains('check') ? [] : at));
      if (path.length < 3) for (const at of further) walk(grade, showKey, [...path, at]);
    }
    for (const grade of [undefined, ...grades]) for (const it of [true, false]) walk(grade, it, []);
    return scenes;
  }, grades);
  expect(visited.length).toBeGreaterThan(300);
  expect(visited.filter(({ steps }) => steps === 0)).toEqual([]);
  expect(
    visited.filter(({ text }) => /Probably|Not sure/.test(text)).every((it) => it.steps > 1),
  ).toBe(true);
  const showing = visited.filter(({ text }) => text.includes(ICE.reference));
  expect(new Set(showing.map(({ showKey }) => showKey))).toEqual(new Set([true]));
});

test('a double tap on Check leaves the verdict up, and asks for no help', async () => {
  await set({ input: MARATHON, value: '42.2 miles' });
  await button('Check').dblclick({ delay: 30 });
  expect(await status()).toContain('Not correct');
  await button('Show a hint').dblclick({ delay: 30 });
  expect(await shown()).not.toContain('km');
  await button('Try again').press('Enter');
  expect(await status()).toContain('Not correct');
});

test('one who does not know gets the hint, and then the key', async () => {
  await set({ input: { ...GASES, hint: 'Think of balloons.' } });
  await button('I don’t know').click();
  expect(await shown()).toContain('balloons');
  await button('Show the answer').click();
  expect(await shown()).toMatch(/Any 2 of these.*helium.*neon.*argon/);
});

test('a page that brings its own language gets no English', async () => {
  const strings = { retry: 'Réessayer', unsure: 'Pas sûr', contradictory: 'Faux' };
  await page
    .locator('short-answer')
    .first()
    .evaluate((it) => it.removeAttribute('hint'));
  await set({ lang: 'fr', showKey: false, strings, grade: gradeOf('correct', true) });
  expect([await status(), await buttons()]).toEqual([
    expect.stringMatching(/^\?\s*Pas sûr$/),
    ['Réessayer'],
  ]);
});
