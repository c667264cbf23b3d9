/** What the tests of the element, the quiz and the marking page share. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { ROOT } from '../support/site.js';

export const samplePath = (name: string) => join(ROOT, 'test/formats/samples', name);

/** Collects errors, refusals by the CSP, and requests that send data or leave the origin. */
export function watch(page: Page): string[] {
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });
  page.on('request', (request) => {
    const { origin, protocol, search } = new URL(request.url());
    const away =
      /^http/.test(protocol) &&
      !request.isNavigationRequest() &&
      origin !== new URL(page.url()).origin;
    if (away || search || request.method() !== 'GET') faults.push(request.url());
  });
  return faults;
}

/** Runs axe in light and dark, and checks that a phone needs no sideways scrolling. */
export async function expectAccessible(page: Page): Promise<void> {
  await page.evaluate(axe.source);
  const size = page.viewportSize()!;
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(colorScheme === 'dark' ? { width: 360, height: 700 } : size);
    const { violations } = await page.evaluate<axe.AxeResults>(
      `axe.run({ preload: false, resultTypes: ['violations'] })`,
    );
    expect(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`),
    ).toEqual([]);
    expect(
      await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
    ).toBeLessThanOrEqual(0);
  }
}

/** Presses a button, and returns the text of the file that it saves. */
export async function download(page: Page, name: string): Promise<string> {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name }).click(),
  ]);
  return readFileSync(await file.path(), 'utf8');
}

export async function startMarking(...flags: string[]): Promise<{ url: string; stop(): void }> {
  const child = spawn(
    process.execPath,
    [join(ROOT, 'dist/cli.js'), 'mark', '--port', '0', ...flags],
    {
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  const [line] = await once(child.stdout, 'data');
  return { url: /http\S+/.exec(String(line))![0], stop: () => child.kill() };
}
