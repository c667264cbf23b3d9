/** A project outside the checkout that installs the package, as a user's does. */

import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Browser } from 'playwright-core';
import { ICE } from './browser-suite.js';
import { ROOT, temporaryFolder } from './site.js';

/** A module that grades an answer and puts the label in the page's title. */
export const appSource = (from: string, options = '') => `
  import { gradeAnswer } from '${from}';
  gradeAnswer(${JSON.stringify(ICE)}, ${options})
    .then((grade) => grade.label, String)
    .then((text) => (document.title = 'done: ' + text));`;

export const appPage = (script: string) =>
  `<!doctype html><title>App</title><script type="module" src="${script}"></script>`;

/** Without the settings that npm and vitest hand down to their children. */
export const cleanEnvironment = (): NodeJS.ProcessEnv =>
  Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(package|lifecycle|config_local)|VITEST|TEST$|NODE_ENV|BASE_URL)/.test(name),
    ),
  );

export function run(cwd: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, {
    cwd,
    env: cleanEnvironment(),
    encoding: 'utf8',
    stdio: 'pipe',
  });
}

export function writeFiles(folder: string, files: Record<string, string>): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

/** The tarball of the present build. */
export function packInto(folder: string): string {
  const args = ['pack', '--ignore-scripts', '--silent', '--pack-destination', folder];
  return join(
    folder,
    run(ROOT, 'npm', ...args)
      .trim()
      .split('\n')
      .at(-1)!,
  );
}

/** A repository of the working tree, so that what is not yet committed is tested too. */
export function snapshot(): string {
  const repository = temporaryFolder();
  const files = run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const path of files.split('\0').filter((it) => it && existsSync(join(ROOT, it)))) {
    cpSync(join(ROOT, path), join(repository, path));
  }
  const settings = ['user.name=test', 'user.email=test@example.org', 'commit.gpgsign=false'];
  const git = (...args: string[]) =>
    run(repository, 'git', ...settings.flatMap((it) => ['-c', it]), ...args);
  git('init', '--quiet');
  // npm clones it three times, and git would try to shrink the weights for each.
  git('config', 'core.bigFileThreshold', '1m');
  git('config', 'core.compression', '0');
  git('add', '--all');
  git('commit', '--quiet', '--message', 'Snapshot');
  return repository;
}

/** @param specs Gives what to install, and may put it in the new project's folder. */
export function createConsumer(specs: (folder: string) => string[]): string {
  const folder = temporaryFolder();
  writeFiles(folder, { 'package.json': '{ "private": true, "type": "module" }' });
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...specs(folder));
  return folder;
}

/** What the page of `appSource` at `url` shows. */
export async function gradeShown(browser: Browser, url: string): Promise<string> {
  const page = await browser.newPage();
  try {
    await page.goto(url);
    await page.waitForFunction(() => document.title.startsWith('done: '), null, {
      timeout: 90_000,
    });
    return (await page.title()).slice('done: '.length);
  } finally {
    await page.close();
  }
}
