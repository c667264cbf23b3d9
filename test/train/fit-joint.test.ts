/** The training loop in Node, where its tensors can be counted. */

import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { bundle } from '../../scripts/bundle.js';
import { LABELS } from '../../src/grading/labels.js';
import { schedule } from '../../src/joint/schedule.js';
import fixture from '../fixtures/jmd.json';
import { ROOT, temporaryFolder } from '../support/site.js';
import { DOMAINS } from './joint-examples.js';

const read = (name: string) =>
  new Uint8Array(readFileSync(join(ROOT, 'public-models/jmd', name))).buffer;
const manifest = JSON.parse(new TextDecoder().decode(read('manifest.json')));
const pack = {
  manifest,
  tokenizer: read(manifest.tokenizer.file),
  shards: manifest.shards.map(({ file }: any) => read(file)),
};
const plan = { name: 'ours', domains: Object.entries(DOMAINS), protocol: 'batch', epochs: 2 };
let code: any;

beforeAll(async () => {
  const folder = temporaryFolder();
  const contents = `export { fitJoint } from './fit-joint.js';
    export { startTfjs } from './start-tfjs.js';
    export { jmdReader } from '../models/jmd/jmd-design.js';
    export { memory } from '@tensorflow/tfjs-core';`;
  const stdin = { contents, resolveDir: join(ROOT, 'src/joint') };
  const options = { platform: 'node', mainFields: ['module', 'main'], format: 'cjs' } as const;
  const { outputFiles } = await bundle({
    stdin,
    ...options,
    mainFields: [...options.mainFields],
    write: false,
  });
  writeFileSync(join(folder, 'joint.cjs'), outputFiles![0]!.text);
  code = createRequire(import.meta.url)(join(folder, 'joint.cjs'));
  rmSync(folder, { recursive: true });
  await code.startTfjs(
    join(ROOT, 'node_modules/@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm'),
  );
});

test.each(fixture.texts)("JMD's ids equal Python's: %#", ({ text, ids }) => {
  expect(code.jmdReader(manifest, pack.tokenizer).read('', text, '').reference).toEqual(ids);
});

test("training's graph starts from PyTorch's probabilities", async () => {
  const passes = fixture.passes.slice(0, 8);
  const examples = passes.map(({ pair }, i) => ({ ...pair, label: LABELS[i % 4] }));
  const once = { ...plan, domains: [['one', examples]], epochs: 1 };
  const { losses } = await code.fitJoint(pack, once, async () => undefined);
  const expected = passes.reduce((sum, it, i) => sum - Math.log(it.generic[i % 4]!), 0);
  expect(losses.one[0]).toBeCloseTo(expected / passes.length, 2);
});

test('no tensor is left after training or cancelling', async () => {
  const before = code.memory().numTensors;
  await code.fitJoint(pack, plan, async () => undefined);
  expect(code.memory().numTensors).toBe(before);

  const cancel = async (done: number) => {
    if (done < 2) return;
    expect(code.memory().numTensors).toBeGreaterThan(before);
    throw new Error('cancelled');
  };
  await expect(code.fitJoint(pack, plan, cancel)).rejects.toThrow('cancelled');
  expect(code.memory().numTensors).toBe(before);
});

test.each([
  ['batch', '01000100'],
  ['epoch', '00010001'],
  ['domain', '00000011'],
] as const)('the %s protocol takes domains in the order %s', (protocol, order) => {
  const steps = schedule(protocol, [70, 9], 2);
  expect(steps.map((it) => it.domain).join('')).toBe(order);
  const rows = steps.filter((it) => it.domain === 0 && it.epoch === 1).flatMap((it) => it.rows);
  expect(rows.sort((a, b) => a - b)).toEqual([...Array(70).keys()]);
});
