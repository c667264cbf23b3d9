/** How a WGSL kernel of ours is run through tfjs. */

import type { TensorInfo } from '@tensorflow/tfjs-core';
import type { GuardedBackend } from './guarded-backend.js';

/** The components of a binding's elements. */
export const SCALAR = 1;
export const VEC2 = 2;
export const VEC4 = 4;

/**
 * tfjs declares the bindings, `result`, `uniforms` and `localIndex`, and calls `main` with the
 * index of the invocation. It may start more workgroups than were asked for, and its indices do
 * not count as uniform, so a shader checks its bounds and never branches around a barrier.
 */
export interface Shader<Input extends string, Uniform extends string> {
  /** Differs whenever `code` does. */
  key: string;
  inputs: Record<Input, number>;
  result: number;
  uniforms: Record<Uniform, 'i32' | 'f32'>;
  /** At most 128, the least that a device may offer. */
  threads: number;
  code: string;
}

/**
 * tfjs compiles a shader afresh when the shapes of its tensors relate in a new way. Sizes go in as
 * uniforms instead, so the pipelines that pass the known-answer check are the ones that grade.
 */
const ANY_SHAPE = [2];

export function runShader<Input extends string, Uniform extends string>(
  backend: GuardedBackend,
  shader: Shader<Input, Uniform>,
  call: {
    inputs: Record<Input, TensorInfo>;
    uniforms: Record<Uniform, number>;
    shape: number[];
    workgroups: number;
  },
): TensorInfo {
  const inputs = Object.keys(shader.inputs) as Input[];
  const uniforms = Object.keys(shader.uniforms) as Uniform[];
  const output = backend.makeTensorInfo(call.shape, 'float32');
  try {
    backend.runWebGPUProgram(
      {
        shaderKey: shader.key,
        variableNames: inputs,
        variableComponents: inputs.map((name) => shader.inputs[name]),
        outputComponent: shader.result,
        outputShape: ANY_SHAPE,
        uniforms: uniforms.map((name) => `${name}: ${shader.uniforms[name]},`).join(' '),
        workgroupSize: [shader.threads, 1, 1],
        dispatchLayout: { x: [0] },
        dispatch: [call.workgroups, 1, 1],
        getUserCode: () => shader.code,
      },
      inputs.map((name) => ({ ...call.inputs[name], shape: ANY_SHAPE })),
      'float32',
      uniforms.map((name) => ({
        type: shader.uniforms[name] === 'i32' ? 'int32' : 'float32',
        data: [call.uniforms[name]],
      })),
      { ...output, shape: ANY_SHAPE },
    );
    return output;
  } catch (error) {
    backend.disposeData(output.dataId);
    throw error;
  }
}
