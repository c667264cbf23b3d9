import { join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { watch } from '../journeys/support.js';
import { browserSuite } from '../support/browser-suite.js';
import { ROOT } from '../support/site.js';

const suite = browserSuite();

test.each(['react', 'vue', 'svelte'])(
  'the %s example scores grades and self-marks',
  async (name) => {
    const { page, site } = suite;
    const faults = watch(page);
    await build({
      root: join(ROOT, 'examples/element', name),
      base: './',
      logLevel: 'error',
      build: { outDir: join(site.folder, name), minify: false },
    });
    await page.goto(`${site.url}${name}/`);
    const box = page.locator('short-answer').nth(1);
    await box.getByRole('textbox').fill('CO2');
    await box.getByRole('button', { name: 'Check' }).click();
    await page.getByText('Score: 1 of 2').waitFor();
    // The verdict outlives the render that its event caused.
    await box.getByText('Correct', { exact: true }).waitFor();
    await box.getByRole('button', { name: 'Mark it myself' }).click();
    await box.getByText('carbon dioxide').waitFor();
    await box.getByRole('button', { name: 'Wrong' }).click();
    await page.getByText('Score: 0 of 2').waitFor();
    expect(faults).toEqual([]);
  },
);
