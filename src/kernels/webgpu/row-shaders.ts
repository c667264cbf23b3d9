/** The WebGPU kernels that take each row on its own. */

import { SCALAR, VEC4, type Shader } from './shader.js';

/** A workgroup for each row. */
export const layerNormShader: Shader<'x' | 'gain' | 'bias', 'rows' | 'quads' | 'epsilon'> = {
  key: 'LayerNorm',
  inputs: { x: VEC4, gain: VEC4, bias: VEC4 },
  result: VEC4,
  uniforms: { rows: 'i32', quads: 'i32', epsilon: 'f32' },
  threads: 32,
  code: /* wgsl */ `
    var<workgroup> parts: array<f32, 32>;

    // Every thread adds the parts up in the same order, and so gets the same bits.
    fn rowMean(part: vec4<f32>) -> f32 {
      parts[localIndex] = part.x + part.y + part.z + part.w;
      workgroupBarrier();
      var total = 0.0;
      for (var thread = 0; thread < 32; thread++) { total += parts[thread]; }
      workgroupBarrier();
      return total / f32(uniforms.quads * 4);
    }

    fn main(index: i32) {
      let thread = i32(localIndex);
      let row = index / 32;
      let start = min(row, uniforms.rows - 1) * uniforms.quads;

      var sum = vec4<f32>(0.0);
      for (var quad = thread; quad < uniforms.quads; quad += 32) { sum += x[start + quad]; }
      let mean = rowMean(sum);

      var squares = vec4<f32>(0.0);
      for (var quad = thread; quad < uniforms.quads; quad += 32) {
        let centred = x[start + quad] - mean;
        squares += centred * centred;
      }
      let factor = inverseSqrt(rowMean(squares) + uniforms.epsilon);

      if (row >= uniforms.rows) { return; }
      for (var quad = thread; quad < uniforms.quads; quad += 32) {
        result[start + quad] = (x[start + quad] - mean) * factor * gain[quad] + bias[quad];
      }
    }`,
};

/** A thread for each quad of the result. */
export const takeRowsShader: Shader<'x' | 'rows', 'count' | 'quads'> = {
  key: 'TakeRows',
  inputs: { x: VEC4, rows: SCALAR },
  result: VEC4,
  uniforms: { count: 'i32', quads: 'i32' },
  threads: 64,
  code: /* wgsl */ `
    fn main(index: i32) {
      if (index >= uniforms.count * uniforms.quads) { return; }
      result[index] = x[rows[index / uniforms.quads] * uniforms.quads + index % uniforms.quads];
    }`,
};
