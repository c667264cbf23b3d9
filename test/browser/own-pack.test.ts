/**
 * A pack from `training/own_pack.py`, against PyTorch. `OWN_PACK=DIR` checks yours. The default is a
 * tiny, cased BERT: `training/make_test_classifier.py DIR`, then `own_pack.py --checkpoint DIR
 * --labels yes=correct,no=contradictory,maybe=partial --out test/fixtures/tiny-bert`.
 */

import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { browserSuite } from '../support/browser-suite.js';
import { isGerman, isLeftToModel, isWeakYesForFewWords, largestError } from '../support/parity.js';
import { ROOT } from '../support/site.js';

const suite = browserSuite();
const folder = process.env.OWN_PACK ?? join(ROOT, 'test/fixtures/tiny-bert');
const read = (name: string) => JSON.parse(readFileSync(join(folder, name), 'utf8'));

test.each([
  ['wasm', 8],
  ['webgpu', 2],
] as const)('%s is within 0.02 of PyTorch', async (backend, count) => {
  cpSync(folder, join(suite.site.folder, 'own'), { recursive: true });
  const options = { model: { url: '/own' }, backend };
  const passes = read('expected.json').passes.filter(isLeftToModel).slice(0, count);
  const { languages, calibration } = read('manifest.json');
  const readable = passes
    .filter((it: any) => languages.includes('de') || !isGerman(it))
    .filter((it: any) => !isWeakYesForFewWords(it, calibration));
  expect(await largestError(suite.page, options, readable, calibration)).toBeLessThan(0.02);
});
