/** Hands each operation of ops.ts to its shader. */

import type { Kernels } from '../backend.js';
import {
  attentionMapsShader,
  attentionShader,
  relativeAttentionShader,
} from './attention-shaders.js';
import type { GuardedBackend } from './guarded-backend.js';
import { TILE, layOutMatrix, linearShader } from './linear-shader.js';
import { lstmShader } from './lstm-shader.js';
import { layerNormShader, takeRowsShader } from './row-shaders.js';
import { runShader } from './shader.js';

export const webGpuKernels: Kernels<GuardedBackend> = {
  LoadMatrix({ attrs, backend }) {
    return backend.makeResident(layOutMatrix(attrs));
  },

  PackedLinear({ inputs: { x, matrix, bias, residual }, attrs: { gelu }, backend }) {
    const [rows, inputs] = x.shape;
    const outputs = bias.shape[0]!;
    return runShader(backend, linearShader, {
      // Every binding needs a buffer, so x stands in for an absent residual and is not read as one.
      inputs: { x, matrix, bias, residual: residual ?? x },
      uniforms: { rows, outputs, inputs, withResidual: residual ? 1 : 0, withGelu: gelu ? 1 : 0 },
      shape: [rows, outputs],
      workgroups: Math.ceil(rows / TILE.rows) * (outputs / TILE.outputs),
    });
  },

  LayerNorm({ inputs, attrs: { epsilon }, backend }) {
    const [rows, width] = inputs.x.shape;
    return runShader(backend, layerNormShader, {
      inputs,
      uniforms: { rows, quads: width / 4, epsilon },
      shape: [rows, width],
      workgroups: rows,
    });
  },

  TakeRows({ inputs, attrs: { width }, backend }) {
    const count = inputs.rows.shape[0]!;
    return runShader(backend, takeRowsShader, {
      inputs,
      uniforms: { count, quads: width / 4 },
      shape: [count, width],
      workgroups: Math.ceil((count * width) / 4 / takeRowsShader.threads),
    });
  },

  RaggedAttention({ inputs, attrs: { heads }, backend }) {
    const [rows, width] = inputs.queries.shape;
    const shader = attentionShader(width / heads);
    return runShader(backend, shader, {
      inputs,
      uniforms: { rows, heads },
      shape: [rows, width],
      workgroups: Math.ceil((rows * heads) / shader.threads),
    });
  },

  RelativeAttention({ inputs, attrs: { heads }, backend }) {
    const [rows, width] = inputs.queries.shape;
    const shader = relativeAttentionShader(width / heads);
    const reach = (inputs.distanceKeys.shape[0] - 1) / 2;
    return runShader(backend, shader, {
      inputs,
      uniforms: { rows, heads, reach, allTokens: Number(rows === inputs.keysValues.shape[0]) },
      shape: [rows, width],
      workgroups: Math.ceil((rows * heads) / shader.threads),
    });
  },

  PooledLstm({ inputs, attrs: { units, steps }, backend }) {
    const [count] = inputs.ranges.shape;
    return runShader(backend, lstmShader, {
      inputs,
      uniforms: { count, steps, width: inputs.x.shape[1], units },
      shape: [count, 2 * units],
      workgroups: 2 * count,
    });
  },

  AttentionMaps({ inputs, attrs: { heads }, backend }) {
    const [rows, width] = inputs.queries.shape;
    const [tokens] = inputs.keysValues.shape;
    const shader = attentionMapsShader(width / heads);
    return runShader(backend, shader, {
      inputs,
      uniforms: { rows, heads, tokens },
      shape: [heads, rows, tokens],
      workgroups: Math.ceil((rows * heads) / shader.threads),
    });
  },
};
