import { describe, expect, test } from 'vitest';
import { browserSuite, ICE, isShard, TINY, tryGrade } from '../support/browser-suite.js';
import { beforeWorker, isWorker, quickClocks, slowWasm } from './worker-scripts.js';

const suite = browserSuite();
const args = { ice: ICE, tiny: TINY };

/** Passes the software adapter off as hardware, and keeps each device within reach. */
const HARDWARE_GPU = `
  Object.defineProperty(GPUAdapterInfo.prototype, 'isFallbackAdapter', { value: false });
  for (const key of ['vendor', 'architecture', 'description'])
    Object.defineProperty(GPUAdapterInfo.prototype, key, { value: 'hardware' });
  { const request = GPUAdapter.prototype.requestDevice;
    GPUAdapter.prototype.requestDevice = async function (options) {
      return (globalThis.device = await request.call(this, options));
    }; }`;
const ZEROED_RESULTS = `
  { const read = GPUBuffer.prototype.getMappedRange;
    GPUBuffer.prototype.getMappedRange = function (...range) {
      const data = read.apply(this, range);
      return this.usage & GPUBufferUsage.MAP_READ ? new ArrayBuffer(data.byteLength) : data;
    }; }`;

async function startGrader(options: object) {
  const grader = await suite.page.evaluateHandle((it) => Gradelet.createGrader(it), options);
  const grade = () =>
    grader.evaluate(async (it, ice) => {
      const { probabilities } = await it.grade(ice);
      return { chance: probabilities.correct, backend: it.backend };
    }, ICE);
  return { grader, grade };
}

describe('a GPU', () => {
  test.each([
    ['auto', 'wasm'],
    ['webgpu', 'webgpu'],
  ])('that is lost under %s leaves the work to %s', async (backend, after) => {
    beforeWorker(suite.site, HARDWARE_GPU + slowWasm(backend === 'auto' ? 200 : 0));
    const { grade } = await startGrader({ ...TINY, backend });
    const before = await grade();
    expect(before.backend).toBe('webgpu');
    suite.site.fault = (_path, response) => response.destroy();
    await suite.page.workers()[0]!.evaluate('productMs = 0; device.destroy()');
    expect(await grade()).toEqual({ backend: after, chance: expect.closeTo(before.chance, 2) });
  });

  test("that is slower than WASM is given up by 'auto'", async () => {
    beforeWorker(suite.site, HARDWARE_GPU);
    expect((await (await startGrader(TINY)).grade()).backend).toBe('wasm');
    const lost = await suite.page.workers()[0]!.evaluate('device.lost.then((it) => it.reason)');
    expect(lost).toBe('destroyed');
  });

  test("that gives wrong results is passed over by 'auto', and refused by name", async () => {
    beforeWorker(suite.site, HARDWARE_GPU + ZEROED_RESULTS);
    expect((await (await startGrader(TINY)).grade()).backend).toBe('wasm');
    const refused = await tryGrade(suite.page, { ...TINY, backend: 'webgpu' });
    expect(refused.code).toBe('backend-failed');
  });

  test('that is missing is an error only when it was asked for', async () => {
    beforeWorker(suite.site, 'delete WorkerNavigator.prototype.gpu;');
    expect((await tryGrade(suite.page, { ...TINY, backend: 'webgpu' })).code).toBe('unsupported');
    expect(await tryGrade(suite.page)).toMatchObject({ model: 'tiny@1' });
  });
});

describe('a worker', () => {
  test.each([
    ['dies in silence', 'close()'],
    ['throws', 'setTimeout(() => { close(); throw new Error("out of memory"); })'],
  ])('that %s is replaced, and its pending call finishes', async (_how, death) => {
    const { grade } = await startGrader(TINY);
    const before = await grade();
    await suite.page.evaluate(quickClocks(4));
    await suite.page
      .workers()[0]!
      .evaluate(death)
      .catch(() => undefined);
    expect(await grade()).toEqual(before);
  });

  test('that spends longer on one pass than the page waits for a ping is left to finish', async () => {
    beforeWorker(suite.site, slowWasm(0));
    const { grade } = await startGrader(TINY);
    const before = await grade();
    // To the page, each of the pass's 11 products now takes 2 s.
    await suite.page.evaluate(quickClocks(8));
    await suite.page.workers()[0]!.evaluate('productMs = 250');
    expect(await grade()).toEqual(before);
    expect(suite.site.requests.filter(isWorker)).toHaveLength(1);
  });

  test('that keeps failing gives an error, not a hang', async () => {
    beforeWorker(suite.site, 'addEventListener("message", () => { throw new Error("broken"); });');
    expect(await tryGrade(suite.page)).toMatchObject({
      code: 'worker-failed',
      message: expect.stringContaining('broken'),
    });
  });

  test('that is missing is named, and is tried again on the next call', async () => {
    suite.site.fault = (path, response) => isWorker(path) && response.writeHead(404).end();
    const { code, message } = await tryGrade(suite.page);
    expect(code).toBe('worker-failed');
    expect(message).toMatch(/worker-\w+\.js.*another version.*npx gradelet copy/);
    suite.site.fault = undefined;
    expect(await tryGrade(suite.page)).toMatchObject({ model: 'tiny@1' });
  });

  test("that fails to join a batch doesn't fail it", async () => {
    const { grader } = await startGrader(TINY);
    beforeWorker(suite.site, 'throw new Error("no memory for a second");');
    const count = await grader.evaluate(async (it, { ice }) => {
      const inputs = Array.from({ length: 400 }, (_, i) => ({ ...ice, answer: `ice cube no${i}` }));
      return (await it.gradeAll(inputs)).filter((grade) => grade.label).length;
    }, args);
    expect(count).toBe(400);
  });
});

test('without WASM SIMD it says so, before it downloads the model', async () => {
  beforeWorker(
    suite.site,
    `
    { const { instantiate } = WebAssembly;
      WebAssembly.validate = (bytes) => !new Uint8Array(bytes).includes(0x7b);
      WebAssembly.instantiate = async (bytes) => {
        if (!WebAssembly.validate(bytes)) throw new WebAssembly.CompileError('invalid type');
        return instantiate(bytes);
      }; }`,
  );
  expect(await tryGrade(suite.page)).toMatchObject({
    code: 'unsupported',
    message: expect.stringContaining('SIMD'),
  });
  expect(suite.site.requests.filter(isShard)).toEqual([]);
});
