/** Gets the pinned file of a checkpoint onto the disk, and proves that it is that file. */

import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream, statSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { PinnedFile } from './recipe.js';

/** A link that sends nothing for this long is given up. */
const SILENCE_MS = 60_000;

export type OnShare = (share: number) => void;

const bytesAt = (path: string) => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

export function addressOf({ repository, revision, file }: PinnedFile): string {
  const hub = process.env.HF_ENDPOINT || 'https://huggingface.co';
  return `${hub.replace(/\/$/, '')}/${repository}/resolve/${revision}/${file}`;
}

/** Goes on from the bytes that `path` already holds. */
export async function fetchCheckpoint(pinned: PinnedFile, path: string, onShare: OnShare) {
  let held = bytesAt(path);
  if (held >= pinned.bytes) return;
  const silence = new AbortController();
  const watch = setTimeout(() => silence.abort(new Error('the hub fell silent')), SILENCE_MS);
  try {
    const headers = held > 0 ? { Range: `bytes=${held}-` } : undefined;
    const response = await fetch(addressOf(pinned), { headers, signal: silence.signal });
    if (!response.ok || !response.body) throw new Error(`the hub answered ${response.status}`);
    if (response.status !== 206) held = 0;
    const file = createWriteStream(path, { flags: held > 0 ? 'a' : 'w' });
    async function* counted(chunks: AsyncIterable<Uint8Array>) {
      for await (const chunk of chunks) {
        watch.refresh();
        yield chunk;
        onShare(Math.min(1, (held += chunk.length) / pinned.bytes));
        if (held > pinned.bytes) return;
      }
    }
    await pipeline(counted(response.body as unknown as AsyncIterable<Uint8Array>), file);
    if (held < pinned.bytes) throw new Error('the file ended early');
  } finally {
    clearTimeout(watch);
  }
}

export async function isPinnedFile(pinned: PinnedFile, path: string, onShare: OnShare) {
  if (bytesAt(path) !== pinned.bytes) return false;
  const hash = createHash('sha256');
  let read = 0;
  for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 22 })) {
    hash.update(chunk);
    onShare((read += chunk.length) / pinned.bytes);
  }
  return hash.digest('hex') === pinned.sha256;
}
