/** Lets one tab or worker download a file while the others wait, where the browser has Web Locks. */

/** How long to leave a file to a tab that reports no progress, and may be frozen. */
const SILENCE_MS = 30_000;

interface Waiting {
  signal?: AbortSignal;
  /** The bytes that the other tab holds so far. */
  onBytes(bytes: number): void;
}

/**
 * Runs `work` once no other tab does so under `name`, or once that tab has gone silent. However
 * slow the link, `work` keeps the others waiting for as long as it calls `report`.
 */
export async function oneDownload<T>(
  name: string,
  { signal, onBytes }: Waiting,
  work: (report: (bytes: number) => void) => Promise<T>,
): Promise<T> {
  const patience = new AbortController();
  const giveUp = () => patience.abort();
  let timer = setTimeout(giveUp, SILENCE_MS);
  let channel: BroadcastChannel | undefined;
  let started: Promise<T> | undefined;
  signal?.addEventListener('abort', giveUp);
  try {
    channel = new BroadcastChannel(`gradelet/${name}`);
    channel.onmessage = ({ data }) => {
      clearTimeout(timer);
      timer = setTimeout(giveUp, SILENCE_MS);
      if (Number.isFinite(data)) onBytes(data);
    };
    const start = () => (started = work((bytes) => channel!.postMessage(bytes)));
    await navigator.locks.request(`gradelet/${name}`, { signal: patience.signal }, start);
  } catch {
    // No lock was granted, or `started` holds the failure.
  } finally {
    clearTimeout(timer);
    channel?.close();
    signal?.removeEventListener('abort', giveUp);
  }
  return started ?? work(() => undefined);
}
