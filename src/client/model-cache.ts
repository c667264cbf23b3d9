import { GraderError } from '../grader-error.js';
import type { GraderOptions, ModelStatus } from '../options.js';
import { packStatus } from '../packs/find-manifest.js';
import { PackStore } from '../packs/pack-store.js';
import { otherHost } from './host.js';
import { readOptions } from './read-options.js';
import { WorkerLink } from './worker-link.js';

/**
 * Says how large a model is and how much of it is stored, without downloading it.
 *
 * @example
 * const { cached, bytes } = await getModelStatus();
 * button.textContent = cached ? 'Ready offline' : `Download ${Math.round(bytes / 1e6)} MB`;
 */
export async function getModelStatus(options: GraderOptions = {}): Promise<ModelStatus> {
  const setup = readOptions(options);
  return otherHost()?.status(setup.manifestUrl) ?? packStatus(setup, options.signal);
}

/**
 * Stores a model without running it, and asks the browser to keep it. Where storage is full or
 * blocked, the result has `cached: false`.
 *
 * @example
 * const { cached } = await preloadModel({ onProgress: ({ done, total }) => draw(done / total) });
 */
export async function preloadModel(options: GraderOptions = {}): Promise<ModelStatus> {
  const link = new WorkerLink(readOptions(options));
  try {
    await link.call('preload', null, options);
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
