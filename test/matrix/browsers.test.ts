import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readQuestions } from '../eval/data-sets.js';
import { launchBrowser } from '../support/browser.js';
import { appPage, writeFiles } from '../support/consumer.js';
import { OTHER_BROWSERS, visitIn } from '../support/other-browsers.js';
import { ROOT, startSite, type Site } from '../support/site.js';

const inputs = readQuestions(join(ROOT, 'training/data/courses.jsonl'))
  .flatMap(({ question, references, answers }) =>
    answers.slice(0, 2).map(({ text }) => ({ question, reference: references, answer: text })),
  )
  .slice(0, 200);

const SCRIPT = `
  import { createGrader, getModelStatus } from './gradelet/gradelet.js';
  async function run() {
    const grades = await (await createGrader()).gradeAll(${JSON.stringify(inputs)});
    await createGrader();
    return { grades, cached: (await getModelStatus()).cached, agent: navigator.userAgent };
  }
  const body = JSON.stringify(await run().catch((error) => ({ error: String(error) })));
  await fetch('report', { method: 'POST', body });`;

let site: Site;
let inChromium: any;

function nextReport(): Promise<any> {
  return new Promise((resolve) => {
    site.fault = (path, response) =>
      path === '/report' &&
      response.req.toArray().then((chunks) => {
        response.end();
        resolve(JSON.parse(Buffer.concat(chunks).toString()));
      });
  });
}

beforeAll(async () => {
  site = await startSite();
  writeFiles(site.folder, { 'index.html': appPage('main.js'), 'main.js': SCRIPT });
  const browser = await launchBrowser();
  const report = nextReport();
  await (await browser.newPage()).goto(site.url, { waitUntil: 'commit' });
  inChromium = await report.finally(() => browser.close());
});

afterAll(() => site.close());

test.each(Object.keys(OTHER_BROWSERS))(
  "%s gives Chromium's labels on 200 answers, and starts again from storage",
  async (name) => {
    site.requests.length = 0;
    const { error, grades, cached, agent } = await visitIn(name, site.url, nextReport());
    expect(error).toBeUndefined();
    console.log(agent);
    expect([grades.length, cached]).toEqual([200, true]);
    const shards = site.requests.filter((path) => path.endsWith('.safetensors'));
    expect(shards).toEqual([...new Set(shards)]);
    const labels = (all: any[]) => all.map((it) => it.label);
    expect(labels(grades)).toEqual(labels(inChromium.grades));
  },
);
