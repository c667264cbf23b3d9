import type { CallOptions, Progress } from '../options.js';

interface Run<T> {
  result: Promise<T>;
  controller: AbortController;
  waiters: Set<CallOptions>;
  progress?: Progress;
}

/**
 * Work that is done once for all who ask. It stops only when every caller has cancelled, and
 * after a failure or a stop the next caller starts it afresh.
 */
export class SharedTask<T> {
  #run?: Run<T>;
  #done?: Promise<T>;
  /** Settles when the last run has wound down, so that two never overlap. */
  #idle: Promise<unknown> = Promise.resolve();

  constructor(private readonly work: (options: CallOptions) => Promise<T>) {}

  #start(): Run<T> {
    const controller = new AbortController();
    const onProgress = (progress: Progress) => {
      run.progress = progress;
      for (const waiter of run.waiters) waiter.onProgress?.(progress);
    };
    const result = this.#idle.then(
      () => this.#done ?? this.work({ signal: controller.signal, onProgress }),
    );
    const run: Run<T> = { result, controller, waiters: new Set() };
    this.#idle = result.then(
      () => void (this.#done = result),
      () => this.#forget(run),
    );
    return run;
  }

  #forget(run: Run<T>): void {
    if (this.#run === run) this.#run = undefined;
  }

  async join({ signal, onProgress }: CallOptions): Promise<T> {
    signal?.throwIfAborted();
    if (this.#done) return this.#done;
    const run = (this.#run ??= this.#start());
    const waiter = { onProgress };
    run.waiters.add(waiter);
    if (run.progress) onProgress?.(run.progress);
    return new Promise((resolve, reject) => {
      run.result.then(resolve, reject);
      signal?.addEventListener('abort', () => {
        reject(signal.reason);
        run.waiters.delete(waiter);
        if (run.waiters.size > 0) return;
        run.controller.abort();
        this.#forget(run);
      });
    });
  }
}
