import { checkDomainName } from '../grading/check-domain-name.js';
import type { Tensors } from '../models/network.js';
import { loadFiles } from '../packs/load-pack.js';
import type { Manifest } from '../packs/manifest.js';
import { readTensors } from '../packs/safetensors.js';
import { SharedTask } from './shared-task.js';

/** The domain scorers of a pack. Each is fetched once, when a grade first needs it. */
export class PackDomains {
  readonly names: string[];
  readonly #tasks: SharedTask<Tensors>[];

  constructor({ domains = [] }: Manifest, url: string) {
    this.names = domains.map((it) => it.name);
    this.#tasks = domains.map(
      (file) =>
        new SharedTask(async (options) =>
          readTensors((await loadFiles([file], url, options)).loaded),
        ),
    );
  }

  find(name: string): SharedTask<Tensors> {
    checkDomainName(name, this.names);
    return this.#tasks[this.names.indexOf(name)]!;
  }
}
