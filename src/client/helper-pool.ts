/** The further workers that a grader's batches borrow. Each holds its own copy of the model. */

import { sizeOf, type Manifest } from '../packs/manifest.js';
import type { Loaded } from '../worker/protocol.js';
import { otherHost } from './host.js';
import { WorkerLink } from './worker-link.js';

const LARGE_PACK_BYTES = 100e6;
/** What a browser that does not tell is taken to have. */
const USUAL_GIGABYTES = 4;

/** How many copies of a pack a device with this much memory can spare the room for. */
function copiesThatFit({ shards }: Manifest, gigabytes: number): number {
  if (sizeOf(shards) > LARGE_PACK_BYTES) return gigabytes >= 8 ? 2 : 1;
  return gigabytes >= 8 ? 4 : gigabytes >= 2 ? 2 : 1;
}

function workerLimit({ backend, setup }: WorkerLink, { manifest, saved }: Loaded): number {
  const host = otherHost();
  if (backend !== 'wasm' || !(host ? host.status(setup.manifestUrl) : saved)) return 1;
  if (host) return Math.min(host.cores, copiesThatFit(manifest, Infinity));
  const gigabytes = (navigator as { deviceMemory?: number }).deviceMemory ?? USUAL_GIGABYTES;
  return Math.min(navigator.hardwareConcurrency || 1, copiesThatFit(manifest, gigabytes));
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
