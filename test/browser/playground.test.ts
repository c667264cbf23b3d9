import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { expectAccessible } from '../journeys/support.js';
import { launchBrowser } from '../support/browser.js';
import { ROOT } from '../support/site.js';
import { withServer } from '../support/vite-app.js';

const DEMO = [join(ROOT, 'node_modules/vite/bin/vite.js'), 'examples/playground'];

test('the demo starts blank, grades, says why, shows its code and leaves nothing stale', async () => {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const text = (selector: string) => page.locator(selector).first().innerText();
  const grade = () => page.getByRole('button', { name: 'Grade' }).click();
  const choose = (example: string) => page.getByLabel('Start from').selectOption(example);

  await withServer(ROOT, [...DEMO, '--host', '127.0.0.1'], async (url) => {
    await page.goto(url);
    expect(await page.getByLabel('Model answer').first().inputValue()).toBe('');
    await page.getByRole('button', { name: 'Physics: a paraphrase' }).click();
    await grade();
    // This is the README's example.
    expect(await text('#status h2')).toBe('Correct');
    expect(await text('#key')).toContain('Accepted: It is less dense');
    expect(await text('#code pre')).toContain('answer: "water is denser then ice"');
    expect(await page.locator('meter:visible').count()).toBe(0);
    await page.getByText('The figures').click();
    expect(await text('dl')).toMatch(/distilroberta@[^]*\d+ ms on wasm/);
    await page.getByText('Inside the model').click();
    await page.getByText('Attention').click();
    expect(await page.locator('mark.pair').allInnerTexts()).toContain('denser');
    expect(await page.getByRole('img', { name: /attends/ }).isVisible()).toBe(true);
    await page.getByRole('button', { name: 'Wrong' }).click();
    expect(await text('#second-marker li')).toBe('“water is denser then ice”: graded correct');
    await expectAccessible(page);

    await choose('History: a rubric');
    expect([await text('#status'), await text('#result')]).toEqual(['Press Grade.', '']);
    await grade();
    expect(await text('.checklist')).toMatch(/met: Factories.*\n.*missing: Farms/);
    await page.getByLabel('Criteria needed').fill('9');
    expect(await page.locator('.checklist').count()).toBe(0);
    await grade();
    expect(await text('[role=alert]')).toContain('rubric.needed');

    await choose('German: the multilingual model');
    await grade();
    expect(await text('#status h2')).toMatch(/^(Correct|Probably right)$/);
    expect(await text('#code pre')).toContain('model: "multilingual"');

    await choose('Maths: numbers and units');
    expect(await text('#code pre')).not.toMatch(/multilingual|language|rubric/);
    await grade();
    expect(await text('#status')).toMatch(/^Correct[^]*A rule decided[^]*same number/);
  });
});
