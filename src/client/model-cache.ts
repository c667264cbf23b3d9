import { GraderError } from '../grader-error.js';
import type { CacheOptions, ModelStatus } from '../options.js';
import { packStatus } from '../packs/find-manifest.js';
import { PackStore } from '../packs/pack-store.js';
import { otherHost } from './host.js';
import { demand, readOptions } from './read-options.js';
import { WorkerLink } from './worker-link.js';

/** A copy, since a framework's proxy of a list can't be posted. */
function readDomains({ domains }: CacheOptions): CacheOptions['domains'] {
  if (domains == null || typeof domains === 'boolean') return domains ?? false;
  const areNames = Array.isArray(domains) && domains.every((it) => typeof it === 'string');
  demand(areNames, 'domains', 'true, false or a list of names');
  return [...domains];
}

/**
 * Says how large a model is and how much of it is stored, without downloading it.
 *
 * @example
 * const { cached, bytes } = await getModelStatus();
 * button.textContent = cached ? 'Ready offline' : `Download ${Math.round(bytes / 1e6)} MB`;
 */
export async function getModelStatus(options: CacheOptions = {}): Promise<ModelStatus> {
  const setup = readOptions(options);
  const wanted = { signal: options.signal, domains: readDomains(options) };
  return otherHost()?.status(setup.manifestUrl) ?? packStatus(setup, wanted);
}

/**
 * Stores a model without running it, and asks the browser to keep it. Where storage is full or
 * blocked, the result has `cached: false`.
 *
 * @example
 * const { cached } = await preloadModel({ onProgress: ({ done, total }) => draw(done / total) });
 */
export async function preloadModel(options: CacheOptions = {}): Promise<ModelStatus> {
  const link = new WorkerLink(readOptions(options));
  try {
    await link.call('preload', { domains: readDomains(options) }, options);
  } finally {
    link.dispose();
  }
  // Not awaited: Firefox asks the user, who may never answer.
  globalThis.navigator?.storage?.persist?.().catch(() => undefined);
  return getModelStatus(options);
}

/**
 * Deletes every stored model. A grader that is already loaded goes on working.
 *
 * @example
 * await clearModels();
 * (await getModelStatus()).cachedBytes; // 0
 */
export async function clearModels(): Promise<void> {
  if (!(await new PackStore().clear())) {
    throw new GraderError('storage-failed', 'IndexedDB did not delete the stored models.');
  }
}
