import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { JSHandle } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { browserSuite, ICE, isShard, statusOf, TINY } from '../support/browser-suite.js';
import { toSafetensors, writeTinyPack } from '../support/tiny-pack.js';
import { createHash } from 'node:crypto';
import { beforeWorker, isWorker, slowWasm } from './worker-scripts.js';

const suite = browserSuite();
const workersStarted = () => suite.site.requests.filter(isWorker).length;

/** On two cores, whatever the machine has. */
async function startGrader() {
  await suite.page.evaluate(() =>
    Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 }),
  );
  return suite.page.evaluateHandle((tiny) => Gradelet.createGrader(tiny), TINY);
}

/** The models that graded a batch. Its first worker is slowed until a second has had time to load. */
async function modelsOfBatch(grader: JSHandle<any>) {
  await suite.page.workers()[0]!.evaluate('globalThis.productMs = 1');
  return grader.evaluate(async (it, ice) => {
    const inputs = Array.from({ length: 200 }, (_, i) => ({ ...ice, answer: `ice cube no${i}` }));
    return [...new Set((await it.gradeAll(inputs)).map((grade: any) => grade.model))];
  }, ICE);
}

describe('a batch', () => {
  test("has one model's grades after the pack has changed on the server", async () => {
    beforeWorker(suite.site, slowWasm(0));
    const grader = await startGrader();
    writeTinyPack(join(suite.site.folder, 'tiny'), 2);
    expect(await modelsOfBatch(grader)).toEqual(['tiny@1']);
    expect(workersStarted()).toBe(2);
  });

  test('neither downloads nor stores a model that was cleared', async () => {
    beforeWorker(suite.site, slowWasm(0));
    const grader = await startGrader();
    await suite.page.evaluate(() => Gradelet.clearModels());
    suite.site.requests.length = 0;
    expect(await modelsOfBatch(grader)).toEqual(['tiny@1']);
    expect(suite.site.requests.filter(isShard)).toEqual([]);
    expect((await statusOf(suite.page)).cachedBytes).toBe(0);
  });

  test('starts no second worker for a pack of over 100 MB on a device of 4 GB', async () => {
    await suite.page.evaluate(
      () => void Object.defineProperty(navigator, 'deviceMemory', { value: 4 }),
    );
    const folder = join(suite.site.folder, 'tiny');
    const data = new Uint8Array(1e6);
    const shard = toSafetensors([['unused', { dtype: 'U8', shape: [data.length], data }]]);
    writeFileSync(join(folder, 'unused.safetensors'), shard);
    const sha256 = createHash('sha256').update(shard).digest('hex');
    const manifest = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));
    manifest.shards.push(
      ...Array(100).fill({ file: 'unused.safetensors', bytes: shard.length, sha256 }),
    );
    writeFileSync(join(folder, 'manifest.json'), JSON.stringify(manifest));
    expect(await modelsOfBatch(await startGrader())).toEqual(['tiny@1']);
    expect(workersStarted()).toBe(1);
  });
});

test("a worker that replaces a grader's first has the same version", async () => {
  const grader = await startGrader();
  writeTinyPack(join(suite.site.folder, 'tiny'), 2);
  const replaced = suite.page.waitForEvent('worker');
  const crash = 'addEventListener("message", () => { close(); throw new Error("no memory"); })';
  await suite.page.workers()[0]!.evaluate(crash);
  expect((await grader.evaluate((it, ice) => it.grade(ice), ICE)).model).toBe('tiny@1');
  await replaced;
});

test('a page with <short-answer> and gradeAnswer has one worker', async () => {
  const [byElement, byCall] = await suite.page.evaluate(
    async ([ice, tiny]) => {
      await new Promise((onload) => {
        const script = { type: 'module', src: '/gradelet/element.js', onload };
        document.head.append(Object.assign(document.createElement('script'), script));
      });
      const box: any = document.body.appendChild(document.createElement('short-answer'));
      box.setAttribute('question', ice.question);
      box.setAttribute('reference', ice.reference);
      Object.assign(box, { options: { ...tiny, reviewBelow: 0.9 }, value: ice.answer });
      return [await box.check(), await Gradelet.gradeAnswer(ice, tiny)];
    },
    [ICE, TINY] as const,
  );
  expect(byElement).toMatchObject({ model: 'tiny@1', probabilities: byCall.probabilities });
  expect(workersStarted()).toBe(1);
});
