/** What the two back ends have in common, and how work is run on the selected one. */

import {
  engine,
  getKernel,
  registerKernel,
  type KernelBackend,
  type KernelFunc,
  type Tensor,
  type TensorInfo,
} from '@tensorflow/tfjs-core';
import { GraderError } from '../grader-error.js';
import type { Signatures } from './ops.js';

export interface Backend extends KernelBackend {
  /** Sequences are batched up to this many tokens, which bounds the memory of a pass. */
  readonly tokensPerPass: number;
  /** Runs `work` at once. `verdict` rejects if what it, or any earlier work, computed is unsound. */
  watch<T>(work: () => T): { result: T; verdict: Promise<void> };
  /** Settles as `pending` does, or rejects as soon as the back end fails. */
  unlessFailed<T>(pending: Promise<T>): Promise<T>;
}

export type Kernels<B extends Backend> = {
  [Name in keyof Signatures]: (call: Signatures[Name] & { backend: B }) => TensorInfo;
};

export function registerKernels<B extends Backend>(backendName: string, kernels: Kernels<B>): void {
  for (const [kernelName, kernel] of Object.entries(kernels)) {
    if (getKernel(kernelName, backendName)) continue;
    registerKernel({ kernelName, backendName, kernelFunc: kernel as unknown as KernelFunc });
  }
}

export function selectedBackend(): Backend {
  const backend = engine().backendName ? engine().backend : undefined;
  if (backend && 'tokensPerPass' in backend) return backend as Backend;
  throw new GraderError('backend-failed', 'No back end has been started.');
}

export function describeError(error: unknown): string {
  return String((error as { message?: unknown } | null)?.message ?? error);
}

function backendFailure(error: unknown): GraderError {
  if (error instanceof GraderError) return error;
  return new GraderError('backend-failed', `The back end failed: ${describeError(error)}`);
}

/** A tensor of the selected back end. The caller may reuse `values` afterwards. */
export function upload(values: Float32Array | Int32Array, shape = [values.length]): Tensor {
  return engine().makeTensor(values, shape, values instanceof Int32Array ? 'int32' : 'float32');
}

/** Runs `work` and frees each tensor that it made and does not return; on failure, all of them. */
export function tidy<T>(work: () => T): T {
  return engine().tidy(work as () => Tensor) as T;
}

/** Makes lasting tensors. A failure that the back end reports later rejects every `compute`. */
export function load<T>(backend: Backend, work: () => T): T {
  try {
    const { result, verdict } = backend.watch(() => tidy(work));
    verdict.catch(() => undefined);
    return result;
  } catch (error) {
    throw backendFailure(error);
  }
}

/** Runs `work` and reads the tensors that it returns. No tensor outlives the call. */
export async function compute(backend: Backend, work: () => Tensor[]): Promise<Float32Array[]> {
  let outputs: Tensor[] = [];
  try {
    if (engine().backend !== backend) throw new Error('another one has taken its place.');
    const { result, verdict } = backend.watch(() => {
      outputs = tidy(work);
      return Promise.all(outputs.map((output) => output.data<'float32'>()));
    });
    const [values] = await backend.unlessFailed(Promise.all([result, verdict]));
    if (!values.every((array) => array.every(Number.isFinite))) {
      throw new Error('it gave a number that is not finite.');
    }
    return values;
  } catch (error) {
    throw backendFailure(error);
  } finally {
    for (const output of outputs) output.dispose();
  }
}
