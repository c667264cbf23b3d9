/** `npm run test:large`: the pack that `gradelet pull large` built, against PyTorch. */

import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { browserSuite } from '../support/browser-suite.js';
import { largestError } from '../support/parity.js';
import { ROOT } from '../support/site.js';
import { readJson, summedPasses } from './tiny-large.js';

const suite = browserSuite([], ['large']);
let manifest: any;
beforeAll(() => {
  const always = join(suite.site.folder, 'always');
  cpSync(join(suite.site.folder, 'gradelet/models/large'), always, { recursive: true });
  manifest = readJson(always, 'manifest.json');
  manifest.second.doubtBelow = 1;
  writeFileSync(join(always, 'manifest.json'), JSON.stringify(manifest));
});

// The software GPU takes minutes for each input.
test.each([
  ['wasm', Infinity],
  ['webgpu', 1],
] as const)('%s is within 0.02', { timeout: 1_800_000 }, async (backend, count) => {
  const expected = readJson(ROOT, 'test/fixtures/large.json');
  const passes = summedPasses(expected, manifest.second).slice(0, count);
  const options = { model: { url: '/always' }, backend };
  const error = await largestError(suite.page, options, passes, manifest.calibration);
  console.log(`The largest error on ${backend} is ${error.toFixed(4)}.`);
  expect(error).toBeLessThan(0.02);
});
