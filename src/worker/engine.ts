/** A loaded model on a back end. If the GPU fails, the model is set up again and the work redone. */

import { GraderError } from '../grader-error.js';
import { designOf } from '../models/design.js';
import type { Design, Network, Sized } from '../models/network.js';
import { typicalWork } from '../models/typical-work.js';
import { nextTask } from '../next-task.js';
import type { Backend, CallOptions } from '../options.js';
import { loadPack, type Pack } from '../packs/load-pack.js';
import type { Manifest } from '../packs/manifest.js';
import { readTensors, takeTensors } from '../packs/safetensors.js';
import type { Runner } from './pass-queue.js';
import type { Setup } from './protocol.js';
import { fetchWasm, keepQuicker, startBackend } from './start-backend.js';

/** On the CPU a larger batch is no quicker, and keeps a single grade waiting longer. */
const BATCH_TOKENS = { wasm: 192, webgpu: 2048 };

const isPackFault = (error: unknown) =>
  error instanceof GraderError && error.code === 'invalid-pack';

export class Engine implements Runner {
  readonly manifest: Manifest;
  readonly saved: boolean;
  #network?: Network<Sized>;
  /** Kept while on the GPU: by the time that it fails, storage and network may be gone too. */
  readonly #shards: ArrayBuffer[];

  private constructor(
    pack: Pack,
    readonly design: Design<Sized>,
    public backend: Backend,
    private readonly restart: () => Promise<Backend>,
  ) {
    this.manifest = pack.manifest;
    this.saved = pack.saved;
    this.#shards = pack.shards;
  }

  static async load(setup: Setup, options: CallOptions): Promise<Engine> {
    // Fetched at once even for the GPU, so that falling back later needs no network.
    const wasm = setup.backend === 'webgpu' ? undefined : fetchWasm(setup.assetsUrl);
    wasm?.catch(() => undefined);
    const start = (choice: Setup['backend']) => startBackend(choice, () => wasm!);
    const starting = start(setup.backend);
    let design: Promise<Design<Sized>> | undefined;
    const loading = loadPack(setup, {
      ...options,
      // A browser that can't run the model is told before it downloads it.
      beforeDownload: starting,
      onTokenizer(manifest, tokenizer) {
        // In the next task, by when the next shard has been asked for.
        design = nextTask().then(() => designOf(manifest, tokenizer));
        design.catch(() => undefined);
      },
    });
    loading.catch(() => undefined);
    let backend = await starting;
    const pack = await loading;
    options.onProgress?.({ phase: 'load', done: 0, total: 1 });
    if (setup.backend === 'auto' && backend === 'webgpu') {
      backend = await keepQuicker(typicalWork(pack.manifest), () => wasm!);
    }
    const engine = new Engine(pack, await design!, backend, () => start(wasm ? 'wasm' : 'webgpu'));
    await engine.#use(async () => undefined);
    options.onProgress?.({ phase: 'load', done: 1, total: 1 });
    return engine;
  }

  get batchTokens(): number {
    return BATCH_TOKENS[this.backend];
  }

  #ready(): Network<Sized> {
    return (this.#network ??= this.design.createNetwork(
      this.backend === 'wasm' ? takeTensors(this.#shards.splice(0)) : readTensors(this.#shards),
    ));
  }

  async #use<T>(work: (network: Network<Sized>) => Promise<T>): Promise<T> {
    try {
      return await work(this.#ready());
    } catch (error) {
      if (this.backend === 'wasm' || isPackFault(error)) throw error;
      this.#network?.dispose();
      this.#network = undefined;
      this.backend = await this.restart();
      return work(this.#ready());
    }
  }

  logits: Network<Sized>['logits'] = (sequences) =>
    this.#use(async (network) => {
      const logits = await network.logits(sequences);
      if (logits.every((row) => row.every(Number.isFinite))) return logits;
      throw new GraderError('backend-failed', 'The model gave a result that is not a number.');
    });

  trace: Network<Sized>['trace'] = (ids, options) =>
    this.#use((network) => network.trace(ids, options));
}
