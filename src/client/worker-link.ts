/** The page's end of one worker: it starts it, matches replies to calls, and replaces it if it dies. */

import { GraderError } from '../grader-error.js';
import type { Backend, CallOptions } from '../options.js';
import type { Call, FromWorker, Methods, Setup, ToWorker } from '../worker/protocol.js';
import { otherHost, type WorkerPort } from './host.js';
import { onAbort } from './on-abort.js';
import { startWorker } from './start-worker.js';

/**
 * A browser does not say when a worker dies, so one with calls pending is pinged each second.
 * Missed pings are counted, not timed: a sleeping laptop misses none. A worker that is busy with a
 * long pass can't hear a ping, and speaks up unasked.
 */
const PING_MS = 1000;
const MISSED_PINGS = 12;
/** A call is given to this many workers before it fails. Each gets more patience than the last. */
const LIVES = 3;

interface Pending extends CallOptions {
  call: Call;
  /** The workers that have been lost with it. */
  losses: number;
  resolve(result: never): void;
  reject(error: unknown): void;
}

/** An error in a caller's callback is theirs to see, and must not stop the grading. */
export function notify<A extends unknown[]>(
  listener: ((...args: A) => void) | undefined,
  ...args: A
): void {
  try {
    listener?.(...args);
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
  }
}

export class WorkerLink {
  /** The back end that gave the last result. */
  backend?: Backend;
  readonly #pending = new Map<number, Pending>();
  #worker?: WorkerPort;
  #listening = false;
  #disposed?: GraderError;
  #lastId = 0;
  #missed = 0;
  #timer?: ReturnType<typeof setInterval>;

  constructor(
    public setup: Setup,
    private readonly file: string = GRADELET_WORKER_FILE,
  ) {}

  /** Throws once the link is disposed. */
  check(): void {
    if (this.#disposed) throw this.#disposed;
  }

  async call<M extends keyof Methods>(
    method: M,
    args: Methods[M]['args'],
    { signal, onProgress }: CallOptions,
  ): Promise<Methods[M]['result']> {
    this.check();
    signal?.throwIfAborted();
    const id = ++this.#lastId;
    const call = { id, setup: this.setup, method, args } as Call;
    const cancel = () => {
      this.#post({ cancel: id });
      this.#take(id)?.reject(signal!.reason);
    };
    const stopListening = signal && onAbort(signal, cancel);
    try {
      return await new Promise((resolve, reject) => {
        this.#pending.set(id, { call, losses: 0, onProgress, resolve, reject });
        this.#timer ??= setInterval(() => this.#ping(), PING_MS);
        if (this.#worker) this.#post(call);
        else this.#start();
      });
    } finally {
      stopListening?.();
    }
  }

  dispose(): void {
    this.#disposed ??= new GraderError('disposed', 'This grader was disposed.');
    this.#stop(this.#disposed, LIVES);
  }

  #post(message: ToWorker): void {
    if (this.#listening) this.#worker!.postMessage(message);
  }

  #take(id: number): Pending | undefined {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    if (this.#pending.size === 0) {
      clearInterval(this.#timer);
      this.#timer = undefined;
    }
    return pending;
  }

  #start(): void {
    const { assetsUrl } = this.setup;
    const cannotStart = () => {
      const message =
        `Could not start ${this.file} from ${assetsUrl}. The folder is missing, ` +
        "of another version, or refused by the page's CSP or by CORS. " +
        'Run `npx gradelet copy` again, and check assetsUrl.';
      this.#stop(new GraderError('worker-failed', message), LIVES);
    };
    try {
      const start = otherHost()?.startWorker ?? startWorker;
      const worker: WorkerPort = (this.#worker = start(assetsUrl, this.file));
      worker.onmessage = ({ data }) => this.#receive(data);
      worker.onerror = (event) => {
        event.preventDefault();
        if (this.#listening) this.#lose(event.message);
        else cannotStart();
      };
    } catch {
      cannotStart();
    }
  }

  #receive({ id, progress, result, error, backend }: FromWorker): void {
    this.#missed = 0;
    this.backend = backend ?? this.backend;
    if (!this.#listening) {
      this.#listening = true;
      for (const { call } of this.#pending.values()) this.#post(call);
    }
    if (!id) return;
    if (progress) notify(this.#pending.get(id)?.onProgress, progress);
    else if (error) this.#take(id)?.reject(new GraderError(error.code, error.message, error.at));
    else this.#take(id)?.resolve(result as never);
  }

  #ping(): void {
    const [oldest] = this.#pending.values();
    if (++this.#missed > MISSED_PINGS * 2 ** oldest!.losses) this.#lose('no answer');
    else this.#post('ping');
  }

  #lose(cause: string): void {
    this.#stop(new GraderError('worker-failed', `The worker keeps stopping (${cause}).`), 1);
  }

  /** Ends the worker. Calls that have a life left go to a new one, and the rest get `error`. */
  #stop(error: GraderError, lives: number): void {
    if (this.#worker) {
      this.#worker.onmessage = this.#worker.onerror = null;
      this.#worker.terminate();
    }
    this.#worker = undefined;
    this.#listening = false;
    this.#missed = 0;
    for (const [id, pending] of this.#pending) {
      if ((pending.losses += lives) >= LIVES) this.#take(id)!.reject(error);
    }
    if (this.#pending.size > 0) this.#start();
  }
}
