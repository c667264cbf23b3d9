/** Gets the files of one version of a pack: the newest that can be had, or the one that is pinned. */

import type { CallOptions } from '../options.js';
import { findManifest, type PackSource } from './find-manifest.js';
import { loadFiles, type FileOptions } from './load-files.js';
import { filesOf, type Manifest } from './manifest.js';
import { PackStore } from './pack-store.js';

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
  /** A version that is not stored is downloaded only once this has resolved. */
  beforeDownload?: Promise<unknown>;
  /** Files to load and store beside those that it takes to start. */
  alsoStore?(manifest: Manifest): Manifest['shards'];
}

/** A new version takes the place of a stored one only once it is whole; until then the old serves. */
export async function loadPack(source: PackSource, options: LoadOptions): Promise<Pack> {
  const { manifestUrl: url, pinned } = source;
  const { signal } = options;
  const store = new PackStore();

  async function loadVersion(
    manifest: Manifest,
    { onProgress }: CallOptions,
    ifMissing: FileOptions['ifMissing'] = 'store',
  ): Promise<Pack> {
    const files = [...filesOf(manifest), ...(options.alsoStore?.(manifest) ?? [])];
    const { loaded, saved } = await loadFiles(files, url, {
      signal,
      onProgress,
      store,
      ifMissing,
      onFile(file, data) {
        if (file === manifest.tokenizer) options.onTokenizer?.(manifest, data);
      },
    });
    const shards = loaded.slice(1, 1 + manifest.shards.length);
    return { manifest, tokenizer: loaded[0]!, shards, saved };
  }

  if (pinned) return loadVersion(pinned.manifest, options, pinned.ifMissing);
  const { manifest, stored } = await findManifest(source, store, signal);
  if (JSON.stringify(manifest) === JSON.stringify(stored)) return loadVersion(manifest, options);
  await options.beforeDownload;
  await store.saveManifest('next', url, manifest);
  try {
    const pack = await loadVersion(manifest, options);
    return { ...pack, saved: pack.saved && (await store.finish(url, manifest)) };
  } catch (error) {
    if (!stored || signal?.aborted) throw error;
    return loadVersion(stored, {}).catch(() => {
      throw error;
    });
  }
}
