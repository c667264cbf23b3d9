/** The entry point of the worker that `trainJoint` starts for one run. No grader downloads it. */

import { GraderError } from '../grader-error.js';
import { nextTask } from '../next-task.js';
import { loadPack } from '../packs/load-pack.js';
import { serve } from '../worker/serve.js';
import { fitJoint } from './fit-joint.js';
import { startTfjs } from './start-tfjs.js';
import type { JointPlan } from './types.js';
import { writePack } from './write-pack.js';

serve(async ({ setup, args }, options) => {
  const plan = args as JointPlan;
  const { manifest, ...files } = await loadPack(setup, options);
  if (manifest.architecture !== 'jmd') {
    const message = `trainJoint needs a grader with a JMD model, and this one has ${manifest.name}.`;
    throw new GraderError('invalid-option', message, { field: 'grader' });
  }
  await startTfjs(new URL(GRADELET_JOINT_WASM_FILE, setup.assetsUrl).href);
  const pack = { ...files, manifest };
  const fitted = await fitJoint(pack, plan, async (done, total) => {
    options.onProgress?.({ phase: 'train', done, total });
    await nextTask();
    options.signal.throwIfAborted();
  });
  return { result: await writePack(plan.name, pack, fitted) };
});
