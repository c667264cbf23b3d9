// The large model beside the default, on a sample of real answers: `npx tsx test/bench/large.mjs FILE...`

import { readSplits } from '../eval/data-sets.js';
import { seededShuffle } from '../eval/seeded.js';
import { launchBrowser } from '../support/browser.js';
import { startSite } from '../support/site.js';
import { figure, printTable } from './report.mjs';
import { withTab } from './tabs.mjs';

const ANSWERS = Number(process.env.ANSWERS ?? 150);

const rows = process.argv.slice(2).flatMap((path) => readSplits(path).flatMap((it) => it.rows));
if (rows.length === 0) throw new Error('Give the files or folders of sets of answers.');
const inputs = seededShuffle(1)(rows.map((it) => it.input)).slice(0, ANSWERS);

/** Runs in the page. The browser's count of cores decides how many workers a batch gets. */
async function timeBatch([model, inputs, cores]) {
  Object.defineProperty(navigator, 'hardwareConcurrency', { value: cores });
  const grader = await globalThis.Gradelet.createGrader({ model, backend: 'wasm' });
  const start = performance.now();
  await grader.gradeAll(inputs);
  return (performance.now() - start) / 1000;
}

const site = await startSite(['distilroberta', 'large']);
const browser = await launchBrowser();
try {
  const context = await browser.newContext();
  const measure = (model, cores, count = ANSWERS) =>
    withTab(context, `${site.url}blank.html`, async ({ page, memory }) => {
      const seconds = await page.evaluate(timeBatch, [model, inputs.slice(0, count), cores]);
      return [model, cores, count, figure(seconds), figure(memory().peak)];
    });
  // The download is not measured, since Playwright keeps a copy of every response in the tab.
  await measure('large', 1, 1);
  printTable(
    'With the packs stored',
    ['Model', 'Cores', 'Answers', 'Seconds', 'Peak MB above an empty page'],
    [
      await measure('large', 1),
      await measure('large', 2),
      await measure('distilroberta', 1),
      await measure('distilroberta', 2),
    ],
  );
} finally {
  await Promise.all([browser.close(), site.close()]);
}
