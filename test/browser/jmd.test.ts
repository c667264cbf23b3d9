/** The shipped JMD pack through the public API. */

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LABELS } from '../../src/grading/labels.js';
import fixture from '../fixtures/jmd.json';
import { browserSuite, ICE, statusOf } from '../support/browser-suite.js';
import { isGerman, isLeftToModel } from '../support/parity.js';
import { openPage, ROOT } from '../support/site.js';

const suite = browserSuite([], ['jmd']);
const manifest = JSON.parse(readFileSync(join(ROOT, 'public-models/jmd/manifest.json'), 'utf8'));
const JMD = { model: 'jmd' } as const;
const fetchedDomains = () =>
  manifest.domains
    .filter(({ file }: any) => suite.site.requests.some((path) => path.endsWith(file)))
    .map(({ name }: any) => name);

const grade = (input: any, page = suite.page): Promise<any> =>
  page.evaluate(
    ([input, options]) =>
      Gradelet.gradeAnswer(input, options).catch((it) => ({ ...it, message: it.message })),
    [input, JMD] as const,
  );

test.each(['wasm', 'webgpu'] as const)('%s is within 0.02 of PyTorch', async (backend) => {
  expect(fixture.version).toBe(manifest.version);
  // The software GPU takes seconds for a long text.
  const passes = fixture.passes
    .filter((it) => !isGerman(it) && isLeftToModel(it))
    .slice(0, backend === 'wasm' ? 99 : 5);
  const inputs = passes.flatMap(({ pair }) => [pair, { ...pair, domain: fixture.domain }]);
  const { used, grades } = await suite.page.evaluate(
    async ([backend, inputs]) => {
      const grader = await Gradelet.createGrader({ model: 'jmd', backend });
      return { grades: await grader.gradeAll(inputs), used: grader.backend };
    },
    [backend, inputs] as const,
  );
  expect(used).toBe(backend);
  passes
    .flatMap(({ generic, joint }) => [generic, joint])
    .forEach((expected, i) => {
      expect(grades[i]!.reasons, `no rule may touch input ${i}`).toEqual([]);
      const errors = LABELS.map((it, k) => Math.abs(grades[i]!.probabilities[it] - expected[k]!));
      expect(Math.max(...errors), `input ${i}`).toBeLessThan(0.02);
    });
});

test('it starts on under 8 MB, and fetches a domain once, when a grade needs it', async () => {
  const generic = await grade(ICE);
  expect(generic.model).toBe(`jmd@${manifest.version}`);
  expect((await statusOf(suite.page, JMD)).bytes).toBeLessThan(7e6);
  expect(await grade({ ...ICE, answer: ICE.reference, domain: 'ME' })).toMatchObject({
    reasons: ['exact-match'],
  });
  expect(fetchedDomains()).toEqual([]);

  const inDomain = await grade({ ...ICE, domain: 'ME' });
  expect(fetchedDomains()).toEqual(['ME']);
  expect(inDomain.probabilities).not.toEqual(generic.probabilities);
  expect(await grade(ICE)).toEqual(generic);

  // Storing another pack frees the files that no pack names, which a domain's file is not.
  await suite.page.evaluate(() => Gradelet.preloadModel({ model: { url: '/tiny' } }));
  suite.site.requests = [];
  const later = await openPage(suite.context, suite.site.url);
  expect(await grade({ ...ICE, domain: 'ME' }, later)).toEqual(inDomain);
  expect(suite.site.requests.filter((path) => path.includes('/models/'))).toEqual([]);
});

test('preloadModel takes the domains that it is asked for offline', async () => {
  const preload = (domains: any): Promise<any> =>
    suite.page.evaluate(
      (domains) => Gradelet.preloadModel({ model: 'jmd', domains }).catch((it) => ({ ...it })),
      domains,
    );
  for (const wrong of [['art'], 'ME']) {
    expect(await preload(wrong)).toMatchObject({ code: 'invalid-option', field: 'domains' });
  }
  expect((await preload(['ME'])).cached).toBe(true);
  expect(fetchedDomains()).toEqual(['ME']);
  expect((await statusOf(suite.page, { ...JMD, domains: true })).cached).toBe(false);
  expect((await preload(true)).cached).toBe(true);

  suite.site.fault = (path, response) => path.includes('/models/') && response.destroy();
  for (const { name } of manifest.domains) {
    expect(await grade({ ...ICE, domain: name })).toHaveProperty('label');
  }
});

test('a domain is not stored once its pack has been cleared', async () => {
  await grade(ICE);
  await suite.page.evaluate(() => Gradelet.clearModels());
  expect(await grade({ ...ICE, domain: 'ME' })).toHaveProperty('label');
  expect((await statusOf(suite.page, { ...JMD, domains: true })).cachedBytes).toBe(0);
});

test('a domain whose download failed is tried again', async () => {
  await grade(ICE);
  suite.site.fault = (path, response) => path.includes('/models/') && response.writeHead(404).end();
  expect(await grade({ ...ICE, domain: 'beetle' })).toMatchObject({ code: 'download-failed' });
  suite.site.fault = undefined;
  expect(await grade({ ...ICE, domain: 'beetle' })).toHaveProperty('label');
});

test('an unknown domain is refused by name, before a batch starts', async () => {
  for (const answer of [ICE.answer, ICE.reference, null]) {
    expect(await grade({ ...ICE, answer, domain: 'art' })).toMatchObject({
      code: 'invalid-input',
      field: 'domain',
      message: expect.stringMatching(/"art".*EM, FN/),
    });
  }
  const seen = await suite.page.evaluate(async (input) => {
    const grader = await Gradelet.createGrader({ model: 'jmd' });
    let results = 0;
    const error = await grader
      .gradeAll([input, { ...input, domain: 'art' }], { onResult: () => results++ })
      .catch((it) => ({ ...it }));
    return { error, results, domains: grader.domains };
  }, ICE);
  expect(seen).toMatchObject({ error: { field: 'domain', index: 1 }, results: 0 });
  expect(seen.domains).toHaveLength(13);
});

test('explain pairs words by meaning, and has no attention to give', async () => {
  const input = {
    reference: 'The large magnet attracts the iron nail.',
    answer: '🧲 a big magnet pulls the nail',
  };
  const { pairs, weights, attention } = await suite.page.evaluate(async (input) => {
    const grader = await Gradelet.createGrader({ model: 'jmd' });
    return grader.explain(input, { attention: true });
  }, input);
  const words = pairs.map(({ reference, answer }) => [
    input.reference.slice(reference.start, reference.end),
    input.answer.slice(answer.start, answer.end),
  ]);
  expect(words).toEqual(
    expect.arrayContaining([
      ['large', 'big'],
      ['magnet', 'magnet'],
    ]),
  );
  expect(weights.some((it) => it.weight > 0)).toBe(true);
  expect(attention).toBeUndefined();
});

test.each([
  ['no token', '\u200b\u0301 \u0007'],
  ['unknown words alone', '🧊🧊 ꙮ'],
  ['the longest answer', 'the ice is light and '.repeat(470)],
])('an answer with %s gets a grade', async (_, answer) => {
  const { probabilities } = await grade({ ...ICE, answer, domain: 'EM' });
  expect(LABELS.reduce((sum, it) => sum + probabilities[it], 0)).toBeCloseTo(1);
});
