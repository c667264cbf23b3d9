import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../support/browser.js';
import { ROOT } from '../support/site.js';
import { withServer } from '../support/vite-app.js';

const DEMO = [join(ROOT, 'node_modules/vite/bin/vite.js'), 'examples/playground'];

test('the demo grades, explains, ticks a rubric, compares marks and reports a mistake', async () => {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const text = (selector: string) => page.locator(selector).first().innerText();
  const grade = () => page.getByRole('button', { name: 'Grade' }).click();

  await withServer(ROOT, [...DEMO, '--host', '127.0.0.1'], async (url) => {
    await page.goto(url);
    await grade();
    await page.getByText('Attention').click();
    expect(await text('#status')).toMatch(/^Graded correct in \d+ ms on wasm, by distilroberta@/);
    expect(await page.locator('meter').count()).toBe(5);
    expect(await page.locator('mark.pair').allInnerTexts()).toContain('denser');
    expect(await page.getByRole('img', { name: /attends/ }).isVisible()).toBe(true);
    await page.getByRole('button', { name: 'Wrong' }).click();
    expect(await text('#second-marker li')).toBe('“water is denser then ice”: graded correct');

    await page.getByLabel('Start from an example').selectOption('History: a rubric');
    await grade();
    expect(await text('.checklist')).toMatch(/met: Factories.*\n.*missing: Farms/);

    await page.getByLabel('Criteria needed').fill('9');
    await grade();
    expect(await text('[role=alert]')).toContain('rubric.needed');

    await page.getByLabel('Start from an example').selectOption('German: the multilingual model');
    await grade();
    expect(await page.getByText(/by multilingual@/).innerText()).toMatch(/^Graded correct/);
  });
});
