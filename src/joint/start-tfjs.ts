/** Starts TensorFlow.js's own WASM back end, which has the kernels that gradients need. */

import * as tf from '@tensorflow/tfjs-core';
import '@tensorflow/tfjs-core/dist/register_all_gradients.js';
import { setWasmPaths } from '@tensorflow/tfjs-backend-wasm';
import { GraderError } from '../grader-error.js';

export async function startTfjs(wasmUrl: string): Promise<void> {
  // The threaded build hangs under a strict CSP, and is picked by itself on an isolated page.
  tf.env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
  // A grader has already started, so SIMD is there and the other two files are never asked for.
  const paths = {
    'tfjs-backend-wasm.wasm': wasmUrl,
    'tfjs-backend-wasm-simd.wasm': wasmUrl,
    'tfjs-backend-wasm-threaded-simd.wasm': wasmUrl,
  };
  // Under `gradelet/node` only `fetch` can read a file, and by itself the back end would not try it.
  setWasmPaths(paths, wasmUrl.startsWith('file:'));
  if (!(await tf.setBackend('wasm'))) {
    const message = `Could not start training from ${wasmUrl}. Run \`npx gradelet copy\` again.`;
    throw new GraderError('backend-failed', message);
  }
}
