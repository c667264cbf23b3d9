/** Decides which version of a pack to use, asking the server only when that could change it. */

import type { CacheOptions, ModelStatus } from '../options.js';
import { domainFiles } from './domain-files.js';
import { download } from './download.js';
import { filesOf, MAX_MANIFEST_BYTES, modelName, parseManifest, sizeOf } from './manifest.js';
import type { Manifest } from './manifest.js';
import { PackStore } from './pack-store.js';

/** How long a silent server may hold up a start for which a stored version would do. */
const REVALIDATE_MS = 3000;

export interface PackSource {
  manifestUrl: string;
  /** The version that this library was built with. A stored copy of it needs no request. */
  version?: string;
  /** The version that a grader already runs. Its files are checked as ever, and never stored. */
  pinned?: { manifest: Manifest; ifMissing: 'fetch' | 'fail' };
}

export interface Found {
  manifest: Manifest;
  /** The last version that was stored whole: the same one, an older one, or none. */
  stored?: Manifest;
}

export async function findManifest(
  { manifestUrl: url, version }: PackSource,
  store: PackStore,
  signal?: AbortSignal,
): Promise<Found> {
  const stored = await store.manifest('pack', url);
  const whole = stored && (await store.held(filesOf(stored))).length === filesOf(stored).length;
  if (whole && stored.version === version) return { manifest: stored, stored };
  try {
    const data = await download(url, {
      maxBytes: MAX_MANIFEST_BYTES,
      signal,
      revalidate: true,
      impatientMs: whole ? REVALIDATE_MS : undefined,
    });
    return { manifest: parseManifest(new TextDecoder().decode(data), url), stored };
  } catch (error) {
    signal?.throwIfAborted();
    const known = stored ?? (await store.manifest('next', url));
    if (!known) throw error;
    return { manifest: known, stored };
  }
}

export async function packStatus(
  source: PackSource,
  { signal, domains }: CacheOptions,
): Promise<ModelStatus> {
  const store = new PackStore();
  const { manifest } = await findManifest(source, store, signal);
  const files = [...filesOf(manifest), ...domainFiles(manifest, domains)];
  const bytes = sizeOf(files);
  const cachedBytes = sizeOf(await store.held(files));
  signal?.throwIfAborted();
  return { model: modelName(manifest), cached: cachedBytes === bytes, bytes, cachedBytes };
}
