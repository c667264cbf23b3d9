/** The default pack with a tiny, random second reader, built as `gradelet pull` builds the real one. */

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pullPack, type PullOptions } from '../../src/cli/pull/pull-pack.js';
import { readRecipe } from '../../src/cli/pull/recipe.js';
import { modelName } from '../../src/packs/manifest.js';
import { isGerman, isLeftToModel, isWeakYesForFewWords } from '../support/parity.js';
import { ROOT } from '../support/site.js';
import { SHIPPED, shippedManifest } from '../support/tiny-pack.js';

export const FIXTURE = join(ROOT, 'test/fixtures/tiny-deberta');
export const CHECKPOINT = join(FIXTURE, 'checkpoint');
export const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'));

export const REAL = readJson(ROOT, 'public-models/large/recipe.json');

export function tinyRecipe(second = {}) {
  const recipe = readRecipe(FIXTURE);
  const first = modelName(shippedManifest());
  return {
    ...recipe,
    name: 'large',
    version: REAL.version,
    first,
    second: { ...recipe.second, ...second },
  };
}

export function pullTiny(out: string, options: Partial<PullOptions> = {}, second = {}) {
  return pullPack(tinyRecipe(second), { first: SHIPPED, out, begin: () => () => {}, ...options });
}

/** PyTorch's logits for both readers together, on each English pair that the second has read. */
export function summedPasses(expected: any, { firstShare, alignerShare }: any) {
  const first = readJson(ROOT, 'test/fixtures/distilroberta.json').passes;
  return expected.passes
    .map(({ pair, logits }: any, at: number) => ({
      pair,
      logits: logits.map(
        (it: number, label: number) =>
          it + firstShare * first[at].logits[label] + alignerShare * first[at].aligner[label],
      ),
    }))
    .filter((it: any) => !isGerman(it) && isLeftToModel(it))
    .filter((it: any) => !isWeakYesForFewWords(it, shippedManifest().calibration));
}
