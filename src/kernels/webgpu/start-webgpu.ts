import { engine } from '@tensorflow/tfjs-core';
import { GraderError } from '../../grader-error.js';
import { describeError, registerKernels } from '../backend.js';
import { GuardedBackend } from './guarded-backend.js';
import { checkKnownAnswers } from './known-answers.js';
import { webGpuKernels } from './webgpu-kernels.js';

const NAME = 'webgpu';
/** Renderers that run on the CPU. Not every browser marks them as fallback adapters. */
const SOFTWARE = /swiftshader|llvmpipe|lavapipe|software|basic render/i;

function isSoftware(adapter: GPUAdapter): boolean {
  // Older browsers have the flag on the adapter itself, and no `info`.
  const { info, isFallbackAdapter } = adapter as {
    info?: GPUAdapterInfo;
    isFallbackAdapter?: boolean;
  };
  if (info?.isFallbackAdapter || isFallbackAdapter) return true;
  return SOFTWARE.test([info?.vendor, info?.architecture, info?.device, info?.description].join());
}

async function findAdapter(allowSoftware: boolean): Promise<GPUAdapter> {
  const gpu = (globalThis.navigator as Partial<Navigator> | undefined)?.gpu;
  if (!gpu) {
    const message =
      'WebGPU is not offered here. It takes a recent browser, and HTTPS or localhost.';
    throw new GraderError('unsupported', message);
  }
  const adapter = await gpu
    .requestAdapter({ powerPreference: 'high-performance' })
    .catch(() => null);
  if (!adapter) throw new GraderError('unsupported', 'This device has no WebGPU adapter.');
  if (!allowSoftware && isSoftware(adapter)) {
    throw new GraderError('unsupported', 'The only WebGPU adapter is a software one.');
  }
  return adapter;
}

/** Gives the device and its memory back. */
export function stopWebGpu(): void {
  if (engine().findBackendFactory(NAME)) engine().removeBackend(NAME);
}

/**
 * Selects the WebGPU back end, once its kernels have passed a known-answer check. A later call
 * selects the same device if it is sound, and a new one if not.
 */
export async function startWebGpu({ allowSoftware }: { allowSoftware: boolean }): Promise<void> {
  const adapter = await findAdapter(allowSoftware);
  const running = engine().registry[NAME];
  if (running instanceof GuardedBackend && !running.failure) {
    await engine().setBackend(NAME);
    return;
  }

  const previous = engine().backendName;
  try {
    // The default limits and no optional feature: what passes on one device is valid on all.
    const backend = new GuardedBackend(await adapter.requestDevice());
    stopWebGpu();
    engine().registerBackend(NAME, () => backend);
    registerKernels(NAME, webGpuKernels);
    await engine().setBackend(NAME);
    await checkKnownAnswers(backend);
  } catch (error) {
    stopWebGpu();
    if (previous && previous !== NAME) await engine().setBackend(previous);
    if (error instanceof GraderError) throw error;
    throw new GraderError('backend-failed', `WebGPU did not start: ${describeError(error)}`);
  }
}
