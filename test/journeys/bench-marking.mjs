// How quickly the marking page answers, and how long `trainDomain` takes over its most examples.
// Run it after `npm run build`: node test/journeys/bench-marking.mjs

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from 'playwright-core';

const MARKS = 200;
const QUESTION = { question: 'Why does ice float?', reference: 'It is less dense than water.' };
const PARTS = [
  [
    'the ice',
    'frozen water',
    'a cube',
    'that block',
    'solid water',
    'an iceberg',
    'this lump',
    'ice',
    'snow',
    'hail',
  ],
  [
    'is lighter than',
    'weighs less than',
    'is colder than',
    'is harder than',
    'has more air than',
    'is bigger than',
    'is packed looser than',
    'is smoother than',
    'takes more room than',
    'is pushed up by',
  ],
  [
    'the liquid',
    'the drink',
    'the sea',
    'a lake',
    'the rest',
    'the pond',
    'what melts',
    'the river',
    'the juice',
    'the pool',
  ],
  ['', 'in winter'],
];
/** Up to 2,000 different answers that no rule settles. */
const sentence = (at) =>
  PARTS.map((part, place) => part[Math.floor(at / 10 ** place) % part.length])
    .join(' ')
    .trim();

const server = spawn(process.execPath, ['dist/cli.js', 'mark', '--port', '0', '--model', 'jmd']);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM_PATH ?? '/usr/bin/chromium',
});
try {
  const page = await browser.newPage();
  page.setDefaultTimeout(600_000);
  await page.goto(/http\S+/.exec(await once(server.stdout, 'data'))[0]);
  await page.getByLabel('Keep my work').check();
  await page.evaluate(() => {
    globalThis.tasks = [];
    new PerformanceObserver((list) => globalThis.tasks.push(...list.getEntries())).observe({
      type: 'longtask',
    });
  });

  async function longestPause(step, work) {
    await work();
    const tasks = await page.evaluate(() => globalThis.tasks.splice(0).map((it) => it.duration));
    console.log(`  ${step}: the longest pause over 50 ms is ${Math.max(0, ...tasks)} ms`);
  }

  /** From the key to the new layout. */
  const timeMarks = async (count) => {
    const times = [];
    for (let mark = 0; mark < count; mark++) {
      const right = /lighter|less|looser|room/.test(
        document.querySelector('.front .answer').textContent,
      );
      const start = performance.now();
      document.body.dispatchEvent(
        new KeyboardEvent('keydown', { key: right ? '1' : '3', bubbles: true }),
      );
      await Promise.resolve();
      document.body.getBoundingClientRect();
      times.push(performance.now() - start);
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    times.sort((a, b) => a - b);
    return [0.5, 0.95].map((share) => Math.round(times[Math.floor(share * count)]));
  };

  async function measure(name, rows) {
    console.log(name);
    const lines = rows.map((cells, at) => `Learner ${at + 1},${cells}`);
    const buffer = Buffer.from(`name,question,reference,answer\n${lines.join('\n')}`);
    await longestPause('reading and grading', async () => {
      await page
        .locator('input[type=file]')
        .setInputFiles({ name: 'year.csv', mimeType: 'text/csv', buffer });
      await page.locator('.front').waitFor();
    });
    await longestPause(`${MARKS} marks`, async () => {
      const [median, slow] = await page.evaluate(timeMarks, MARKS);
      console.log(`  a mark: median ${median} ms, 95th percentile ${slow} ms`);
    });
    await longestPause('export', () =>
      Promise.all([page.waitForEvent('download'), page.getByText('Export marks').click()]),
    );
    await page.getByRole('button', { name: 'Classes' }).click();
  }

  const rowsOf = (length, row) => Array.from({ length }, (_, at) => row(at));
  const asked = Object.values(QUESTION);
  await measure(
    '1,000 distinct answers',
    rowsOf(1000, (at) => [...asked, sentence(at)]),
  );
  await measure(
    '10,000 rows of 1,000 distinct answers',
    rowsOf(10_000, (at) => [...asked, sentence(at % 1000)]),
  );
  await measure(
    '10,000 distinct numbers',
    rowsOf(10_000, (at) => ['How many?', 7, at]),
  );

  const examples = rowsOf(2000, (at) => ({
    ...QUESTION,
    answer: sentence(at),
    label: /lighter|less|looser|room/.test(sentence(at)),
  }));
  const seconds = await page.evaluate(async (examples) => {
    const [{ createGrader }, { trainDomain }] = [
      await import('/gradelet/gradelet.js'),
      await import('/gradelet/train.js'),
    ];
    let start;
    const onProgress = ({ phase }) => phase === 'train' && (start ??= performance.now());
    await trainDomain(await createGrader({ model: 'jmd' }), {
      name: 'bench',
      examples,
      onProgress,
    });
    return (performance.now() - start) / 1000;
  }, examples);
  console.log(`trainDomain fits 2,000 graded examples in ${seconds.toFixed(1)} s`);
} finally {
  await browser.close();
  server.kill();
}
