import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ICE } from '../support/browser-suite.js';
import { launchBrowser } from '../support/browser.js';
import {
  appPage,
  appSource,
  createConsumer,
  gradeShown,
  packInto,
  run,
  writeFiles,
} from '../support/consumer.js';
import { gradeServed, withServer } from '../support/vite-app.js';

const TOOLS = [
  'webpack@5',
  'webpack-cli@6',
  'next@16',
  'react@19',
  'react-dom@19',
  'publint',
  '@arethetypeswrong/cli',
];

let browser: Browser;
let app: string;
let tarball: string;

beforeAll(async () => {
  process.env.NEXT_TELEMETRY_DISABLED = '1';
  browser = await launchBrowser();
  app = createConsumer((folder) => [(tarball = packInto(folder)), ...TOOLS]);
  run(app, 'npx', 'gradelet', 'copy', 'public/gradelet');
}, 480_000);

afterAll(async () => {
  await browser.close();
  rmSync(app, { recursive: true });
});

test('webpack 5 builds an app that grades, with no warning', async () => {
  writeFiles(app, {
    'main.js': appSource('gradelet'),
    'public/webpack/index.html': appPage('main.js'),
  });
  const flags =
    '--mode production --entry ./main.js --output-path public/webpack --fail-on-warnings';
  run(app, 'npx', 'webpack', ...flags.split(' '));
  expect(await gradeServed(browser, join(app, 'public'), 'webpack/')).toBe('correct');
});

test('Next.js renders on the server a page that grades in the browser', async () => {
  writeFiles(app, {
    'app/layout.js': `
      export const dynamic = 'force-dynamic';
      export default ({ children }) => <html><body>{children}</body></html>;`,
    'app/page.js': `'use client';
      import { checkAnswer, gradeAnswer } from 'gradelet';
      import 'gradelet/element';
      import { useEffect } from 'react';
      export default function Page() {
        useEffect(() => {
          gradeAnswer(${JSON.stringify(ICE)})
            .then((grade) => grade.label, String)
            .then((text) => (document.title = 'done: ' + text));
        }, []);
        return <p>{checkAnswer({ reference: 'six', answer: '6' }).label}</p>;
      }`,
  });
  const next = 'node_modules/next/dist/bin/next';
  run(app, process.execPath, next, 'build');
  await withServer(app, [next, 'start', '--hostname', '127.0.0.1', '--port', '0'], async (url) => {
    expect(await (await fetch(url)).text()).toContain('<p>correct</p>');
    expect(await gradeShown(browser, url)).toBe('correct');
  });
});

test('publint and attw are clean', () => {
  expect(run(app, 'npx', 'publint', 'run', tarball, '--strict')).toContain('All good');
  const report = run(app, 'npx', 'attw', tarball, '--profile', 'esm-only', '--no-definitely-typed');
  expect(report).toContain('gradelet/element');
});
