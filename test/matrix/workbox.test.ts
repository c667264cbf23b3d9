/** The Workbox recipe of `docs/offline.md`, with vite-plugin-pwa and with Workbox's own command. */

import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { ICE } from '../support/browser-suite.js';
import { launchOptions } from '../support/browser.js';
import { appPage, createConsumer, packInto, run, writeFiles } from '../support/consumer.js';
import { documented } from '../support/manual.js';
import { serveFolder } from '../support/site.js';

/** The page grades only when asked, so the first grade is one with no server. */
const appSource = (from: string) => `import { gradeAnswer, preloadModel } from '${from}';
  window.store = async () => {
    await navigator.serviceWorker.register('/sw.js');
    await Promise.all([navigator.serviceWorker.ready, preloadModel()]);
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map((request) => request.url);
  };
  window.grade = () => gradeAnswer(${JSON.stringify(ICE)}).then((grade) => grade.label);`;

let app: string;
beforeAll(() => {
  app = createConsumer((folder) => [
    packInto(folder),
    'vite@8',
    'vite-plugin-pwa@1',
    'workbox-cli@7',
  ]);
}, 480_000);
afterAll(() => rmSync(app, { recursive: true }));

async function expectToWorkOffline(output: string): Promise<void> {
  const site = await serveFolder(join(app, output));
  onTestFinished(site.close);
  async function visit(script: string) {
    const profile = join(app, `profile-${output}`);
    const browser = await chromium.launchPersistentContext(profile, launchOptions());
    try {
      const page = browser.pages()[0]!;
      await page.goto(site.url);
      return await page.evaluate<any>(script);
    } finally {
      await browser.close();
    }
  }
  expect((await visit('store()')).join()).not.toMatch(/models\/|joint-|jschardet/);
  await site.close();
  expect(await visit('grade()')).toBe('correct');
}

test('with vite-plugin-pwa, a page grades offline', async () => {
  writeFiles(app, {
    ...documented('docs/offline.md', 'vite.config.js'),
    'index.html': appPage('/main.js'),
    'main.js': appSource('gradelet'),
  });
  run(app, 'npx', 'vite', 'build');
  await expectToWorkOffline('dist');
});

test('with workbox-cli and the copied folder, a page grades offline', async () => {
  writeFiles(app, {
    ...documented('docs/offline.md', 'workbox-config.cjs'),
    'site/index.html': appPage('main.js'),
    'site/main.js': appSource('./gradelet/gradelet.js'),
  });
  run(app, 'npx', 'gradelet', 'copy', 'site/gradelet', '--entry', 'element');
  run(app, 'npx', 'workbox', 'generateSW', 'workbox-config.cjs', '--no-update-notifier');
  await expectToWorkOffline('site');
});
