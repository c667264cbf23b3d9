import type { ServerResponse } from 'node:http';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { browserSuite, ICE, isShard, statusOf, TINY, tryGrade } from '../support/browser-suite.js';
import { openPage } from '../support/site.js';
import { beforeWorker, quickClocks } from './worker-scripts.js';

const suite = browserSuite();
const GRADED = { model: 'tiny@1' };
const lastShard = () => `/tiny/${suite.tiny.shards.at(-1)!.file}`;
const shardRequests = () => suite.site.requests.filter(isShard);

const FAULTS: Record<string, (response: ServerResponse, body: Buffer) => unknown> = {
  'a cut connection': (response, body) =>
    response.write(body.subarray(0, 1000), () => response.destroy()),
  'status 500': (response) => response.writeHead(500).end(),
  'a page with status 200': (response) => response.end('<!doctype html><title>App</title>'),
  'a flipped bit': (response, body) => response.end(body.map((it, i) => (i === 999 ? it ^ 1 : it))),
  'too many bytes': (response, body) => response.end(Buffer.concat([body, body])),
};

/** Spoils the next `times` answers for the last shard. */
function spoil(fault: (typeof FAULTS)[string], times: number) {
  suite.site.fault = (path, response, body) => {
    if (path !== lastShard() || times-- <= 0) return false;
    fault(response, body!);
    return true;
  };
}

describe.each(Object.entries(FAULTS))('%s', (_name, fault) => {
  test('once is retried', async () => {
    spoil(fault, 1);
    expect(await tryGrade(suite.page)).toMatchObject(GRADED);
  });

  test('for good is a clear error, is not stored, and the next call resumes', async () => {
    spoil(fault, Infinity);
    const error = await tryGrade(suite.page);
    expect(error.code).toBe('download-failed');
    expect(error.message).toContain(lastShard());
    expect(error.message).toContain('npx gradelet copy');
    expect(shardRequests().filter((path) => path === lastShard())).toHaveLength(3);
    const { bytes, cachedBytes, cached } = await statusOf(suite.page);
    expect([cached, bytes - cachedBytes]).toEqual([false, suite.tiny.shards.at(-1)!.bytes]);

    Object.assign(suite.site, { fault: undefined, requests: [] });
    expect(await tryGrade(suite.page)).toMatchObject(GRADED);
    expect(shardRequests()).toEqual([lastShard()]);
  });
});

test('a stalled download is given up and retried', async () => {
  spoil((response, body) => response.write(body.subarray(0, 1000)), 1);
  beforeWorker(suite.site, quickClocks(5), suite.site.fault);
  expect(await tryGrade(suite.page)).toMatchObject(GRADED);
});

test('a missing file is not retried', async () => {
  spoil((response) => response.writeHead(404).end(), Infinity);
  expect((await tryGrade(suite.page)).message).toContain('404');
  expect(shardRequests().filter((path) => path === lastShard())).toHaveLength(1);
});

test('a page in place of the manifest is named, with the remedy', async () => {
  suite.site.fault = (path, response) => path.endsWith('manifest.json') && response.end('<html>');
  const { code, message } = await tryGrade(suite.page);
  expect(code).toBe('invalid-pack');
  expect(message).toMatch(/tiny\/manifest\.json.*npx gradelet copy/);
});

test('gzip with no length loads, and progress counts the true bytes', async () => {
  suite.site.fault = (path, response, body) => {
    if (!isShard(path)) return false;
    response.writeHead(200, { 'Content-Encoding': 'gzip' }).write(gzipSync(body!));
    return response.end();
  };
  const { last, status } = await suite.page.evaluate(async (tiny) => {
    let last;
    const status = await Gradelet.preloadModel({ ...tiny, onProgress: (it) => (last = it) });
    return { last, status };
  }, TINY);
  expect(status.cached).toBe(true);
  expect(last).toEqual({ phase: 'download', done: status.bytes, total: status.bytes });
});

test('two tabs download each shard once', async () => {
  suite.site.fault = (path, response, body) =>
    isShard(path) && setTimeout(() => response.end(body), 300);
  const other = await openPage(suite.context, suite.site.url);
  expect(await Promise.all([tryGrade(suite.page), tryGrade(other)])).toMatchObject([
    GRADED,
    GRADED,
  ]);
  expect(shardRequests()).toHaveLength(suite.tiny.shards.length);
});

describe('a second tab', () => {
  /** The workers' 30 s of patience pass in 1.5 s. */
  const CLOCK = quickClocks(20);

  test('waits for a shard that takes longer than its patience, while bytes arrive', async () => {
    const parts = 25;
    beforeWorker(suite.site, CLOCK, (path, response, body) => {
      if (path !== lastShard()) return false;
      const edge = (part: number) => Math.floor((part * body!.length) / parts);
      for (let part = 1; part <= parts; part++) {
        const bytes = body!.subarray(edge(part - 1), edge(part));
        setTimeout(() => (part < parts ? response.write(bytes) : response.end(bytes)), part * 100);
      }
      return true;
    });
    const other = await openPage(suite.context, suite.site.url);
    const grades = await Promise.all([tryGrade(suite.page), tryGrade(other)]);
    expect(grades).toMatchObject([GRADED, GRADED]);
    expect(shardRequests().filter((path) => path === lastShard())).toHaveLength(1);
  });

  test('fetches a shard that a frozen tab holds', async () => {
    beforeWorker(suite.site, CLOCK);
    await suite.page.evaluate((sha256) => {
      void navigator.locks.request(`gradelet/${sha256}`, () => new Promise(() => undefined));
    }, suite.tiny.shards[0]!.sha256);
    expect(await tryGrade(suite.page)).toMatchObject(GRADED);
  });
});

test("cancelling one caller doesn't fail another", async () => {
  const outcomes = await suite.page.evaluate(
    ([ice, tiny]) => {
      const controller = new AbortController();
      const onProgress = () => controller.abort('changed my mind');
      return Promise.all([
        Gradelet.gradeAnswer(ice, { ...tiny, signal: controller.signal, onProgress }).catch(String),
        Gradelet.gradeAnswer(ice, tiny),
      ]);
    },
    [ICE, TINY] as const,
  );
  expect(outcomes).toMatchObject(['changed my mind', GRADED]);
  expect(shardRequests()).toHaveLength(suite.tiny.shards.length);
});

test('cancelling the only caller closes the download, and a later call starts it again', async () => {
  const { page, site } = suite;
  let open = 0;
  site.fault = (path, response) => isShard(path) && response.on('close', () => open--) && ++open;
  const controller = await page.evaluateHandle(() => new AbortController());
  const outcome = page.evaluate(
    ([ice, tiny, { signal }]) => Gradelet.gradeAnswer(ice, { ...tiny, signal }).catch(String),
    [ICE, TINY, controller] as const,
  );
  await expect.poll(() => open, { timeout: 10_000 }).toBeGreaterThan(0);
  await controller.evaluate((it) => it.abort('stop'));
  expect(await outcome).toBe('stop');
  await expect.poll(() => open, { timeout: 10_000 }).toBe(0);
  site.fault = undefined;
  expect(await tryGrade(page)).toMatchObject(GRADED);
});
