/** Fetches one file, with a bound on its size, on silence and on retries. */

import { GraderError } from '../grader-error.js';
import { fetchFile } from './fetch-file.js';

/** The pause before each retry. */
const RETRY_AFTER_MS = [300, 1500];
/** An attempt is given up when no byte has come for this long. */
const STALL_MS = 15_000;

export interface DownloadOptions {
  maxBytes: number;
  signal?: AbortSignal;
  /** Bytes held by the current attempt. */
  onBytes?(bytes: number): void;
  /** Whether these are the right bytes. */
  verify?(data: ArrayBuffer): Promise<boolean>;
  /** The file changes under its name, so the server is asked even if the browser has a copy. */
  revalidate?: boolean;
  /** One attempt, given up after this much silence, for a caller that has a copy to fall back on. */
  impatientMs?: number;
}

const WRONG_FILE = 'the server sent something else, such as an error page or a damaged copy';

/** A failure, and whether another attempt could end differently. */
interface Failure {
  problem: string;
  retry: boolean;
}

async function attempt(
  url: string,
  cache: RequestCache,
  { maxBytes, signal, onBytes, verify, impatientMs }: DownloadOptions,
): Promise<ArrayBuffer | Failure> {
  const controller = new AbortController();
  const stop = () => controller.abort();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const restartClock = () => {
    clearTimeout(timer);
    timer = setTimeout(stop, impatientMs ?? STALL_MS);
  };
  signal?.addEventListener('abort', stop);
  try {
    restartClock();
    const { ok, status, body } = await fetchFile(url, { cache, signal: controller.signal });
    if (!ok || !body) {
      const retry = status >= 500 || status === 408 || status === 429;
      return { problem: `the server answered ${status}`, retry };
    }
    // Content-Length is no guide: it may be missing, or count compressed bytes.
    const bytes = new Uint8Array(maxBytes);
    const reader = body.getReader();
    let held = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      if (held + part.value.length > maxBytes) return { problem: WRONG_FILE, retry: true };
      bytes.set(part.value, held);
      held += part.value.length;
      onBytes?.(held);
      restartClock();
    }
    const data = held === maxBytes ? bytes.buffer : bytes.buffer.slice(0, held);
    return !verify || (await verify(data)) ? data : { problem: WRONG_FILE, retry: true };
  } catch {
    const problem = controller.signal.aborted
      ? 'the download stalled'
      : 'the connection failed, or the browser refused it (CORS or CSP)';
    return { problem, retry: true };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', stop);
    stop();
  }
}

function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = () => {
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    signal?.addEventListener('abort', wake);
    setTimeout(wake, ms);
  });
}

/** @throws GraderError `download-failed`, or the signal's reason. */
export async function download(url: string, options: DownloadOptions): Promise<ArrayBuffer> {
  const { signal, revalidate, impatientMs } = options;
  for (let tries = 0; ; tries++) {
    signal?.throwIfAborted();
    // A retry goes past the HTTP cache, which may be what holds the bad copy.
    const cache = tries > 0 ? 'reload' : revalidate ? 'no-cache' : 'default';
    const result = await attempt(url, cache, options);
    signal?.throwIfAborted();
    if (!('problem' in result)) return result;
    const wait = RETRY_AFTER_MS[tries];
    if (!result.retry || wait === undefined || impatientMs) {
      const advice = 'Check that the folder from `npx gradelet copy` is served whole.';
      const message = `Could not download ${url}: ${result.problem}. ${advice}`;
      throw new GraderError('download-failed', message);
    }
    await pause(wait, signal);
  }
}
