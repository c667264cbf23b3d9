const waiting = new WeakMap<AbortSignal, Set<() => void>>();

/**
 * Calls `cancel` when the signal aborts, and returns what undoes that. A batch's calls share one
 * signal, and Node warns of a leak from its eleventh listener, so each signal gets one.
 */
export function onAbort(signal: AbortSignal, cancel: () => void): () => void {
  const cancels = waiting.get(signal) ?? new Set();
  if (!waiting.has(signal)) {
    waiting.set(signal, cancels);
    signal.addEventListener('abort', () => cancels.forEach((each) => each()));
  }
  cancels.add(cancel);
  return () => cancels.delete(cancel);
}
