/**
 * Attention on WebGPU, with a thread for each head of each query. Neighbouring threads are queries
 * of one head, so they read the same key at the same time and need no shared memory or barrier.
 */

import type { Distances } from '../ops.js';
import { SCALAR, VEC2, VEC4, type Shader } from './shader.js';

/** The head size is compiled in, so that a query can stay in registers. */
const scoring = (headSize: number) => /* wgsl */ `
  const QUADS = ${headSize / 4};
  var<private> query: array<vec4<f32>, QUADS>;

  fn loadQuery(row: i32, head: i32) {
    let start = (row * uniforms.heads + head) * QUADS;
    for (var quad = 0; quad < QUADS; quad++) {
      query[quad] = queries[start + quad] * inverseSqrt(f32(QUADS * 4));
    }
  }

  fn keyStart(token: i32, head: i32) -> i32 {
    return (token * 2 * uniforms.heads + head) * QUADS;
  }

  fn scoreKey(token: i32, head: i32) -> f32 {
    let start = keyStart(token, head);
    var sum = vec4<f32>(0.0);
    for (var quad = 0; quad < QUADS; quad++) { sum += query[quad] * keysValues[start + quad]; }
    return sum.x + sum.y + sum.z + sum.w;
  }

  // Never overflows, and never leaves the range in which GPUs agree.
  fn weigh(score: f32, highest: f32) -> f32 {
    return exp(clamp(score - highest, -60.0, 0.0));
  }`;

/** Scores, softmax and mixing in one sweep over the keys: no score is ever stored. */
const sweep = /* wgsl */ `
  fn main(index: i32) {
    let row = index % uniforms.rows;
    let head = index / uniforms.rows;
    if (head >= uniforms.heads) { return; }
    loadQuery(row, head);
    let range = ranges[row];

    var mixed = array<vec4<f32>, QUADS>();
    var total = 0.0;
    var highest = scoreOf(row, range.x, head);
    for (var token = range.x; token < range.x + range.y; token++) {
      let score = scoreOf(row, token, head);
      let raised = max(highest, score);
      let fade = weigh(highest, raised);
      let weight = weigh(score, raised);
      let start = keyStart(token, head) + uniforms.heads * QUADS;
      for (var quad = 0; quad < QUADS; quad++) {
        mixed[quad] = mixed[quad] * fade + keysValues[start + quad] * weight;
      }
      total = total * fade + weight;
      highest = raised;
    }

    let start = (row * uniforms.heads + head) * QUADS;
    for (var quad = 0; quad < QUADS; quad++) { result[start + quad] = mixed[quad] / total; }
  }`;

type Input = 'queries' | 'keysValues' | 'ranges';

export function attentionShader(headSize: number): Shader<Input, 'rows' | 'heads'> {
  return {
    key: `RaggedAttention${headSize}`,
    inputs: { queries: VEC4, keysValues: VEC4, ranges: VEC2 },
    result: VEC4,
    uniforms: { rows: 'i32', heads: 'i32' },
    threads: 32,
    code: /* wgsl */ `
      ${scoring(headSize)}

      fn scoreOf(row: i32, token: i32, head: i32) -> f32 {
        return scoreKey(token, head);
      }
      ${sweep}`,
  };
}

export function relativeAttentionShader(
  headSize: number,
): Shader<Input | keyof Distances, 'rows' | 'heads' | 'reach' | 'allTokens'> {
  const plain = attentionShader(headSize);
  return {
    ...plain,
    key: `RelativeAttention${headSize}`,
    inputs: { ...plain.inputs, distanceQueries: VEC4, distanceKeys: VEC4 },
    uniforms: { ...plain.uniforms, reach: 'i32', allTokens: 'i32' },
    code: /* wgsl */ `
      ${scoring(headSize)}

      fn scoreOf(row: i32, token: i32, head: i32) -> f32 {
        let own = select(ranges[row].x, row, uniforms.allTokens != 0);
        let apart = ((own - token + uniforms.reach) * uniforms.heads + head) * QUADS;
        let start = keyStart(token, head);
        var sum = vec4<f32>(0.0);
        for (var quad = 0; quad < QUADS; quad++) {
          let key = keysValues[start + quad];
          sum += query[quad] * (key + distanceKeys[apart + quad]);
          sum += key * distanceQueries[apart + quad] * inverseSqrt(f32(QUADS * 4));
        }
        return (sum.x + sum.y + sum.z + sum.w) * inverseSqrt(3.0);
      }
      ${sweep}`,
  };
}

export function attentionMapsShader(
  headSize: number,
): Shader<'queries' | 'keysValues', 'rows' | 'heads' | 'tokens'> {
  return {
    key: `AttentionMaps${headSize}`,
    inputs: { queries: VEC4, keysValues: VEC4 },
    result: SCALAR,
    uniforms: { rows: 'i32', heads: 'i32', tokens: 'i32' },
    threads: 32,
    code: /* wgsl */ `
      ${scoring(headSize)}

      fn main(index: i32) {
        let head = index / uniforms.rows;
        if (head >= uniforms.heads) { return; }
        loadQuery(index % uniforms.rows, head);
        let start = index * uniforms.tokens;

        var highest = scoreKey(0, head);
        for (var token = 0; token < uniforms.tokens; token++) {
          let score = scoreKey(token, head);
          result[start + token] = score;
          highest = max(highest, score);
        }
        var total = 0.0;
        for (var token = 0; token < uniforms.tokens; token++) {
          total += weigh(result[start + token], highest);
        }
        for (var token = 0; token < uniforms.tokens; token++) {
          result[start + token] = weigh(result[start + token], highest) / total;
        }
      }`,
  };
}
