import { GraderError } from '../grader-error.js';
import { timeWork, type Work } from '../kernels/time-work.js';
import { startWasm } from '../kernels/wasm/start-wasm.js';
import type { Backend } from '../options.js';
import { download } from '../packs/download.js';
import type { Setup } from './protocol.js';
import { showLife } from './serve.js';

const MAX_WASM_BYTES = 2 ** 20;
const WASM_MAGIC = 0x6d736100;
/** Some drivers never answer a request for an adapter. */
const ADAPTER_WAIT_MS = 3000;

/** Asked before the GPU code is fetched, so that a device without a GPU never downloads it. */
async function hasHardwareGpu(): Promise<boolean> {
  try {
    const adapter = await Promise.race([
      navigator.gpu.requestAdapter({ powerPreference: 'high-performance' }),
      new Promise<null>((resolve) => setTimeout(resolve, ADAPTER_WAIT_MS, null)),
    ]);
    return adapter !== null && !adapter.info?.isFallbackAdapter;
  } catch {
    return false;
  }
}

const gpuCode = () =>
  import('../kernels/webgpu/start-webgpu.js').catch((error: unknown) => {
    throw new GraderError('download-failed', `Could not load the WebGPU code: ${error}`);
  });

export function fetchWasm(assetsUrl: string): Promise<ArrayBuffer> {
  const verify = async (data: ArrayBuffer) =>
    data.byteLength > 4 && new DataView(data).getUint32(0, true) === WASM_MAGIC;
  const url = new URL(GRADELET_WASM_FILE, assetsUrl).href;
  return download(url, { maxBytes: MAX_WASM_BYTES, verify });
}

/** Selects a TensorFlow.js back end, and says which. */
export async function startBackend(
  choice: Setup['backend'],
  wasm: () => Promise<ArrayBuffer>,
): Promise<Backend> {
  if (choice === 'webgpu' || (choice === 'auto' && (await hasHardwareGpu()))) {
    try {
      await (await gpuCode()).startWebGpu({ allowSoftware: choice === 'webgpu' });
      return 'webgpu';
    } catch (error) {
      if (choice === 'webgpu') throw error;
    }
  }
  await startWasm(await wasm(), showLife);
  return 'wasm';
}

async function outruns(work: Work<unknown>, wasmStep: number): Promise<boolean> {
  const wasmPass = wasmStep * work.steps;
  const step = await timeWork(work, 1);
  // One step may be nearly all the wait for the read-back, which a whole pass also has but once.
  if (step <= wasmStep || step > wasmPass) return step <= wasmStep;
  return (await timeWork(work, work.steps)) <= wasmPass;
}

/** Times `work` on WASM and on the GPU that has been started, and selects the quicker. */
export async function keepQuicker(
  work: Work<unknown>,
  wasm: () => Promise<ArrayBuffer>,
): Promise<Backend> {
  // Where a CSP forbids WASM, the GPU is all there is.
  if (!(await startBackend('wasm', wasm).catch(() => undefined))) return 'webgpu';
  const gpu = await gpuCode();
  try {
    const wasmStep = await timeWork(work, 1);
    await gpu.startWebGpu({ allowSoftware: false });
    if (await outruns(work, wasmStep)) return 'webgpu';
  } catch {
    // A GPU that fails has lost too.
  }
  gpu.stopWebGpu();
  return startBackend('wasm', wasm);
}
