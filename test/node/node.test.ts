import { cpSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as page from 'gradelet';
import * as node from 'gradelet/node';
import { trainDomain, trainJoint } from 'gradelet/train';
import { expect, onTestFinished, test } from 'vitest';
import { EXAMPLES, FIZZ } from '../released/work.js';
import { launchBrowser } from '../support/browser.js';
import { ICE } from '../support/browser-suite.js';
import { run } from '../support/consumer.js';
import { openPage, ROOT, serveFolder, startSite, temporaryFolder } from '../support/site.js';

const SMALL = join(ROOT, 'test/released/0.1.0/pack');
const small = { model: { url: SMALL } };

test('it exports what gradelet exports', () => {
  expect({ ...node }).toEqual({ ...page });
});

test('Node and Chromium agree within 0.001, with every pack', async () => {
  const models = ['distilroberta', 'jmd', 'multilingual'] as const;
  const [browser, site] = await Promise.all([launchBrowser(), startSite([...models])]);
  onTestFinished(() => Promise.all([browser.close(), site.close()]).then(() => {}));
  const tab = await openPage(await browser.newContext(), site.url);
  const inputs = [ICE, { ...ICE, answer: 'it is cold' }, { ...FIZZ, answer: 'a gas was made' }];
  for (const model of models) {
    const options = { model, backend: 'wasm' } as const;
    const [here, there] = await Promise.all([
      Promise.all(inputs.map((it) => node.gradeAnswer(it, options))),
      tab.evaluate(
        ([inputs, options]) => Promise.all(inputs.map((it) => Gradelet.gradeAnswer(it, options))),
        [inputs, options] as const,
      ),
    ]);
    for (const [at, grade] of here.entries()) {
      expect(grade).toMatchObject({ label: there[at].label, model: there[at].model });
      expect(grade.model).toContain(model);
      for (const [label, chance] of Object.entries(grade.probabilities)) {
        expect(Math.abs(chance - there[at].probabilities[label])).toBeLessThan(0.001);
      }
    }
  }
});

test('a script ends by itself, and not before its grades', () => {
  const script = `import { createGrader, gradeAnswer } from 'gradelet/node';
    const [input, options] = ${JSON.stringify([ICE, small])};
    await createGrader(options);
    gradeAnswer(input, options).then((grade) => console.log(grade.model));`;
  expect(run(ROOT, process.execPath, '--input-type=module', '-e', script)).toMatch(/^tiny-bert@/);
});

test('a pack may be a path, a file URL or an address', async () => {
  const site = await serveFolder(SMALL);
  onTestFinished(site.close);
  const manifest = join(SMALL, 'manifest.json');
  for (const url of [relative('.', SMALL), manifest, pathToFileURL(SMALL).href, site.url]) {
    expect((await node.gradeAnswer(ICE, { model: { url } })).model).toMatch(/^tiny-bert@/);
  }
});

test('a pack on disk counts as cached, and is never deleted', async () => {
  await node.clearModels();
  expect(await node.getModelStatus()).toMatchObject({ cached: true });
  expect(await node.preloadModel(small)).toMatchObject({ cached: true, bytes: 112_684 });
});

test('what is missing is named, by the one error class', async () => {
  const folder = temporaryFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const fault = (options: object) => node.createGrader(options).catch((error) => error);
  const absent = await fault({ model: { url: folder } });
  expect(absent).toBeInstanceOf(page.GraderError);
  expect(absent.message).toContain(`There is no pack at ${folder}`);

  cpSync(SMALL, folder, { recursive: true, filter: (path) => !path.endsWith('.safetensors') });
  expect((await fault({ model: { url: folder } })).message).toContain('.safetensors');
  expect(await fault({ ...small, backend: 'webgpu' })).toMatchObject({ code: 'unsupported' });
});

test('a batch is shared out, can be cancelled, and trains a domain', async () => {
  const grader = await node.createGrader(small);
  onTestFinished(grader.dispose);
  const inputs = Array.from({ length: 60 }, (_, at) => ({ ...ICE, answer: `it is ${at} cold` }));
  expect((await grader.gradeAll(inputs))[59]).toEqual(await grader.grade(inputs[59]));

  const controller = new AbortController();
  const options = { signal: controller.signal, onResult: () => controller.abort('enough') };
  await expect(grader.gradeAll(inputs, options)).rejects.toBe('enough');
  expect((await trainDomain(grader, { name: 'ours', examples: EXAMPLES })).report.examples).toBe(
    12,
  );
});

test('trainJoint writes a pack', async () => {
  const grader = await node.createGrader({ model: 'jmd' });
  onTestFinished(grader.dispose);
  const { files } = await trainJoint(grader, { name: 'ours', domains: { a: EXAMPLES }, epochs: 1 });
  expect(Object.keys(files)).toContain('manifest.json');
});
