import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { statusOf, tryGrade } from '../support/browser-suite.js';
import { launchOptions } from '../support/browser.js';
import { openPage, ROOT, startSite, temporaryFolder } from '../support/site.js';

/** The hand-written service worker that the manual gives, for this site's two files. */
function documentedWorker(): string {
  const manual = readFileSync(join(ROOT, 'docs/offline.md'), 'utf8');
  const [, source] = /```js\n(\/\/ service-worker\.js\n[^]*?)```/.exec(manual)!;
  return source!.replace(/const PAGE_FILES = .*/, "const PAGE_FILES = ['blank.html', 'blank.js'];");
}

test('after one visit it grades with the server stopped and the browser restarted', async () => {
  const site = await startSite();
  const profile = temporaryFolder();
  onTestFinished(() => site.close().then(() => rmSync(profile, { recursive: true })));
  writeFileSync(join(site.folder, 'service-worker.js'), documentedWorker());

  const online = await chromium.launchPersistentContext(profile, launchOptions());
  try {
    const page = await openPage(online, site.url);
    await page.evaluate(async () => {
      await navigator.serviceWorker.register('service-worker.js');
      await Promise.all([navigator.serviceWorker.ready, Gradelet.preloadModel()]);
    });
    const precached = await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]!);
      return (await cache.keys()).map((request) => request.url);
    });
    expect(precached.filter((url) => url.includes('/models/'))).toEqual([]);
  } finally {
    await online.close();
  }
  await site.close();

  const offline = await chromium.launchPersistentContext(profile, launchOptions());
  try {
    const page = await openPage(offline, site.url);
    expect((await statusOf(page, {})).cached).toBe(true);
    expect((await tryGrade(page, {})).label).toBe('correct');
  } finally {
    await offline.close();
  }
});
