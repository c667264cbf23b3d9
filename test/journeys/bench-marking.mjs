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
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });

  /** The CPU time of the page's thread, in ms, which other programs on the machine don't add to. */
  async function cpuTime(work) {
    const read = async () => {
      const { metrics } = await devtools.send('Performance.getMetrics');
      return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
    };
    const start = await read();
    await work();
    return Math.round((await read()) - start);
  }

  /** From the key to the next frame. */
  async function markFront() {
    const answer = document.querySelector('.front .answer').textContent;
    const key = /lighter|less|looser|room/.test(answer) ? '1' : '3';
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  }

  async function measure(name, rows) {
    console.log(name);
    const lines = rows.map((cells, at) => `Learner ${at + 1},${cells}`);
    const buffer = Buffer.from(`name,question,reference,answer\n${lines.join('\n')}`);
    const reading = await cpuTime(async () => {
      await page
        .locator('input[type=file]')
        .setInputFiles({ name: 'year.csv', mimeType: 'text/csv', buffer });
      await page.locator('.question').waitFor();
    });
    await page.locator('.front').waitFor();
    const times = [];
    while (times.length < MARKS) times.push(await cpuTime(() => page.evaluate(markFront)));
    times.sort((a, b) => a - b);
    const exporting = await cpuTime(() =>
      Promise.all([
        page.waitForEvent('download'),
        page.evaluate(() => document.querySelector('header .primary').click()),
      ]),
    );
    console.log(
      `  opening ${reading} ms; a mark: median ${times[MARKS / 2]} ms, slowest ${times.at(-1)} ms; export ${exporting} ms`,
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
