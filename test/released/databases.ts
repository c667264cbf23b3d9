/** An IndexedDB store as JSON, and back. */

import type { Page } from 'playwright-core';

export type Records = [key: string, value: unknown][];

export const PACK_STORE = ['gradelet', 'packs'];
export const MARKING_STORE = ['gradelet-marking', 'work'];

/** A Map becomes `{ $map }`, and an ArrayBuffer `{ $bytes }` in base64. */
export async function readStore(page: Page, names: string[]): Promise<Records> {
  const json = await page.evaluate(`(async ([database, name]) => {
    const done = (request) => new Promise((ok) => (request.onsuccess = () => ok(request.result)));
    const store = (await done(indexedDB.open(database))).transaction(name).objectStore(name);
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(done));
    const base64 = (data) => btoa(Array.from(new Uint8Array(data), (it) => String.fromCharCode(it)).join(''));
    return JSON.stringify(keys.map((key, at) => [key, values[at]]), (_, value) =>
      value instanceof Map ? { $map: [...value] }
      : value instanceof ArrayBuffer ? { $bytes: base64(value) }
      : value);
  })(${JSON.stringify(names)})`);
  return JSON.parse(json as string);
}

/** Makes the database as the release made it. The page must not have opened it yet. */
export function writeStore(page: Page, names: string[], records: Records): Promise<void> {
  return page.evaluate(
    ([[database, name], json]) =>
      new Promise<void>((resolve) => {
        const revived = JSON.parse(json, (_, value) => {
          if (value?.$map) return new Map(value.$map);
          if (!value?.$bytes) return value;
          return Uint8Array.from(atob(value.$bytes), (it) => it.charCodeAt(0)).buffer;
        });
        const opening = indexedDB.open(database);
        opening.onupgradeneeded = () => {
          const store = opening.result.createObjectStore(name);
          for (const [key, value] of revived) store.put(value, key);
        };
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    [names, JSON.stringify(records)] as const,
  );
}
