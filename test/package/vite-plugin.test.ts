/** The built plugin under Vite's less usual settings. `tarball.test.ts` has the usual ones. */

import { mkdirSync, readdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gradelet } from 'gradelet/vite';
import type { Browser } from 'playwright-core';
import { build, createServer, mergeConfig, type InlineConfig } from 'vite';
import { afterAll, afterEach, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../support/browser.js';
import { appPage, gradeShown, writeFiles } from '../support/consumer.js';
import { ICE } from '../support/browser-suite.js';
import { ROOT, serveFolder, temporaryFolder, type Site } from '../support/site.js';
import { freePort } from '../support/vite-app.js';

const APP = `import { gradeAnswer } from 'gradelet';
  gradeAnswer(${JSON.stringify(ICE)}, { model: 'jmd' })
    .then((grade) => grade.model, String)
    .then((text) => (document.title = 'done: ' + text));`;
const GRADED = /^jmd@/;

let browser: Browser;
let app: string;
let site: Site;

beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser.close());
beforeEach(async () => {
  app = temporaryFolder();
  mkdirSync(join(app, 'node_modules'));
  symlinkSync(ROOT, join(app, 'node_modules/gradelet'), 'junction');
  writeFiles(app, { 'index.html': appPage('/main.js'), 'main.js': APP });
  site = await serveFolder(join(app, 'dist'));
  site.headers = {};
});
afterEach(() => site.close().then(() => rmSync(app, { recursive: true })));

const configOf = (config: InlineConfig, options = {}) =>
  mergeConfig(
    { root: app, logLevel: 'error', plugins: [gradelet({ models: ['jmd'], ...options })] },
    config,
  );

test("with server.origin, a back end's page grades from the dev server", async () => {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const settings = { host: '127.0.0.1', port: Number(port), origin, watch: null };
  const server = await (await createServer(configOf({ server: settings }))).listen();
  onTestFinished(() => server.close());
  writeFiles(app, { 'dist/index.html': appPage(`${origin}/main.js`) });
  expect(await gradeShown(browser, site.url)).toMatch(GRADED);
  expect(site.requests.filter((it) => it.includes('gradelet'))).toEqual([]);
});

test.each([
  ['an address', (file: string) => `/static/${file}`],
  ['code', (file: string) => ({ runtime: `location.origin + '/static/' + '${file}'` })],
  ['a relative address', () => ({ relative: true })],
])('renderBuiltUrl moves the folder by %s', async (_, inScript) => {
  const renderBuiltUrl = (file: string, { hostType }: { hostType: string }) =>
    hostType === 'js' ? inScript(file) : `/static/${file}`;
  await build(configOf({ experimental: { renderBuiltUrl }, build: { outDir: 'dist/static' } }));
  renameSync(join(app, 'dist/static/index.html'), join(app, 'dist/index.html'));
  expect(await gradeShown(browser, site.url)).toMatch(GRADED);
});

test("an iife build with the base './' grades, as a module and as a classic script", async () => {
  const rolldownOptions = { output: { format: 'iife' } } as const;
  await build(configOf({ base: './', build: { outDir: 'dist/deep/er', rolldownOptions } }));
  const [script] = readdirSync(join(app, 'dist/deep/er/assets'));
  writeFiles(app, { 'dist/index.html': `<script src="deep/er/assets/${script}"></script>` });
  expect(await gradeShown(browser, `${site.url}deep/er/`)).toMatch(GRADED);
  expect(await gradeShown(browser, site.url)).toMatch(GRADED);
});

/** The heavy files of the built folder, without their hashes. */
async function heavyFiles(source: string, options = {}): Promise<string[]> {
  writeFiles(app, { 'main.js': source });
  await build(configOf({}, options));
  const names = readdirSync(join(app, 'dist/gradelet')).map((it) => it.replace(/-\w{8}\./, '.'));
  return names.filter((it) => /^(joint|train|formats|jschardet|read-sheets)/.test(it)).sort();
}

test('a build holds the code for training and for spreadsheets only if it is used', async () => {
  const using = (name: string) => `import { ${name} } from 'gradelet/train'; window.it = ${name};`;
  expect(await heavyFiles(APP)).toEqual([]);
  expect(await heavyFiles(using('createMarking'))).toEqual([]);
  expect(await heavyFiles(using('trainJoint'))).toEqual(['joint.js', 'joint.wasm', 'train.js']);
  expect(await heavyFiles(APP, { entries: ['formats'] })).toContain('read-sheets.js');
});
