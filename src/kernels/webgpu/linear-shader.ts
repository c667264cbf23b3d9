/** The packed matrix product on WebGPU, with its bias, residual and GELU. */

import { decodeHalves } from '../half-floats.js';
import type { PackedBytes } from '../ops.js';
import { SCALAR, VEC4, type Shader } from './shader.js';

/** What one workgroup computes. Its two tiles take 12 of the 16 kB that every device has. */
export const TILE = { rows: 32, outputs: 64 };

/** The nibbles as the pack has them, then the scales as floats: a GPU may flush small halves. */
export function layOutMatrix({ nibbles, scales }: PackedBytes): Int32Array {
  const words = new Int32Array(nibbles.length / 4 + scales.length / 2);
  new Uint8Array(words.buffer).set(nibbles);
  new Float32Array(words.buffer, nibbles.length).set(decodeHalves(scales));
  return words;
}

export const linearShader: Shader<
  'x' | 'matrix' | 'bias' | 'residual',
  'rows' | 'outputs' | 'inputs' | 'withResidual' | 'withGelu'
> = {
  key: 'PackedLinear',
  inputs: { x: VEC4, matrix: SCALAR, bias: VEC4, residual: VEC4 },
  result: VEC4,
  uniforms: { rows: 'i32', outputs: 'i32', inputs: 'i32', withResidual: 'i32', withGelu: 'i32' },
  threads: 128,
  code: /* wgsl */ `
    // 32 inputs at a time, as 8 quads. A thread sums 4 rows by 4 outputs, and always writes whole
    // vectors, since threads that write parts of one vector race.
    var<workgroup> xTile: array<vec4<f32>, 256>; // [row][quad]
    var<workgroup> weightTile: array<vec4<f32>, 512>; // [quad][output % 4][output / 4]

    fn loadActivations(slot: i32, firstRow: i32, start: i32) {
      let row = min(firstRow + slot / 8, uniforms.rows - 1);
      xTile[slot] = x[(row * uniforms.inputs + start) / 4 + slot % 8];
    }

    fn nibbles(word: u32) -> vec4<f32> {
      return vec4<f32>((vec4<u32>(word) >> vec4<u32>(0u, 4u, 8u, 12u)) & vec4<u32>(15u)) - 8.0;
    }

    fn loadWeights(slot: i32, firstOutput: i32, start: i32) {
      let output = slot / 4;
      let first = (firstOutput + output) * uniforms.inputs + start + (slot % 4) * 8;
      let word = bitcast<u32>(matrix[first / 8]);
      let scale = bitcast<f32>(matrix[uniforms.outputs * uniforms.inputs / 8 + first / 64]);
      let place = (slot % 4) * 128 + (output % 4) * 16 + output / 4;
      weightTile[place] = nibbles(word) * scale;
      weightTile[place + 64] = nibbles(word >> 16u) * scale;
    }

    // max(v, 0) - |v| erfc(|v| / sqrt 2) / 2, where erfc(z) = 1 / p(z)^16 to within 3e-7
    // (Abramowitz and Stegun, 7.1.28). The cap on |v| keeps p^16 finite.
    fn gelu(v: vec4<f32>) -> vec4<f32> {
      let size = min(abs(v), vec4<f32>(8.0));
      let z = size * 0.7071067812;
      var p = 0.0000430638 * z + 0.0002765672;
      p = p * z + 0.0001520143;
      p = p * z + 0.0092705272;
      p = p * z + 0.0422820123;
      p = p * z + 0.0705230784;
      p = p * z + 1.0;
      p = p * p;
      p = p * p;
      p = p * p;
      p = p * p;
      return max(v, vec4<f32>(0.0)) - size / (p + p);
    }

    fn finish(row: i32, quad: i32, sum: vec4<f32>) {
      if (row >= uniforms.rows) { return; }
      let place = row * (uniforms.outputs / 4) + quad;
      var value = sum + bias[quad];
      if (uniforms.withResidual != 0) { value += residual[place]; }
      if (uniforms.withGelu != 0) { value = gelu(value); }
      result[place] = value;
    }

    fn main(index: i32) {
      let thread = i32(localIndex);
      let tilesAcross = uniforms.outputs / 64;
      let firstRow = (index / 128 / tilesAcross) * 32;
      let firstOutput = (index / 128 % tilesAcross) * 64;
      let row = (thread / 16) * 4;
      let column = thread % 16;

      var sum0 = vec4<f32>(0.0);
      var sum1 = vec4<f32>(0.0);
      var sum2 = vec4<f32>(0.0);
      var sum3 = vec4<f32>(0.0);
      for (var start = 0; start < uniforms.inputs; start += 32) {
        loadActivations(thread, firstRow, start);
        loadActivations(thread + 128, firstRow, start);
        loadWeights(thread, firstOutput, start);
        loadWeights(thread + 128, firstOutput, start);
        workgroupBarrier();
        for (var quad = 0; quad < 8; quad++) {
          let place = quad * 64 + column;
          let weights = mat4x4<f32>(
            weightTile[place], weightTile[place + 16], weightTile[place + 32], weightTile[place + 48]);
          sum0 += xTile[row * 8 + quad] * weights;
          sum1 += xTile[row * 8 + 8 + quad] * weights;
          sum2 += xTile[row * 8 + 16 + quad] * weights;
          sum3 += xTile[row * 8 + 24 + quad] * weights;
        }
        workgroupBarrier();
      }

      let outputQuad = firstOutput / 4 + column;
      finish(firstRow + row, outputQuad, sum0);
      finish(firstRow + row + 1, outputQuad, sum1);
      finish(firstRow + row + 2, outputQuad, sum2);
      finish(firstRow + row + 3, outputQuad, sum3);
    }`,
};
