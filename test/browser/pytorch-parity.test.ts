/** The two large packs through the public API, against PyTorch on the same quantized weights. */

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { browserSuite } from '../support/browser-suite.js';
import { isGerman, isLeftToModel, largestError } from '../support/parity.js';
import { ROOT } from '../support/site.js';

const suite = browserSuite([], ['distilroberta', 'multilingual']);
const read = (path: string) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));

// The software GPU takes seconds for each short input.
test.each([
  ['distilroberta', 'wasm', Infinity],
  ['distilroberta', 'webgpu', 2],
  ['multilingual', 'wasm', Infinity],
  ['multilingual', 'webgpu', 2],
] as const)('%s on %s is within 0.02', { timeout: 300_000 }, async (model, backend, count) => {
  const { calibration } = read(`public-models/${model}/manifest.json`);
  const passes = read(`test/fixtures/${model}.json`)
    .passes.filter((it: any) => model === 'multilingual' || !isGerman(it))
    // A longer pair is read in windows.
    .filter((it: any) => it.ids.length < 470 && isLeftToModel(it))
    .slice(0, count);
  expect(await largestError(suite.page, { model, backend }, passes, calibration)).toBeLessThan(
    0.02,
  );
  const others = suite.site.requests.filter((it) => /jmd|joint|models\//.test(it));
  expect(others.filter((it) => !it.includes(`models/${model}/`))).toEqual([]);
});
