import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { filesOf, type Manifest } from '../../src/packs/manifest.js';
import { browserSuite, isShard, statusOf, TINY, tryGrade } from '../support/browser-suite.js';
import { openPage } from '../support/site.js';
import { writeTinyPack } from '../support/tiny-pack.js';
import { beforeWorker, quickClocks } from './worker-scripts.js';

const suite = browserSuite();
const GRADED = { model: 'tiny@1' };

/** Reads the store's keys, after flipping a bit of the entry `damage` if that is given. */
function storedKeys(page: Page, damage?: string): Promise<string[]> {
  return page.evaluate(async (damage) => {
    const settled = (request: IDBRequest) =>
      new Promise<any>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await settled(indexedDB.open('gradelet'));
    const store = () => database.transaction('packs', 'readwrite').objectStore('packs');
    if (damage) {
      const data = await (await settled(store().get(damage))).arrayBuffer();
      new Uint8Array(data)[999]! ^= 1;
      store().put(new Blob([data]), damage);
    }
    return settled(store().getAllKeys()).finally(() => database.close());
  }, damage);
}

function keysOf(manifest: Manifest): string[] {
  const files = filesOf(manifest).flatMap(({ sha256 }) => [`1/file/${sha256}`, `1/sum/${sha256}`]);
  return [...files, `1/pack/${suite.site.url}tiny/manifest.json`].sort();
}

async function reload() {
  await suite.page.reload();
  suite.site.requests.length = 0;
}

test('status, preload and clear tell the truth', async () => {
  const { page, tiny } = suite;
  const bytes = filesOf(tiny).reduce((sum, it) => sum + it.bytes, 0);
  const empty = { ...GRADED, cached: false, bytes, cachedBytes: 0 };
  expect(await statusOf(page)).toEqual(empty);
  expect(suite.site.requests.filter(isShard)).toEqual([]);

  const preloaded = await page.evaluate((tiny) => Gradelet.preloadModel(tiny), TINY);
  expect(preloaded).toEqual({ ...empty, cached: true, cachedBytes: bytes });
  expect(await tryGrade(page)).toMatchObject(GRADED);

  await page.evaluate(() => Gradelet.clearModels());
  expect(await statusOf(page)).toEqual(empty);
  expect(await tryGrade(page)).toMatchObject(GRADED);
});

test('storage format 1 holds the files, their checksums and the manifest, and no answer', async () => {
  await tryGrade(suite.page);
  expect(await storedKeys(suite.page)).toEqual(keysOf(suite.tiny));
});

test('files that were stored with no checksum are hashed, and then get one', async () => {
  await tryGrade(suite.page);
  const { sha256, file } = suite.tiny.shards[0]!;
  await storedKeys(suite.page, `1/file/${sha256}`);
  await suite.page.evaluate(async () => {
    const request = indexedDB.open('gradelet');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const store = request.result.transaction('packs', 'readwrite').objectStore('packs');
    store.delete(IDBKeyRange.bound('1/sum/', '1/sum/g'));
    await new Promise((resolve) => (store.transaction.oncomplete = resolve));
  });
  await reload();
  expect(await tryGrade(suite.page)).toMatchObject(GRADED);
  expect(suite.site.requests.filter(isShard)).toEqual([`/tiny/${file}`]);
  expect(await storedKeys(suite.page)).toEqual(keysOf(suite.tiny));
});

test('a corrupt entry is fetched again, alone', async () => {
  const first = await tryGrade(suite.page);
  const { sha256, file } = suite.tiny.shards[0]!;
  await storedKeys(suite.page, `1/file/${sha256}`);
  await reload();
  expect(await tryGrade(suite.page)).toEqual(first);
  expect(suite.site.requests.filter(isShard)).toEqual([`/tiny/${file}`]);
});

test('where storage refuses Blobs, the model is stored all the same', async () => {
  beforeWorker(
    suite.site,
    `{ const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (value, key) {
        const request = put.call(this, value, key);
        if (value instanceof Blob) queueMicrotask(() => this.transaction.abort());
        return request;
      }; }`,
  );
  const first = await tryGrade(suite.page);
  await reload();
  expect(await tryGrade(suite.page)).toEqual(first);
  expect(suite.site.requests.filter(isShard)).toEqual([]);
});

test('with a full quota it grades from memory, and says that nothing is saved', async () => {
  const { page, context, site } = suite;
  const devtools = await context.newCDPSession(page);
  const origin = new URL(site.url).origin;
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 200_000 });
  expect(await tryGrade(page)).toMatchObject(GRADED);
  expect((await page.evaluate((tiny) => Gradelet.preloadModel(tiny), TINY)).cached).toBe(false);
});

test('it grades while IndexedDB hangs behind a blocked upgrade', async () => {
  beforeWorker(suite.site, quickClocks(8));
  await suite.page.evaluate(async () => {
    const held = indexedDB.open('gradelet');
    await new Promise((resolve) => (held.onsuccess = resolve));
    Object.assign(globalThis, { held });
    await new Promise((resolve) => (indexedDB.open('gradelet', 2).onblocked = resolve));
  });
  expect(await tryGrade(suite.page)).toMatchObject(GRADED);
});

describe('storage that is slow still gets the whole model', () => {
  /** Keeps the store busy for 12 s of the workers' time. */
  const occupy = () =>
    suite.page.evaluate(async () => {
      const request = indexedDB.open('gradelet');
      await new Promise((resolve) => (request.onsuccess = resolve));
      const store = request.result.transaction('packs', 'readwrite').objectStore('packs');
      const end = performance.now() + 1500;
      const spin = () => performance.now() < end && (store.count().onsuccess = spin);
      spin();
    });

  test('when a write takes longer than the first answer may', async () => {
    beforeWorker(
      suite.site,
      quickClocks(8),
      (path, response, body) =>
        path.endsWith(suite.tiny.tokenizer.file) && occupy().then(() => response.end(body)),
    );
    await tryGrade(suite.page);
    expect((await statusOf(suite.page)).cached).toBe(true);
  });

  test('when its first answer comes late, but before the last shard', async () => {
    beforeWorker(
      suite.site,
      quickClocks(8),
      (path, response, body) =>
        path.endsWith(suite.tiny.shards.at(-1)!.file) && setTimeout(() => response.end(body), 1000),
    );
    await statusOf(suite.page);
    await occupy();
    await tryGrade(suite.page);
    expect((await statusOf(suite.page)).cached).toBe(true);
  });
});

test('storage that is cleared in mid-download leaves a true status', async () => {
  const { page, context, site, tiny } = suite;
  const devtools = await context.newCDPSession(page);
  const wipe = { origin: new URL(site.url).origin, storageTypes: 'indexeddb' };
  site.fault = (path, response, body) =>
    path.endsWith(tiny.shards.at(-1)!.file) &&
    devtools.send('Storage.clearDataForOrigin', wipe).then(() => response.end(body));
  expect(await tryGrade(page)).toMatchObject(GRADED);
  expect((await statusOf(page)).cached).toBe(false);

  site.fault = undefined;
  await reload();
  expect(await tryGrade(page)).toMatchObject(GRADED);
  expect((await statusOf(page)).cached).toBe(true);
});

test('another tab finishes what a closed tab began', async () => {
  const { page, context, site, tiny } = suite;
  site.fault = (path) => path.endsWith(tiny.shards.at(-1)!.file) && page.close();
  await expect(tryGrade(page)).rejects.toThrow(/closed/);
  Object.assign(site, { fault: undefined, requests: [] });
  expect(await tryGrade(await openPage(context, site.url))).toMatchObject(GRADED);
  expect(site.requests.filter(isShard).length).toBeLessThan(tiny.shards.length);
});

test('a new version replaces the old only once it is whole, and the old is then freed', async () => {
  const { page, site } = suite;
  await tryGrade(page);
  const next = writeTinyPack(join(site.folder, 'tiny'), 2);
  site.fault = (path, response) =>
    path.endsWith(next.shards.at(-1)!.file) && response.writeHead(404).end();
  await reload();
  expect(await tryGrade(page)).toMatchObject(GRADED);

  site.fault = undefined;
  await reload();
  expect(await tryGrade(page)).toMatchObject({ model: 'tiny@2' });
  expect(await storedKeys(page)).toEqual(keysOf(next));
});

test("a stored pack serves when its manifest's server is silent", async () => {
  await tryGrade(suite.page);
  suite.site.fault = (path) => path.startsWith('/tiny/');
  await reload();
  expect(await tryGrade(suite.page)).toMatchObject(GRADED);
});
