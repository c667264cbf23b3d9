/** The worker's end of the protocol: replies, progress, cancelling, and one model for all calls. */

import { GraderError } from '../grader-error.js';
import type { CallOptions } from '../options.js';
import type { Call, FromWorker, ToWorker } from './protocol.js';
import { loadModel, runCall, type Model } from './run-call.js';
import { SharedTask } from './shared-task.js';

function describe(error: unknown): FromWorker['error'] {
  if (!(error instanceof GraderError)) {
    return { code: 'worker-failed', message: `The grader failed: ${error}`, at: {} };
  }
  const { code, message, field } = error;
  return { code, message, at: field ? { field } : {} };
}

/** Returns the handler of the page's messages. */
export function serve(post: (message: FromWorker) => void): (message: ToWorker) => void {
  const running = new Map<number, AbortController>();
  let loading: SharedTask<Model> | undefined;
  let loaded: Model | undefined;

  async function answer(call: Call): Promise<void> {
    const { id, setup } = call;
    const controller = new AbortController();
    const options = {
      signal: controller.signal,
      onProgress: (progress) => post({ id, progress }),
    } satisfies CallOptions;
    const task = (loading ??= new SharedTask((shared) => loadModel(setup, shared)));
    running.set(id, controller);
    try {
      const result = await runCall(call, async () => (loaded = await task.join(options)), options);
      post({ id, result, backend: loaded?.engine.backend });
    } catch (error) {
      if (!controller.signal.aborted) post({ id, error: describe(error) });
    } finally {
      running.delete(id);
    }
  }

  return (message) => {
    if (message === 'ping') post({});
    else if ('cancel' in message) running.get(message.cancel)?.abort();
    else void answer(message);
  };
}
