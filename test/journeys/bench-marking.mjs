// How long the marking page holds its thread with 10,000 rows, all of them different answers.
// Run it after `npm run build`: node test/journeys/bench-marking.mjs

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from 'playwright-core';

const ROWS = 10_000;
const KEYS = 20;

const server = spawn(process.execPath, ['dist/cli.js', 'mark', '--port', '0']);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM_PATH ?? '/usr/bin/chromium',
});
try {
  const page = await browser.newPage();
  page.on('dialog', (dialog) => dialog.accept());
  await page.goto(/http\S+/.exec(await once(server.stdout, 'data'))[0]);
  await page.getByLabel('Keep my work').check();
  await page.evaluate(() => {
    globalThis.tasks = [];
    new PerformanceObserver((list) => globalThis.tasks.push(...list.getEntries())).observe({
      type: 'longtask',
    });
  });

  async function measure(step, work) {
    const start = performance.now();
    await work();
    const ms = Math.round(performance.now() - start);
    const tasks = await page.evaluate(() =>
      globalThis.tasks.splice(0).map(({ duration }) => duration),
    );
    console.log(
      `${step}: ${ms} ms; ${tasks.length} tasks over 50 ms, the longest ${Math.max(0, ...tasks)} ms`,
    );
  }

  // Numbers, which the rules settle: this measures the page and not the model.
  const lines = Array.from({ length: ROWS }, (_, at) => `Learner ${at + 1},How many?,7,${at}`);
  const buffer = Buffer.from(`name,question,reference,answer\n${lines.join('\n')}`);
  await measure('read', async () => {
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'year.csv', mimeType: 'text/csv', buffer });
    await page.locator('.question').waitFor();
  });
  await measure('grade', () => page.locator('.groups > li').first().focus({ timeout: 300_000 }));
  await measure(`${KEYS} corrections`, async () => {
    for (let key = 0; key < KEYS; key++) await page.keyboard.press('2');
  });
  await measure('export', () =>
    Promise.all([page.waitForEvent('download'), page.getByText('Export marks').click()]),
  );
} finally {
  await browser.close();
  server.kill();
}
