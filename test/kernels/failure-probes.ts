/** Probes that break a WebGPU device in the ways that real ones break. */

import { memory } from '@tensorflow/tfjs-core';
import { selectedBackend } from '../../src/kernels/backend.js';
import type { GuardedBackend } from '../../src/kernels/webgpu/guarded-backend.js';
import { createRoberta } from '../../src/models/roberta.js';
import { TINY, randomPack } from './random-pack.js';

export type Fault = 'lost before' | 'lost during' | 'invalid dispatch' | 'invalid upload';

const outcome = (call: Promise<unknown>) =>
  call.then(
    () => 'resolved',
    (error: { code: string }) => error.code,
  );

/** How `logits` ends under the fault, how the next `trace` ends, and the tensors left after. */
export async function underFault(fault: Fault) {
  const { device } = selectedBackend() as GuardedBackend;
  const createBuffer = device.createBuffer.bind(device);
  if (fault === 'invalid upload') {
    // A buffer that looks right and is invalid, as one is when the GPU has no memory left.
    device.createBuffer = ({ size, usage }) =>
      Object.defineProperty(createBuffer({ size, usage: 0 }), 'usage', { value: usage });
  }
  const network = createRoberta(TINY, randomPack(TINY));
  device.createBuffer = createBuffer;
  // A sound pass first, so that the pooled buffers hold believable numbers.
  if (fault !== 'invalid upload') await network.logits([[1, 2, 3]]);

  if (fault === 'lost before') {
    device.destroy();
    await device.lost;
  } else if (fault === 'invalid dispatch') {
    const createBindGroup = device.createBindGroup.bind(device);
    device.createBindGroup = (descriptor) => createBindGroup({ ...descriptor, entries: [] });
  }
  const pending = outcome(network.logits([[4, 5, 6]]));
  if (fault === 'lost during') device.destroy();
  const logits = await pending;
  const trace = await outcome(network.trace([4, 5, 6], { layer: 1, attention: true }));
  network.dispose();
  return { logits, trace, tensors: memory().numTensors };
}

/** Makes later devices compile each shader with `from` replaced by `to`. */
export function miscompile(from: string, to: string): void {
  const { createShaderModule } = GPUDevice.prototype;
  GPUDevice.prototype.createShaderModule = function (descriptor) {
    return createShaderModule.call(this, {
      ...descriptor,
      code: descriptor.code.replace(from, to),
    });
  };
}

export function hideWebGpu(): void {
  Object.defineProperty(navigator, 'gpu', { value: undefined });
}

/** Acts as an engine that takes only modules with no SIMD in them. */
export function hideSimd(): void {
  const instantiate = WebAssembly.instantiate.bind(WebAssembly);
  const isPlain = (bytes: Uint8Array | ArrayBuffer) => !new Uint8Array(bytes).includes(0x7b);
  Object.assign(WebAssembly, {
    validate: isPlain,
    instantiate: (bytes: ArrayBuffer) =>
      isPlain(bytes) ? instantiate(bytes) : Promise.reject(new WebAssembly.CompileError('v128')),
  });
}

/** Makes later adapters report themselves as software renderers. */
export function reportSoftware(): void {
  Object.defineProperty(GPUAdapter.prototype, 'info', { value: { isFallbackAdapter: true } });
}

/** The GPU commands of one `logits` call. */
export async function countCommands(sequences: number[][]) {
  const network = createRoberta(TINY, randomPack(TINY));
  const counts = { dispatchWorkgroups: 0, mapAsync: 0 };
  const owners = { dispatchWorkgroups: GPUComputePassEncoder, mapAsync: GPUBuffer };
  for (const name of ['dispatchWorkgroups', 'mapAsync'] as const) {
    const prototype = owners[name].prototype as unknown as Record<
      string,
      (...args: unknown[]) => unknown
    >;
    const method = prototype[name]!;
    prototype[name] = function (...args) {
      counts[name]++;
      return method.apply(this, args);
    };
  }
  await network.logits(sequences);
  network.dispose();
  return counts;
}
