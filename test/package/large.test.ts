/** Each way in to a pack that must be pulled. A small random pack stands in the cache as `large`. */

import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gradeAnswer } from 'gradelet/node';
import { gradelet } from 'gradelet/vite';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { answer } from '../journeys/quiz-support.js';
import { startMarking } from '../journeys/support.js';
import { launchBrowser } from '../support/browser.js';
import { ICE } from '../support/browser-suite.js';
import { ROOT, runCli, serveFolder, temporaryFolder } from '../support/site.js';
import { writeTinyPack } from '../support/tiny-pack.js';

const { version } = JSON.parse(readFileSync(join(ROOT, 'public-models/large/recipe.json'), 'utf8'));
const QUESTIONS = join(ROOT, 'examples/offline-quiz/states-of-matter.csv');
const LARGE = ['--model', 'large'];
const folder = temporaryFolder();
const pack = join(folder, `large-${version}`);
const manifest = { ...writeTinyPack(pack), name: 'large', version };

beforeAll(() => void vi.stubEnv('GRADELET_CACHE', folder));
afterAll(() => rmSync(folder, { recursive: true }));

/** The pack that the marking page grades with, and the packs that its server has. */
async function markingPacks(...flags: string[]) {
  const { url, stop } = await startMarking(...flags);
  onTestFinished(stop);
  const served = [];
  for (const name of ['distilroberta', 'jmd', 'large']) {
    if ((await fetch(`${url}gradelet/models/${name}/manifest.json`)).ok) served.push(name);
  }
  return [/name="model" content="(\w+)/.exec(await (await fetch(url)).text())![1], served];
}

describe('until the pull has ended', () => {
  const REMEDY = 'Run `npx gradelet pull large`';
  beforeAll(() => rmSync(join(pack, 'manifest.json')));

  test.each([
    ['copy', [join(folder, 'out')]],
    ['quiz', [QUESTIONS, '--out', join(folder, 'out')]],
    ['check', [QUESTIONS]],
    ['mark', ['--port', '0']],
  ])('%s says what to run', (command, args) => {
    expect(() => runCli(command, ...args, ...LARGE)).toThrow(REMEDY);
    expect(readdirSync(folder)).not.toContain('out');
  });

  test('so do gradelet/node and the Vite plugin', async () => {
    await expect(gradeAnswer(ICE, { model: 'large' })).rejects.toThrow(REMEDY);
    const plugins = [gradelet({ models: ['large'] })];
    writeFileSync(join(folder, 'index.html'), '');
    await expect(build({ root: folder, logLevel: 'silent', plugins })).rejects.toThrow(REMEDY);
  });

  test('plain mark goes without it', async () => {
    expect(await markingPacks()).toEqual(['distilroberta', ['distilroberta']]);
  });
});

describe('once it is pulled', () => {
  beforeAll(() => writeFileSync(join(pack, 'manifest.json'), JSON.stringify(manifest)));

  test.each([
    [[], 'distilroberta', ['distilroberta', 'large']],
    [LARGE, 'distilroberta', ['distilroberta', 'large']],
    [['--model', 'jmd'], 'jmd', ['jmd']],
  ])('mark %j grades with %s, and serves %j', async (flags, model, served) => {
    expect(await markingPacks(...flags)).toEqual([model, served]);
  });

  test('gradelet/node grades with it', async () => {
    expect((await gradeAnswer(ICE, { model: 'large' })).model).toBe(`large@${version}`);
  });

  test('a quiz grades with it', async () => {
    runCli('quiz', QUESTIONS, '--out', join(folder, 'quiz'), ...LARGE);
    const [browser, site] = await Promise.all([launchBrowser(), serveFolder(join(folder, 'quiz'))]);
    onTestFinished(() => browser.close().then(site.close));
    const page = await browser.newPage();
    await page.goto(site.url);
    await page.getByText('Ready to work offline', { exact: true }).waitFor();
    await answer(page, 0, ICE.answer);
    const box = page.locator('short-answer').first();
    expect(await box.evaluate((it) => Reflect.get(it, 'grade').model)).toBe(`large@${version}`);
  });
});
