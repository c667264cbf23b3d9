import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchBrowser } from '../support/browser.js';
import { ICE } from '../support/browser-suite.js';
import {
  appPage,
  appSource,
  createConsumer,
  packInto,
  run,
  writeFiles,
} from '../support/consumer.js';
import { deadLinks } from '../support/manual.js';
import { ROOT } from '../support/site.js';
import { gradeInBuild, gradeInDev, gradeServed, writeViteApp } from '../support/vite-app.js';

let browser: Browser;
let app: string;

beforeAll(async () => {
  browser = await launchBrowser();
  app = createConsumer((folder) => [packInto(folder), 'vite@8']);
  writeViteApp(app);
}, 300_000);

afterAll(async () => {
  await browser.close();
  rmSync(app, { recursive: true });
});

describe('a Vite app grades', () => {
  test('in dev', async () => {
    expect(await gradeInDev(browser, app)).toBe('correct');
  });

  test.each([
    ['/', ''],
    ['./', 'moved/here/'],
  ])('in a build with the base %s', async (base, path) => {
    expect(await gradeInBuild(browser, app, base, path)).toBe('correct');
  });
});

test('a plain page grades with the copied folder', async () => {
  run(app, 'npx', 'gradelet', 'copy', 'plain/lib');
  writeFiles(join(app, 'plain'), {
    'index.html': appPage('main.js'),
    'main.js': appSource('./lib/gradelet.js'),
  });
  expect(await gradeServed(browser, join(app, 'plain'))).toBe('correct');
});

test("a second copy removes the first's files, and none of the user's", () => {
  const folder = join(app, 'twice');
  run(app, 'npx', 'gradelet', 'copy', folder);
  writeFiles(folder, { 'mine.js': '' });
  run(app, 'npx', 'gradelet', 'copy', folder, '--standalone');
  expect(readdirSync(folder).filter((name) => name.startsWith('worker'))).toEqual([]);
  expect(readdirSync(folder)).toEqual(expect.arrayContaining(['mine.js', 'LICENSE.txt']));
});

test.each([
  [['copy'], /Give one folder/],
  [['copy', 'none', '--model', 'bert'], /no model "bert".*distilroberta/],
  [['copy', 'none', '--model', 'multilingual'], /npm install gradelet-multilingual/],
  [['copy', 'none', '--modle'], /--modle/],
  [['cp'], /no command "cp"/],
])('gradelet %j says what is wrong, and writes nothing', (args, message) => {
  expect(() => run(app, 'npx', 'gradelet', ...args)).toThrow(message);
  expect(existsSync(join(app, 'none'))).toBe(false);
});

test('with gradelet-multilingual installed, copy finds it, and only when asked', () => {
  run(app, 'npm', 'pack', join(ROOT, 'public-models/multilingual'));
  const tarball = readdirSync(app).find((name) => name.startsWith('gradelet-multilingual'));
  run(app, 'npm', 'install', '--no-audit', '--no-fund', `./${tarball}`);
  run(app, 'npx', 'gradelet', 'copy', 'english');
  run(app, 'npx', 'gradelet', 'copy', 'both', '--model', 'multilingual', '--model', 'jmd');
  expect(readdirSync(join(app, 'english/models'))).toEqual(['distilroberta']);
  for (const name of ['multilingual', 'jmd']) {
    const own = readdirSync(join(ROOT, 'public-models', name)).filter(
      (it) => it !== 'package.json',
    );
    expect(readdirSync(join(app, 'both/models', name))).toEqual(own);
  }
});

test.each([
  ['gradeAnswer', 6000],
  ['toTwoWay', 1000],
])('importing %s adds under %i bytes of gzip', async (name, limit) => {
  const { outputFiles } = await build({
    stdin: {
      contents: `import { ${name} } from 'gradelet'; console.log(${name})`,
      resolveDir: app,
    },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  expect(gzipSync(outputFiles[0]!.contents).length).toBeLessThan(limit);
});

test('it has no dependency, imports on a server, and there says that it needs a browser', () => {
  const manifest = JSON.parse(
    readFileSync(join(app, 'node_modules/gradelet/package.json'), 'utf8'),
  );
  expect(manifest.dependencies).toBeUndefined();
  const script = `
    await Promise.all(['author', 'element', 'formats', 'vite'].map((name) => import('gradelet/' + name)));
    const { gradeAnswer, checkAnswer } = await import('gradelet');
    const input = { reference: 'ice', answer: 'Ice' };
    console.log(checkAnswer(input).label, await gradeAnswer(input).catch((error) => error.code));`;
  expect(run(app, process.execPath, '--input-type=module', '-e', script)).toBe(
    'correct unsupported\n',
  );
});

test('it has no script that an install would run, or warn of', () => {
  const { scripts } = JSON.parse(
    readFileSync(join(app, 'node_modules/gradelet/package.json'), 'utf8'),
  );
  expect(Object.keys(scripts).filter((it) => /^(prepare|(pre|post)?install)$/.test(it))).toEqual(
    [],
  );
});

test('every link of its manual leads to a file and a heading that it holds', () => {
  const installed = join(app, 'node_modules/gradelet');
  const paths = readdirSync(installed, { recursive: true, encoding: 'utf8' });
  const pages = paths.filter((it) => it.endsWith('.md'));
  expect(pages).toContain(join('docs', 'api.md'));
  const dead = (page: string) => deadLinks(join(installed, page)).map((it) => `${page}: ${it}`);
  expect(pages.flatMap(dead)).toEqual([]);
});

describe('with no browser', () => {
  test('a Node script grades, and ends', () => {
    const source = `import { gradeAnswer } from 'gradelet/node';
      console.log((await gradeAnswer(${JSON.stringify(ICE)})).label);`;
    writeFiles(app, { 'script.js': source });
    expect(run(app, process.execPath, 'script.js')).toBe('correct\n');
  });

  test('a component grades under Vitest and jsdom, after one line of set-up', () => {
    writeFiles(join(app, 'unit'), {
      'vitest.config.js': `export default {
        test: { environment: 'jsdom', globals: true, setupFiles: ['gradelet/node'] } };`,
      'box.test.js': `import 'gradelet/element';
        test('box', { timeout: 60_000 }, async () => {
          const { answer, ...input } = ${JSON.stringify(ICE)};
          const box = Object.assign(document.createElement('short-answer'), { input, value: answer });
          expect((await box.check()).label).toBe('correct');
        });`,
    });
    const vitest = join(ROOT, 'node_modules/vitest/vitest.mjs');
    expect(run(join(app, 'unit'), process.execPath, vitest, 'run')).toContain('1 passed');
  });

  test('gradelet check passes the example quiz', () => {
    const bank = join(ROOT, 'examples/offline-quiz/states-of-matter.csv');
    expect(run(app, 'npx', 'gradelet', 'check', bank)).toContain('0 errors');
  });
});

test('its types check in a strict project that has no other types', () => {
  writeFiles(app, {
    'typed.ts': `
      import { gradeAnswer, type Label } from 'gradelet';
      import 'gradelet/author';
      import 'gradelet/element';
      import 'gradelet/node';
      import 'gradelet/formats';
      export const label: Label = (await gradeAnswer({ reference: 'a', answer: null })).label;
      // @ts-expect-error The answer is required.
      await gradeAnswer({ reference: 'a' });`,
  });
  const flags = '--noEmit --strict --module nodenext --target es2022 typed.ts'.split(' ');
  expect(run(app, process.execPath, join(ROOT, 'node_modules/typescript/bin/tsc'), ...flags)).toBe(
    '',
  );
});
