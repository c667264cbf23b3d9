/**
 * Packs in IndexedDB. Storage may be blocked, full, hanging or cleared at any moment, so a read
 * that fails finds nothing and a write that fails says so: neither throws.
 *
 * Keys, in storage format 1:
 * - `1/file/<sha256>`: a verified file, as a Blob or an ArrayBuffer
 * - `1/sum/<sha256>`: its checksum. A file that lacks one is hashed again, and then gets one
 * - `1/pack/<url>`: the manifest of the last version that was stored whole
 * - `1/next/<url>`: the manifest of a version that is still downloading
 */

import { clear, delMany, get, getMany, keys, promisifyRequest, set, setMany } from 'idb-keyval';
import type { UseStore } from 'idb-keyval';
import { checksum } from './checksum.js';
import { filesOf, parseManifest, type Manifest, type PackFile } from './manifest.js';
import { sha256 as hash } from './sha256.js';

const DATABASE = 'gradelet';
const STORE = 'packs';
const FILE = '1/file/';
const SUM = '1/sum/';
/** How long to wait for storage that has not answered yet, and may never. */
const SILENT_SECONDS = 8;
/** How long once it has: a busy laptop can take many seconds to write a shard. */
const SLOW_SECONDS = 60;

type Stage = 'pack' | 'next';

const keysOf = ({ sha256 }: PackFile) => [FILE + sha256, SUM + sha256];

/** Connects for one transaction, so that no idle page blocks an upgrade or holds a dead handle. */
const useStore: UseStore = async (mode, work) => {
  const request = indexedDB.open(DATABASE);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const database = await promisifyRequest(request);
  try {
    return work(database.transaction(STORE, mode).objectStore(STORE));
  } finally {
    database.close();
  }
};

function readManifest(text: unknown): Manifest | undefined {
  try {
    return parseManifest(text as string, '');
  } catch {
    return undefined;
  }
}

async function readFile(file: PackFile): Promise<[data: unknown, sum: unknown]> {
  const [stored, sum] = await getMany<unknown>(keysOf(file), useStore);
  return [stored instanceof Blob ? await stored.arrayBuffer() : stored, sum];
}

/** Make one for each load: while one call hangs, it gives up on storage instead of waiting again. */
export class PackStore {
  #hung = false;
  #hasAnswered = false;

  /** Seconds are counted, not timed, so that a busy thread or a sleeping laptop loses none. */
  #try<T>(work: () => Promise<T>): Promise<T | undefined> {
    if (this.#hung) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      let seconds = 0;
      const timer = setInterval(() => {
        if (++seconds < (this.#hasAnswered ? SLOW_SECONDS : SILENT_SECONDS)) return;
        clearInterval(timer);
        this.#hung = true;
        resolve(undefined);
      }, 1000);
      const answer = (result?: T) => {
        clearInterval(timer);
        [this.#hung, this.#hasAnswered] = [false, true];
        resolve(result);
      };
      work().then(answer, () => answer());
    });
  }

  async #succeeds(work: () => Promise<unknown>): Promise<boolean> {
    return (await this.#try(() => work().then(() => true))) ?? false;
  }

  async manifest(stage: Stage, url: string): Promise<Manifest | undefined> {
    return readManifest(await this.#try(() => get(`1/${stage}/${url}`, useStore)));
  }

  saveManifest(stage: Stage, url: string, manifest: Manifest): Promise<boolean> {
    return this.#succeeds(() => set(`1/${stage}/${url}`, JSON.stringify(manifest), useStore));
  }

  /** The stored bytes, if they are intact. A damaged file is dropped. */
  async file(file: PackFile): Promise<ArrayBuffer | undefined> {
    const [data, sum] = (await this.#try(() => readFile(file))) ?? [];
    if (!(data instanceof ArrayBuffer) || data.byteLength !== file.bytes) return undefined;
    const found = checksum(data);
    if (found === sum) return data;
    const isIntact = (await hash(data)) === file.sha256;
    await this.#try(() =>
      isIntact ? set(SUM + file.sha256, found, useStore) : delMany(keysOf(file), useStore),
    );
    return isIntact ? data : undefined;
  }

  /** `data` must have been checked against the file's hash. */
  saveFile({ sha256 }: PackFile, data: ArrayBuffer): Promise<boolean> {
    const sum = checksum(data);
    const saveAs = (value: Blob | ArrayBuffer) =>
      setMany(
        [
          [FILE + sha256, value],
          [SUM + sha256, sum],
        ],
        useStore,
      );
    // A Blob is read back in under half the time, but Safari refuses it in private mode.
    return this.#succeeds(() => saveAs(new Blob([data])).catch(() => saveAs(data)));
  }

  /** Those of `files` that are stored, found without reading them. */
  async held(files: PackFile[]): Promise<PackFile[]> {
    const stored = new Set(await this.#try(() => keys(useStore)));
    return files.filter((it) => stored.has(FILE + it.sha256));
  }

  /** Makes a whole version the pack at `url`, then frees the files that no pack names. */
  async finish(url: string, manifest: Manifest): Promise<boolean> {
    if (!(await this.saveManifest('pack', url, manifest))) return false;
    await this.#try(async () => {
      await delMany([`1/next/${url}`], useStore);
      const all = (await keys(useStore)).map(String);
      const manifestKeys = all.filter((key) => /^1\/(pack|next)\//.test(key));
      const manifests = (await getMany(manifestKeys, useStore)).map(readManifest);
      const needed = manifests.flatMap((it) => (it ? [...filesOf(it), ...(it.domains ?? [])] : []));
      const kept = new Set(needed.flatMap(keysOf));
      const unused = all.filter((key) => /^1\/(file|sum)\//.test(key) && !kept.has(key));
      await delMany(unused, useStore);
    });
    return true;
  }

  /** False if something may be left. Where storage can't be opened at all, nothing is. */
  async clear(): Promise<boolean> {
    if (await this.#succeeds(() => clear(useStore))) return true;
    return !(await this.#succeeds(() => keys(useStore))) && !this.#hung;
  }
}
