import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../support/browser.js';
import { createConsumer, run } from '../support/consumer.js';
import { ROOT, temporaryFolder } from '../support/site.js';
import { gradeInBuild, gradeInDev, writeViteApp } from '../support/vite-app.js';

/** A repository of the working tree, so that what is not yet committed is tested too. */
function snapshot(): string {
  const repository = temporaryFolder();
  const files = run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const path of files.split('\0').filter((it) => it && existsSync(join(ROOT, it)))) {
    cpSync(join(ROOT, path), join(repository, path));
  }
  const settings = ['user.name=test', 'user.email=test@example.org', 'commit.gpgsign=false'];
  const git = (...args: string[]) =>
    run(repository, 'git', ...settings.flatMap((it) => ['-c', it]), ...args);
  git('init', '--quiet');
  git('add', '--all');
  git('commit', '--quiet', '--message', 'Snapshot');
  return repository;
}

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
