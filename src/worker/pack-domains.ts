import { checkDomainName } from '../grading/check-domain-name.js';
import type { Tensors } from '../models/network.js';
import type { CallOptions } from '../options.js';
import { loadFiles } from '../packs/load-files.js';
import type { Manifest, PackFile } from '../packs/manifest.js';
import { PackStore } from '../packs/pack-store.js';
import { readTensors } from '../packs/safetensors.js';
import { SharedTask } from './shared-task.js';

/** A domain is stored only beside its pack, which may have been cleared or replaced since it loaded. */
async function loadDomain(file: PackFile, url: string, options: CallOptions): Promise<Tensors> {
  const store = new PackStore();
  const stored = await store.manifest('pack', url);
  const ifMissing = stored?.domains?.some((it) => it.sha256 === file.sha256) ? 'store' : 'fetch';
  return readTensors((await loadFiles([file], url, { ...options, store, ifMissing })).loaded);
}

/** The domain scorers of a pack. Each is fetched once, when a grade first needs it. */
export class PackDomains {
  readonly names: string[];
  readonly #tasks: SharedTask<Tensors>[];

  constructor({ domains = [] }: Manifest, url: string) {
    this.names = domains.map((it) => it.name);
    this.#tasks = domains.map(
      (file) => new SharedTask((options) => loadDomain(file, url, options)),
    );
  }

  find(name: string): SharedTask<Tensors> {
    checkDomainName(name, this.names);
    return this.#tasks[this.names.indexOf(name)]!;
  }
}
