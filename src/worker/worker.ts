/** The worker's entry point. All calls share one model. */

import { loadModel, runCall, type Model } from './run-call.js';
import { serve } from './serve.js';
import { SharedTask } from './shared-task.js';

let loading: SharedTask<Model> | undefined;
let loaded: Model | undefined;

serve(async (call, options) => {
  const task = (loading ??= new SharedTask((shared) => loadModel(call.setup, shared)));
  const result = await runCall(call, async () => (loaded = await task.join(options)), options);
  return { result, backend: loaded?.engine.backend };
});
