/** Follows `docs/tutorial.md` block by block, with the packed tarball. */

import { execSync } from 'node:child_process';
import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { launchOptions } from '../support/browser.js';
import { cleanEnvironment, packInto } from '../support/consumer.js';
import { blocksOf } from '../support/manual.js';
import { temporaryFolder } from '../support/site.js';
import { withServer } from '../support/vite-app.js';

/** Runs the commands and writes the files. Gives the folder, and the command that serves it. */
function follow(start: string): { cwd: string; serve: string[] } {
  const env = { ...cleanEnvironment(), npm_config_prefer_offline: 'true' };
  let [cwd, output, serve] = [start, '', [] as string[]];
  for (const { language, code, file } of blocksOf('docs/tutorial.md')) {
    if (file) appendFileSync(join(cwd, file), code);
    else if (language === 'text') expect(output).toBe(code);
    else {
      expect(language).toBe('sh');
      for (const line of code.trim().split('\n')) {
        if (line.startsWith('cd ')) cwd = join(cwd, line.slice(3));
        else if (line.startsWith('npx sirv '))
          serve = `node_modules/.bin/${line.slice(4)}`.split(' ');
        else output = execSync(line, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
      }
    }
  }
  return { cwd, serve };
}

async function answer(page: Page, question: string, text: string, score: string) {
  await page.getByLabel(question).fill(text);
  await page.getByLabel(question).press('Control+Enter');
  await page.getByText(`Score: ${score} of 2`).waitFor();
}

test('the tutorial ends in a page that grades with its server stopped', async () => {
  const start = temporaryFolder();
  onTestFinished(() => rmSync(start, { recursive: true, maxRetries: 3 }));
  packInto(start);
  const { cwd, serve } = follow(start);

  const browser = await chromium.launchPersistentContext(join(start, 'profile'), launchOptions());
  onTestFinished(() => browser.close());
  const page = browser.pages()[0]!;
  await withServer(cwd, serve, async (url) => {
    await page.goto(url);
    await page.getByText('Ready to work offline').waitFor();
  });

  await page.reload();
  await page.getByText('Ready to work offline').waitFor();
  await answer(page, 'Why does ice float?', 'its density is lower than that of water', '1.0');
  await answer(page, 'does water boil?', '212 °F', '2.0');
}, 240_000);
