/** Gets a pack's files, from IndexedDB where it can and from the network where it must. */

import type { CallOptions } from '../options.js';
import { download } from './download.js';
import { findManifest, type PackSource } from './find-manifest.js';
import { filesOf, sizeOf, type Manifest, type PackFile } from './manifest.js';
import { PackStore } from './pack-store.js';
import { sha256 } from './sha256.js';

/** Enough to fill a link, few enough that a cut loses little. */
const PARALLEL_FILES = 3;
/** How long to leave a file to another tab, which may be frozen, before fetching it too. */
const LOCK_WAIT_MS = 30_000;
const PROGRESS_EVERY_MS = 50;

export interface Pack {
  manifest: Manifest;
  tokenizer: ArrayBuffer;
  shards: ArrayBuffer[];
  /** Whether it can be loaded again with no network. */
  saved: boolean;
}

export interface LoadOptions extends CallOptions {
  /** Called while the shards are still on their way. It may be called for two versions. */
  onTokenizer?(manifest: Manifest, tokenizer: ArrayBuffer): void;
}

/** Runs `work` while no other tab or worker does so under `name`, where the browser has locks. */
async function alone<T>(name: string, work: () => Promise<T>): Promise<T> {
  let started: Promise<T> | undefined;
  try {
    const signal = AbortSignal.timeout(LOCK_WAIT_MS);
    await navigator.locks.request(`gradelet/${name}`, { signal }, () => (started = work()));
  } catch {
    // No lock was granted, or `started` holds the failure.
  }
  return started ?? work();
}

/** Reports the bytes of `files` that are in hand, never going backwards after a retry. */
function byteCounter(files: PackFile[], onProgress: CallOptions['onProgress']) {
  const total = sizeOf(files);
  const held = new Map<PackFile, number>();
  let [done, reportedAt, downloading] = [0, -Infinity, false];
  return (file: PackFile, bytes: number, fromNetwork: boolean): void => {
    const gain = Math.max(0, bytes - (held.get(file) ?? 0));
    held.set(file, (held.get(file) ?? 0) + gain);
    done += gain;
    downloading ||= fromNetwork;
    const due = done === total ? gain > 0 : performance.now() - reportedAt >= PROGRESS_EVERY_MS;
    if (!downloading || !due) return;
    reportedAt = performance.now();
    onProgress?.({ phase: 'download', done, total });
  };
}

/** @param url The address of the manifest that lists `files`. */
export async function loadFiles(
  files: PackFile[],
  url: string,
  { signal, onProgress }: CallOptions,
  store = new PackStore(),
  onFile?: (file: PackFile, data: ArrayBuffer) => void,
): Promise<{ loaded: ArrayBuffer[]; saved: boolean }> {
  const count = byteCounter(files, onProgress);
  let saved = true;

  async function loadFile(file: PackFile): Promise<ArrayBuffer> {
    const verify = async (data: ArrayBuffer) => (await sha256(data)) === file.sha256;
    const fromStore = async () => {
      const data = await store.file(file);
      if (!data || (await verify(data))) return data;
      await store.dropFile(file);
      return undefined;
    };
    const fromNetwork = async () => {
      count(file, 0, true);
      const onBytes = (bytes: number) => count(file, bytes, true);
      const address = new URL(file.file, url).href;
      const data = await download(address, { maxBytes: file.bytes, signal, onBytes, verify });
      if (!(await store.saveFile(file, data))) saved = false;
      return data;
    };
    const data =
      (await fromStore()) ??
      (await alone(file.sha256, async () => (await fromStore()) ?? fromNetwork()));
    count(file, file.bytes, false);
    return data;
  }

  // After a failure the files under way still finish, so that the next try resumes from them.
  const loaded: ArrayBuffer[] = [];
  const failures: unknown[] = [];
  const queue = files.entries();
  async function work(): Promise<void> {
    for (const [index, file] of queue) {
      if (failures.length > 0 || signal?.aborted) return;
      await loadFile(file).then(
        (data) => {
          loaded[index] = data;
          onFile?.(file, data);
        },
        (error: unknown) => failures.push(error),
      );
    }
  }
  await Promise.all(Array.from({ length: PARALLEL_FILES }, work));
  signal?.throwIfAborted();
  if (failures.length > 0) throw failures[0];
  return { loaded, saved };
}

/** A new version takes the place of a stored one only once it is whole; until then the old serves. */
export async function loadPack(source: PackSource, options: LoadOptions): Promise<Pack> {
  const url = source.manifestUrl;
  const store = new PackStore();
  const loadVersion = async (manifest: Manifest, given: CallOptions): Promise<Pack> => {
    const { loaded, saved } = await loadFiles(
      filesOf(manifest),
      url,
      given,
      store,
      (file, data) => {
        if (file === manifest.tokenizer) options.onTokenizer?.(manifest, data);
      },
    );
    return { manifest, tokenizer: loaded[0]!, shards: loaded.slice(1), saved };
  };
  const { manifest, stored } = await findManifest(source, store, options.signal);
  if (JSON.stringify(manifest) === JSON.stringify(stored)) {
    return loadVersion(manifest, options);
  }
  await store.saveManifest('next', url, manifest);
  try {
    const pack = await loadVersion(manifest, options);
    return { ...pack, saved: pack.saved && (await store.finish(url, manifest)) };
  } catch (error) {
    if (!stored || options.signal?.aborted) throw error;
    return loadVersion(stored, { signal: options.signal }).catch(() => {
      throw error;
    });
  }
}
