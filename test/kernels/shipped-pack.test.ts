import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { sizeOf } from '../../src/packs/manifest.js';
import { shippedManifest } from '../support/tiny-pack.js';
import { startHarness, type Harness } from './harness.js';
import { largestDifference, softmax } from './reference.js';

/** PyTorch's logits for the same quantized weights, shortest sequence first. */
const fixture = readFileSync(new URL('../fixtures/distilroberta.json', import.meta.url), 'utf8');
const passes: { ids: number[]; logits: number[]; aligner?: number[] }[] =
  JSON.parse(fixture).passes;
passes.sort((a, b) => a.ids.length - b.ids.length);

let harness: Harness;
beforeAll(async () => {
  harness = await startHarness();
});
afterAll(() => harness?.close());

// A software GPU takes seconds for one short pass.
test.each([
  { backend: 'wasm', cases: passes, tolerance: 5e-3 },
  { backend: 'webgpu', cases: passes.slice(0, 2), tolerance: 2e-4 },
] as const)(
  'on $backend, probabilities are within $tolerance of PyTorch',
  async ({ backend, cases, tolerance }) => {
    const worker = await harness.spawn();
    await worker.call('start', backend);
    const logits = await worker.call(
      'shippedLogits',
      cases.map(({ ids }) => ids),
    );
    await worker.close();
    // The kernels run the cross-encoder alone.
    const expected = cases.flatMap(({ logits, aligner }) =>
      softmax(logits.map((it, k) => it - (aligner?.[k] ?? 0))),
    );
    expect(largestDifference(logits.flatMap(softmax), expected)).toBeLessThan(tolerance);
  },
);

test('a network that takes its tensors frees every shard but the three of the word table', async () => {
  const worker = await harness.spawn();
  await worker.call('start', 'wasm');
  expect(await worker.call('bytesLeftInShards')).toBe(sizeOf(shippedManifest().shards.slice(0, 3)));
  await worker.close();
});
