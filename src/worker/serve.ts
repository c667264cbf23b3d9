/** Answers the page's calls. The model loads only when a call needs it. */

import { GraderError } from '../grader-error.js';
import { explainInput } from '../grading/explain-input.js';
import { gradeInput } from '../grading/grade-input.js';
import { createScorer } from '../models/create-scorer.js';
import type { Backend, CallOptions } from '../options.js';
import { loadPack } from '../packs/load-pack.js';
import { Engine } from './engine.js';
import { PassQueue } from './pass-queue.js';
import type { Call, FromWorker, Setup, ToWorker } from './protocol.js';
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
  let model: SharedTask<{ engine: Engine; queue: PassQueue }> | undefined;
  let current: { backend: Backend } | undefined;

  function load(setup: Setup, options: CallOptions) {
    model ??= new SharedTask(async (shared) => {
      const engine = await Engine.load(setup, shared);
      current = engine;
      return { engine, queue: new PassQueue(engine) };
    });
    return model.join(options);
  }

  async function run(call: Call, options: CallOptions & { signal: AbortSignal }) {
    const scorer = (background?: boolean) => async () => {
      const { engine, queue } = await load(call.setup, options);
      const passes = queue.passes(options.signal, background);
      return createScorer(engine.manifest, engine.encoder, passes);
    };
    switch (call.method) {
      case 'preload':
        return void (await loadPack(call.setup, options));
      case 'load':
        return { saved: (await load(call.setup, options)).engine.saved };
      case 'grade':
        return gradeInput(call.args.input, scorer(call.args.background), call.args);
      case 'explain':
        return explainInput(call.args.input, scorer(), call.args);
    }
  }

  async function answer(call: Call): Promise<void> {
    const { id } = call;
    const controller = new AbortController();
    running.set(id, controller);
    try {
      const result = await run(call, {
        signal: controller.signal,
        onProgress: (progress) => post({ id, progress }),
      });
      post({ id, result, backend: current?.backend });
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
