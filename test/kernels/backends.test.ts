import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import type { Fault } from './failure-probes.js';
import { startHarness, type Harness, type TestWorker } from './harness.js';
import type { Extreme } from './kernel-probes.js';
import { TINY } from './random-pack.js';

/**
 * The largest absolute difference from double precision, on values of order 1. WASM rounds both
 * sides of a matrix product to 16 bits; all else is float32 on both back ends.
 */
const TOLERANCES = {
  wasm: { product: 2e-3, network: 5e-3 },
  webgpu: { product: 2e-5, network: 1e-4 },
};
const FLOAT_TOLERANCE = 2e-5;

let harness: Harness;
beforeAll(async () => {
  harness = await startHarness();
});
afterAll(() => harness?.close());

describe.each(['wasm', 'webgpu'] as const)('on %s', (backend) => {
  const tolerance = TOLERANCES[backend];
  let worker: TestWorker;
  beforeAll(async () => {
    worker = await harness.spawn();
    await worker.call('start', backend);
  });
  afterAll(() => worker?.close());

  test.each([
    [1, 64, 64, false],
    [3, 192, 128, true],
    [33, 64, 768, false],
    [5, 128, 3072, true],
    [131, 64, 832, true],
  ])('multiplies %i rows by %i x %i weights (fused: %s)', async (...problem) => {
    expect(await worker.call('linearError', ...problem)).toBeLessThan(tolerance.product);
  });

  test.each<Extreme>(['parallel rows', 'an outlier channel', 'subnormal scales', 'zeros'])(
    'multiplies with %s',
    async (extreme) => {
      expect(await worker.call('extremeLinearError', extreme)).toBeLessThan(tolerance.product);
    },
  );

  test('computes the exact GELU, also of huge values', async () => {
    expect(await worker.call('geluError')).toBeLessThan(5e-6);
  });

  test.each([
    [1, 64, 1, 0],
    [7, 768, 20, 50],
    [2, 192, 0, 0],
  ])('normalises %i rows of %i, spread by %d about %d', async (...problem) => {
    expect(await worker.call('layerNormError', ...problem)).toBeLessThan(FLOAT_TOLERANCE);
  });

  test('takes rows', async () => {
    expect(await worker.call('takeRowsError', [8, 0, 3, 3, 1])).toBe(0);
  });

  test.each([
    [[1], 1, 64, 1],
    [[5, 1, 1, 8, 37], 3, 64, 8],
    [[9, 66], 8, 8, 4],
    [[2, 11], 1, 128, 4],
  ])('attends within sequences of %j, with %i heads of %i', async (...problem) => {
    const { mixed, maps } = await worker.call('attentionErrors', ...problem);
    expect(mixed).toBeLessThan(FLOAT_TOLERANCE);
    expect(maps).toBeLessThan(FLOAT_TOLERANCE);
  });

  test('attends with scores whose exponentials overflow', async () => {
    const { mixed, maps } = await worker.call('attentionErrors', [19], 2, 32, 2000);
    expect(mixed).toBeLessThan(1e-3);
    expect(maps).toBeLessThan(1e-3);
  });

  test('gives the reference logits, from one token to the most', async () => {
    const error = await worker.call('logitsError', [1, 2, 7, 33, TINY.positions]);
    expect(error).toBeLessThan(tolerance.network);
  });

  test('gives a sequence the same bits alone, in a batch and across passes', async () => {
    const lengths = [13, 1, 6, 127, 35, ...Array<number>(7).fill(131), 4];
    const { batched, alone } = await worker.call('batchedAndAlone', lengths);
    expect(batched).toHaveLength(5 * lengths.length);
    expect(batched).toEqual(alone);
  });

  test.each([0, 1, 2])('traces layer %i', async (layer) => {
    const trace = await worker.call('traceErrors', 11, layer, false);
    expect(trace.hidden).toBeLessThan(tolerance.network);
    expect(trace).toMatchObject({ fromLogits: 0, mapSizes: undefined });
  });

  test('traces the attention of every layer and head', async () => {
    const trace = await worker.call('traceErrors', 9, 1, true);
    expect(trace.mapSizes).toEqual(Array(TINY.layers).fill(Array(TINY.heads).fill(81)));
    expect(trace.maps).toBeLessThan(tolerance.network);
    expect(trace.fromLogits).toBe(0);
  });

  test('leaks no tensor', async () => {
    const { before, loaded, used, disposed } = await worker.call('tensorCounts');
    expect(loaded).toBeGreaterThan(before);
    expect(used).toBe(loaded);
    expect(disposed).toBe(before);
  });

  test('takes no more memory for lengths that it has not seen', async () => {
    const { first, then } = await worker.call('heldBytes', [17, 24, 32], [18, 19, 21, 26, 29, 31]);
    expect(first).toBeGreaterThan(0);
    expect(then).toBe(first);
  });

  test('takes an empty batch', async () => {
    expect(await worker.call('logitsOf', [])).toEqual([]);
  });

  test.each([
    [[]],
    [[TINY.vocabulary]],
    [[-1]],
    [[0.5]],
    [Array<number>(TINY.positions + 1).fill(0)],
  ])('refuses ids that the model has no row for (%#)', async (ids) => {
    await expect(worker.call('logitsOf', [ids])).rejects.toMatchObject({ code: 'invalid-input' });
  });

  test('refuses a layer that the model lacks', async () => {
    const trace = worker.call('traceErrors', 3, TINY.layers + 1, false);
    await expect(trace).rejects.toMatchObject({ code: 'invalid-option' });
  });

  test('refuses work after dispose', async () => {
    await expect(worker.call('useAfterDispose')).rejects.toMatchObject({ code: 'disposed' });
  });
});

describe('in a fresh worker', () => {
  let worker: TestWorker;
  beforeEach(async () => {
    worker = await harness.spawn();
  });
  afterEach(() => worker?.close());

  test.each<Fault>(['lost before', 'lost during', 'invalid dispatch', 'invalid upload'])(
    'WebGPU rejects for good after a fault (%s), and WASM takes over',
    async (fault) => {
      await worker.call('start', 'webgpu');
      expect(await worker.call('underFault', fault)).toEqual({
        logits: 'backend-failed',
        trace: 'backend-failed',
        tensors: 0,
      });
      await worker.call('start', 'wasm');
      expect(await worker.call('logitsError', [5])).toBeLessThan(TOLERANCES.wasm.network);
    },
  );

  test('WebGPU starts again on a new device, and makes few dispatches and one read', async () => {
    await worker.call('start', 'webgpu');
    await worker.call('underFault', 'lost before');
    await worker.call('start', 'webgpu');
    expect(await worker.call('logitsError', [5])).toBeLessThan(TOLERANCES.webgpu.network);
    expect(await worker.call('countCommands', [[1, 2, 3], [4], [5, 6]])).toEqual({
      dispatchWorkgroups: 8 * TINY.layers + 3,
      mapAsync: 1,
    });
  });

  test.each([
    ['computes wrongly', '- 8.0', '- 7.0', /wrong answer for a known matrix product/],
    ['rejects a shader', 'fn weigh(', 'fn (', /WebGPU failed/],
  ])('a GPU that %s does not start, and WASM stays selected', async (_, from, to, message) => {
    await worker.call('start', 'wasm');
    await worker.call('miscompile', from, to);
    const start = worker.call('start', 'webgpu');
    await expect(start).rejects.toMatchObject({ name: 'GraderError', code: 'backend-failed' });
    await expect(start).rejects.toThrow(message);
    expect(await worker.call('logitsError', [5])).toBeLessThan(TOLERANCES.wasm.network);
  });

  test.each([
    ['hideWebGpu', 'webgpu', /not offered/],
    ['reportSoftware', 'webgpu', /software/],
    ['hideSimd', 'wasm', /lacks WebAssembly SIMD/],
  ] as const)('after %s, %s is unsupported', async (probe, backend, message) => {
    await worker.call(probe);
    const start = worker.call('start', backend, false);
    await expect(start).rejects.toMatchObject({ name: 'GraderError', code: 'unsupported' });
    await expect(start).rejects.toThrow(message);
  });
});

test('a policy that forbids WASM is named in the error', async () => {
  const worker = await harness.spawn({ allowWasm: false });
  const start = worker.call('start', 'wasm');
  await expect(start).rejects.toMatchObject({ code: 'unsupported' });
  await expect(start).rejects.toThrow(/add 'wasm-unsafe-eval'/);
});
