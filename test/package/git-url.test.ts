import { rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../support/browser.js';
import { createConsumer, snapshot } from '../support/consumer.js';
import { gradeInBuild, gradeInDev, writeViteApp } from '../support/vite-app.js';

test('a Vite app that installs from a git URL grades in dev and in build', async () => {
  const repository = snapshot();
  onTestFinished(() => rmSync(repository, { recursive: true }));
  const app = createConsumer(() => [`git+${pathToFileURL(repository)}`, 'vite@8']);
  onTestFinished(() => rmSync(app, { recursive: true }));
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  writeViteApp(app);
  expect(await gradeInDev(browser, app)).toBe('correct');
  expect(await gradeInBuild(browser, app)).toBe('correct');
}, 420_000);
