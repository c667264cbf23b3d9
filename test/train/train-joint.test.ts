import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { JSHandle } from 'playwright-core';
import { beforeEach, expect, test } from 'vitest';
import { browserSuite } from '../support/browser-suite.js';
import { DOMAINS, FIZZ } from './joint-examples.js';

const suite = browserSuite([], ['jmd']);
let page: JSHandle<any>;

beforeEach(async () => {
  page = await suite.page.evaluateHandle(`(async () => ({
    grader: await Gradelet.createGrader({ model: 'jmd' }),
    ...(await import('./gradelet/train.js')),
  }))()`);
});

test('its files are a pack in which each domain has learnt its own marks', async () => {
  const inputs = ['they poured the purple jug', 'they poured the green jug'].flatMap((answer) =>
    Object.keys(DOMAINS).map((domain) => ({ ...FIZZ, answer, domain })),
  );
  const { files, losses, progress, before, after } = await page.evaluate(
    async ({ grader, trainJoint }, [domains, input]: any) => {
      const progress: unknown[] = [];
      const before = await grader.grade(input);
      const onProgress = (it: unknown) => progress.push(it);
      const { files, losses } = await trainJoint(grader, { name: 'ours', domains, onProgress });
      const coded = Object.entries(files).map(([name, it]: any) => [name, it.toBase64()]);
      return { files: coded, losses, progress, before, after: await grader.grade(input) };
    },
    [DOMAINS, { ...FIZZ, answer: 'the purple jug' }],
  );
  expect(after).toEqual(before);
  expect(progress.at(-1)).toEqual({ phase: 'train', done: 30, total: 30 });
  for (const name of Object.keys(DOMAINS)) {
    expect(losses[name].at(-1)).toBeLessThan(losses[name][0] / 2);
  }

  mkdirSync(join(suite.site.folder, 'ours'));
  for (const [name, data] of files)
    writeFileSync(join(suite.site.folder, 'ours', name), data, 'base64');
  suite.site.requests = [];
  const { grades, domains } = await suite.page.evaluate(async (inputs) => {
    const grader = await Gradelet.createGrader({ model: { url: '/ours' } });
    return { grades: await grader.gradeAll(inputs), domains: grader.domains };
  }, inputs);
  expect(domains).toEqual(['Year 7', 'Klasse 8ä']);
  expect(grades.map((it) => it.correct)).toEqual([true, false, false, true]);
  expect(grades[0]!.model).toMatch(/^ours@[\da-f]{8}$/);
  // The manifest, the new generic scorer and two domains: the word table was stored already.
  expect(suite.site.requests.filter((path) => path.startsWith('/ours/'))).toHaveLength(4);
});

test('cancelling rejects with the reason, and ends its worker', async () => {
  const reason = await page.evaluate(({ grader, trainJoint }, domains) => {
    const controller = new AbortController();
    const onProgress = ({ done }: any) => done > 0 && controller.abort('enough');
    const options = { name: 'ours', domains, epochs: 100, onProgress, signal: controller.signal };
    return trainJoint(grader, options).catch((it: unknown) => it);
  }, DOMAINS);
  expect(reason).toBe('enough');
  await expect.poll(() => suite.page.workers().length, { timeout: 20_000 }).toBe(1);
});

test('what is wrong is named', async () => {
  const few = { small: DOMAINS['Year 7'].slice(0, 2) };
  const faults = [
    { name: 'a/b' },
    { protocol: 'week' },
    { epochs: 0 },
    { domains: {} },
    { domains: few },
  ];
  const errors = await page.evaluate(
    async ({ grader, trainJoint }, [domains, faults]: any) => {
      const attempt = (given: unknown, fault: object) =>
        trainJoint(given, { name: 'ours', domains, ...fault }).catch((it: any) => [
          it.field,
          it.message,
        ]);
      const large = await Gradelet.createGrader({ model: { url: '/tiny' } });
      return Promise.all([...faults.map((it: object) => attempt(grader, it)), attempt(large, {})]);
    },
    [DOMAINS, faults],
  );
  expect(errors.map(([field]) => field).join()).toBe(
    'name,protocol,epochs,domains,examples,grader',
  );
  expect(errors[4][1]).toMatch(/"small".*Too few/);
  expect(errors[5][1]).toMatch(/needs a grader with a JMD model/);
});

test('trainDomain teaches JMD too', async () => {
  const grades = await page.evaluate(
    async ({ grader, trainDomain }, [examples, input]: any) => {
      const domain = await trainDomain(grader, { name: 'Year 7', examples });
      return grader.gradeAll([input, { ...input, domain }]);
    },
    [DOMAINS['Year 7'], { ...FIZZ, answer: 'because we added the purple jug' }],
  );
  expect(grades.map((it: any) => it.correct)).toEqual([false, true]);
});
