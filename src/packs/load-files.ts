/** Gets files of a pack, from IndexedDB where it can and from the network where it must. */

import { GraderError } from '../grader-error.js';
import type { CallOptions } from '../options.js';
import { download } from './download.js';
import { sizeOf, type PackFile } from './manifest.js';
import { oneDownload } from './one-download.js';
import type { PackStore } from './pack-store.js';
import { sha256 } from './sha256.js';

/** Enough to fill a link, few enough that a cut loses little. */
const PARALLEL_FILES = 3;
const PROGRESS_EVERY_MS = 50;

export interface FileOptions extends CallOptions {
  store: PackStore;
  /** What becomes of a file that is not stored: it is fetched and stored, only fetched, or missed. */
  ifMissing: 'store' | 'fetch' | 'fail';
  onFile?(file: PackFile, data: ArrayBuffer): void;
}

/** Reports the bytes of `files` that are in hand, never going backwards after a retry. */
function byteCounter(files: PackFile[], onProgress: CallOptions['onProgress']) {
  const total = sizeOf(files);
  const held = new Map<PackFile, number>();
  let [done, reportedAt, downloading] = [0, -Infinity, false];
  return (file: PackFile, bytes: number, fromNetwork: boolean): void => {
    const gain = Math.max(0, bytes - (held.get(file) ?? 0));
    held.set(file, (held.get(file) ?? 0) + gain);
    done += gain;
    downloading ||= fromNetwork;
    const due = done === total ? gain > 0 : performance.now() - reportedAt >= PROGRESS_EVERY_MS;
    if (!downloading || !due) return;
    reportedAt = performance.now();
    onProgress?.({ phase: 'download', done, total });
  };
}

/** @param url The address of the manifest that lists `files`. */
export async function loadFiles(
  files: PackFile[],
  url: string,
  { signal, onProgress, store, ifMissing, onFile }: FileOptions,
): Promise<{ loaded: ArrayBuffer[]; saved: boolean }> {
  const count = byteCounter(files, onProgress);
  const unsaved = new Map<PackFile, ArrayBuffer>();

  async function loadFile(file: PackFile): Promise<ArrayBuffer> {
    const verify = async (data: ArrayBuffer) => (await sha256(data)) === file.sha256;
    const onBytes = (bytes: number) => count(file, bytes, true);
    const fromNetwork = async (report: (bytes: number) => void) => {
      if (ifMissing === 'fail') {
        throw new GraderError('storage-failed', `${file.file} is no longer stored.`);
      }
      onBytes(0);
      const data = await download(new URL(file.file, url).href, {
        maxBytes: file.bytes,
        signal,
        verify,
        onBytes(bytes) {
          onBytes(bytes);
          report(bytes);
        },
      });
      if (ifMissing !== 'store' || !(await store.saveFile(file, data))) unsaved.set(file, data);
      return data;
    };
    const inTurn = async (report: (bytes: number) => void) =>
      (await store.file(file)) ?? fromNetwork(report);
    const data =
      (await store.file(file)) ?? (await oneDownload(file.sha256, { signal, onBytes }, inTurn));
    count(file, file.bytes, false);
    return data;
  }

  /** Storage that was too slow for a file may have caught up by the end. */
  async function saveTheRest(): Promise<boolean> {
    for (const [file, data] of unsaved) {
      if (ifMissing !== 'store' || !(await store.saveFile(file, data))) return false;
    }
    return true;
  }

  // After a failure the files under way still finish, so that the next try resumes from them.
  const loaded: ArrayBuffer[] = [];
  const failures: unknown[] = [];
  const queue = files.entries();
  async function work(): Promise<void> {
    for (const [index, file] of queue) {
      if (failures.length > 0 || signal?.aborted) return;
      await loadFile(file).then(
        (data) => {
          loaded[index] = data;
          onFile?.(file, data);
        },
        (error: unknown) => failures.push(error),
      );
    }
  }
  await Promise.all(Array.from({ length: PARALLEL_FILES }, work));
  signal?.throwIfAborted();
  if (failures.length > 0) throw failures[0];
  return { loaded, saved: await saveTheRest() };
}
