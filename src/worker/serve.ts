/** The worker's end of the protocol: replies, progress and cancelling. */

import { GraderError } from '../grader-error.js';
import type { CallOptions } from '../options.js';
import type { Call, FromWorker, ToWorker } from './protocol.js';

export type Run = (
  call: Call,
  options: CallOptions & { signal: AbortSignal },
) => Promise<Pick<FromWorker, 'result' | 'backend'>>;

function describe(error: unknown): FromWorker['error'] {
  if (!(error instanceof GraderError)) {
    return { code: 'worker-failed', message: `The grader failed: ${error}`, at: {} };
  }
  const { code, message, field } = error;
  return { code, message, at: field ? { field } : {} };
}

const SIGN_OF_LIFE_MS = 250;
let lastSign = 0;

const post = (message: FromWorker) => postMessage(message);

/** Tells the page that the worker lives, from inside work that lets no ping in. Call it freely. */
export function showLife(): void {
  if (performance.now() - lastSign < SIGN_OF_LIFE_MS) return;
  lastSign = performance.now();
  post({});
}

/** Answers the page's messages from now on. */
export function serve(run: Run): void {
  const running = new Map<number, AbortController>();

  async function answer(call: Call): Promise<void> {
    const { id } = call;
    const controller = new AbortController();
    const { signal } = controller;
    running.set(id, controller);
    try {
      post({
        id,
        ...(await run(call, { signal, onProgress: (progress) => post({ id, progress }) })),
      });
    } catch (error) {
      if (!signal.aborted) post({ id, error: describe(error) });
    } finally {
      running.delete(id);
    }
  }

  addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
    if (data === 'ping') post({});
    else if ('cancel' in data) running.get(data.cancel)?.abort();
    else void answer(data);
  });
  // The page holds its calls until it hears this: one sent before an `import()` ends would be lost.
  post({});
}
