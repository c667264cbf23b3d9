import { SCALAR, VEC4, type Shader } from './shader.js';

/** A workgroup for each sequence and direction, and a thread for each unit with its four gates. */
export const lstmShader: Shader<'x' | 'weights' | 'ranges', 'count' | 'steps' | 'width' | 'units'> =
  {
    key: 'PooledLstm',
    inputs: { x: SCALAR, weights: VEC4, ranges: SCALAR },
    result: SCALAR,
    uniforms: { count: 'i32', steps: 'i32', width: 'i32', units: 'i32' },
    threads: 128,
    code: /* wgsl */ `
    var<workgroup> states: array<f32, 128>;

    // The built-in tanh overflows on some GPUs.
    fn sigmoid(value: vec4<f32>) -> vec4<f32> {
      return 1.0 / (1.0 + exp(-clamp(value, vec4<f32>(-30.0), vec4<f32>(30.0))));
    }

    fn main(index: i32) {
      let unit = i32(localIndex);
      let job = index / 128;
      let sequence = min(job / 2, uniforms.count - 1);
      let first = ranges[2 * sequence];
      let tokens = ranges[2 * sequence + 1];
      let rows = uniforms.width + uniforms.units;
      let own = (job % 2) * (rows + 1) * uniforms.units + unit;
      let live = job < 2 * uniforms.count && unit < uniforms.units;
      var cell = 0.0;
      var state = 0.0;
      var most = -1.0;

      // Every workgroup takes as many steps as the longest, so that all meet each barrier.
      for (var turn = 0; turn < uniforms.steps; turn++) {
        states[unit] = state;
        workgroupBarrier();
        if (live && turn < tokens) {
          let token = (first + select(turn, tokens - 1 - turn, job % 2 == 1)) * uniforms.width;
          var sums = weights[own + rows * uniforms.units];
          for (var i = 0; i < uniforms.width; i++) {
            sums += x[token + i] * weights[own + i * uniforms.units];
          }
          for (var i = 0; i < uniforms.units; i++) {
            sums += states[i] * weights[own + (uniforms.width + i) * uniforms.units];
          }
          let gates = sigmoid(sums * vec4<f32>(1.0, 1.0, 1.0, 2.0));
          cell = gates.x * (2.0 * gates.w - 1.0) + gates.y * cell;
          state = gates.z * (2.0 * sigmoid(vec4<f32>(2.0 * cell)).x - 1.0);
          most = max(most, state);
        }
        workgroupBarrier();
      }
      if (live) { result[job * uniforms.units + unit] = most; }
    }`,
  };
