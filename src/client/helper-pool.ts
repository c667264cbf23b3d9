/** The further workers that a grader's batches borrow. Each holds its own copy of the model. */

import { sizeOf } from '../packs/manifest.js';
import type { Loaded } from '../worker/protocol.js';
import { otherHost } from './host.js';
import { WorkerLink } from './worker-link.js';

const MOST_WORKERS = 4;
/** A second copy of a larger pack would cost a school's laptop more than the core is worth. */
const MOST_COPIED_BYTES = 100e6;

function workerLimit({ backend, setup }: WorkerLink, { manifest, saved }: Loaded): number {
  if (backend !== 'wasm' || sizeOf(manifest.shards) > MOST_COPIED_BYTES) return 1;
  const host = otherHost();
  if (!(host ? host.status(setup.manifestUrl) : saved)) return 1;
  if (host) return Math.min(host.cores, MOST_WORKERS);
  const gigabytes = (navigator as { deviceMemory?: number }).deviceMemory ?? 4;
  const fit = gigabytes >= 8 ? MOST_WORKERS : gigabytes >= 2 ? 2 : 1;
  return Math.min(navigator.hardwareConcurrency || 1, fit);
}

export class HelperPool {
  readonly #lent = new Set<WorkerLink>();

  constructor(
    private readonly first: WorkerLink,
    private readonly loaded: Loaded,
  ) {}

  /**
   * Up to `wanted` workers. Each loads the first worker's very version, from this device, or fails
   * to load: so a batch has one model's grades, and neither downloads nor stores a pack.
   */
  borrow(wanted: number): WorkerLink[] {
    const { first, loaded } = this;
    const spare = workerLimit(first, loaded) - 1 - this.#lent.size;
    // Another host has no store, and fetches from its own disk.
    const pinned = {
      manifest: loaded.manifest,
      ifMissing: otherHost() ? 'fetch' : 'fail',
    } as const;
    return Array.from({ length: Math.min(wanted, spare) }, () => {
      const helper = new WorkerLink({ ...first.setup, backend: 'wasm', pinned });
      this.#lent.add(helper);
      return helper;
    });
  }

  release(helper: WorkerLink): void {
    this.#lent.delete(helper);
    helper.dispose();
  }

  dispose(): void {
    for (const helper of this.#lent) this.release(helper);
  }
}
