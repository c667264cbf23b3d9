import { engine } from '@tensorflow/tfjs-core';
import { GraderError } from '../../grader-error.js';
import { describeError, registerKernels } from '../backend.js';
import { WasmBackend, type WasmExports } from './wasm-backend.js';
import { wasmKernels } from './wasm-kernels.js';

/** Not 'wasm', which is the name of tfjs's own back end. */
const NAME = 'gradelet-wasm';

const EMPTY_MODULE = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
/** A type section with one function that returns a v128. */
const SIMD_TYPE = [1, 5, 1, 0x60, 0, 1, 0x7b];

async function checkSupport(): Promise<void> {
  if (typeof WebAssembly !== 'object') {
    throw new GraderError('unsupported', 'WebAssembly is missing or turned off in this browser.');
  }
  try {
    await WebAssembly.instantiate(Uint8Array.from(EMPTY_MODULE));
  } catch (error) {
    throw new GraderError(
      'unsupported',
      "WebAssembly is blocked. If a Content-Security-Policy applies, add 'wasm-unsafe-eval' to " +
        `its script-src. (${describeError(error)})`,
    );
  }
  if (!WebAssembly.validate(Uint8Array.from([...EMPTY_MODULE, ...SIMD_TYPE]))) {
    throw new GraderError(
      'unsupported',
      'This browser lacks WebAssembly SIMD. It takes Chrome 91, Firefox 89, Safari 16.4 or later.',
    );
  }
}

async function createBackend(wasmBytes: BufferSource, onStep?: () => void): Promise<WasmBackend> {
  try {
    const { instance } = await WebAssembly.instantiate(wasmBytes);
    return new WasmBackend(instance.exports as unknown as WasmExports, onStep);
  } catch (error) {
    await checkSupport();
    throw new GraderError(
      'backend-failed',
      `The WASM kernels did not load: ${describeError(error)}`,
    );
  }
}

/** Selects the WASM SIMD back end. A later call selects the same one, with its tensors intact. */
export async function startWasm(wasmBytes: BufferSource, onStep?: () => void): Promise<void> {
  const backend = await createBackend(wasmBytes, onStep);
  if (!engine().findBackendFactory(NAME)) {
    engine().registerBackend(NAME, () => backend);
    registerKernels(NAME, wasmKernels);
  }
  await engine().setBackend(NAME);
}
