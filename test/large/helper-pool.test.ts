import { afterEach, expect, test, vi } from 'vitest';
import { HelperPool } from '../../src/client/helper-pool.js';

afterEach(() => vi.unstubAllGlobals());

test.each([
  [39, 8, 4],
  [39, undefined, 2],
  [39, 1, 1],
  [200, 8, 2],
  [200, 4, 1],
  [200, undefined, 1],
])(
  'a pack of %d MB, with %s GB and eight cores, gets %d workers',
  (size, deviceMemory, workers) => {
    vi.stubGlobal('navigator', { hardwareConcurrency: 8, deviceMemory });
    vi.stubGlobal('GRADELET_WORKER_FILE', 'worker.js');
    const loaded: any = { manifest: { shards: [{ bytes: size * 1e6 }] }, saved: true };
    const pool = new HelperPool({ backend: 'wasm', setup: {} } as any, loaded);
    expect(1 + pool.borrow(10).length).toBe(workers);
  },
);
