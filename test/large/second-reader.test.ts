/** A pack with a second reader, through the public API. `npm run test:large` has the real one. */

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { browserSuite, ICE, tryGrade } from '../support/browser-suite.js';
import { largestError } from '../support/parity.js';
import { CHECKPOINT, FIXTURE, pullTiny, readJson, summedPasses } from './tiny-large.js';

const DOUBT_BELOW = 0.8;
const suite = browserSuite();
let always: any, passes: any[];
beforeAll(async () => {
  const from = CHECKPOINT;
  always = await pullTiny(join(suite.site.folder, 'always'), { from });
  await pullTiny(join(suite.site.folder, 'doubt'), { from }, { doubtBelow: DOUBT_BELOW });
  passes = summedPasses(readJson(FIXTURE, 'expected.json'), always.second);
});

test.each(['wasm', 'webgpu'] as const)('%s is within 0.02 of PyTorch', async (backend) => {
  // The software GPU takes seconds for each input.
  const some = backend === 'wasm' ? passes : [passes[0]];
  const options = { model: { url: '/always' }, backend };
  expect(await largestError(suite.page, options, some, always.calibration)).toBeLessThan(0.02);
});

test('only an answer in doubt is read again, alike alone, in a batch and in explain', async () => {
  const [first, second, alone, explained] = await suite.page.evaluate(
    async (inputs) => {
      const grader = await Gradelet.createGrader({ model: { url: '/doubt' } });
      return [
        await (await Gradelet.createGrader()).gradeAll(inputs),
        await grader.gradeAll(inputs),
        await Array.fromAsync(inputs, (it: any) => grader.grade(it)),
        await Array.fromAsync(inputs.slice(0, 3), (it: any) => grader.explain(it)),
      ] as any[][];
    },
    [
      { reference: 'It is less dense than water.', answer: 'ice is lighter' },
      ...passes.slice(0, -1).map((it) => it.pair),
    ],
  );
  const chances = (grades: any[]) => grades.map((it) => it.probabilities.correct);
  const doubted = chances(first!).map((it) => Math.max(it, 1 - it) < DOUBT_BELOW);
  expect(new Set(doubted).size).toBe(2);
  expect(chances(second!).map((it, at) => it !== chances(first!)[at])).toEqual(doubted);
  expect(chances(alone!)).toEqual(chances(second!));
  expect(chances(explained!.map((it) => it.grade))).toEqual(chances(second!).slice(0, 3));
});

test('a mark scheme and a rule work as with any model', async () => {
  const [scheme, value] = await suite.page.evaluate(
    async (inputs) => (await Gradelet.createGrader({ model: { url: '/doubt' } })).gradeAll(inputs),
    [
      { reference: 'Any two from: coal; oil; natural gas [2]', answer: 'oil and coal' },
      { ...ICE, reference: '12', answer: '13' },
    ],
  );
  expect(scheme!.marks).toEqual({ awarded: 2, of: 2 });
  expect([value!.score, value!.needsReview]).toEqual([0, false]);
});

test('a domain learns from its grades', async () => {
  await suite.page.evaluate(
    `import('./gradelet/train.js').then((it) => void Object.assign(self, it))`,
  );
  const chances = await suite.page.evaluate(async (input) => {
    const grader = await Gradelet.createGrader({ model: { url: '/doubt' } });
    const { trainDomain } = self as any;
    const jug = (lead: string) => ({ ...input, answer: `${lead} it is in the purple jug` });
    const examples = ['so', 'well', 'then'].map((lead) => ({ ...jug(lead), label: true }));
    for (const answer of ['i like cats', 'my bus was late', 'football is fun'])
      examples.push({ ...input, answer, label: false });
    const domain = await trainDomain(grader, { name: 'jug', examples });
    const grades = await grader.gradeAll([jug('ok'), { ...jug('ok'), domain }]);
    return grades.map((it) => it.probabilities.correct);
  }, ICE);
  expect(chances[1]).toBeGreaterThan(chances[0]! + 0.1);
});

test.each([
  [
    'lacks its second reader',
    (it: any) => ({ ...it, shards: it.shards.slice(0, -1) }),
    /no tensor/,
  ],
  [
    'gives its second reader no sizes',
    (it: any) => ({ ...it, second: { ...it.second, sizes: {} } }),
    /"second"/,
  ],
])('a pack that %s is refused', async (_, change, message) => {
  writeFileSync(join(suite.site.folder, 'always/other.json'), JSON.stringify(change(always)));
  const error = await tryGrade(suite.page, { model: { url: '/always/other.json' } });
  expect(error).toMatchObject({ code: 'invalid-pack', message: expect.stringMatching(message) });
});
