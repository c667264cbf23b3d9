/** Each probe runs one kernel, and returns its largest difference from the reference. */

import type { Tensor } from '@tensorflow/tfjs-core';
import { compute, selectedBackend, upload } from '../../src/kernels/backend.js';
import * as ops from '../../src/kernels/ops.js';
import { startWasm } from '../../src/kernels/wasm/start-wasm.js';
import { startWebGpu } from '../../src/kernels/webgpu/start-webgpu.js';
import { randomFloats, randomMatrix, seeded } from './random-pack.js';
import * as reference from './reference.js';

const { largestDifference, toRows } = reference;

export async function start(backend: 'wasm' | 'webgpu', allowSoftware = true): Promise<void> {
  if (backend === 'webgpu') await startWebGpu({ allowSoftware });
  else await startWasm(await (await fetch('/kernels.wasm')).arrayBuffer());
}

async function run(kernel: () => Tensor): Promise<Float32Array> {
  return (await compute(selectedBackend(), () => [kernel()]))[0]!;
}

function multiply(x: Float32Array, bytes: ops.PackedBytes, bias: Float32Array, gelu = false) {
  const input = () => upload(x, [x.length / bytes.inputs, bytes.inputs]);
  return run(() =>
    ops.linear(input(), { matrix: ops.loadMatrix(bytes), bias: upload(bias) }, { gelu }),
  );
}

export async function linearError(rows: number, outputs: number, inputs: number, fused: boolean) {
  const random = seeded(rows + outputs + inputs);
  const x = randomFloats(random, rows * inputs);
  const bytes = randomMatrix(random, outputs, inputs);
  const bias = randomFloats(random, outputs);
  const residual = randomFloats(random, rows * outputs);
  const actual = await run(() => {
    const dense = { matrix: ops.loadMatrix(bytes), bias: upload(bias) };
    const options = fused ? { residual: upload(residual, [rows, outputs]), gelu: true } : {};
    return ops.linear(upload(x, [rows, inputs]), dense, options);
  });
  const plain = reference.linear(toRows(x, inputs), reference.dequantize(bytes), bias);
  const withAll = reference.add(plain, toRows(residual, outputs)).flat().map(reference.gelu);
  return largestDifference(actual, fused ? withAll : plain.flat());
}

export type Extreme = 'parallel rows' | 'an outlier channel' | 'subnormal scales' | 'zeros';

/** The difference as a share of the largest output. */
export async function extremeLinearError(extreme: Extreme) {
  const [outputs, inputs] = [64, 1536];
  const random = seeded(5);
  const bytes = randomMatrix(random, outputs, inputs, extreme === 'subnormal scales' ? 1e-6 : 0.01);
  let x = randomFloats(random, 6 * inputs);
  if (extreme === 'parallel rows') {
    // A row that is a multiple of an output's weights gives the largest sum there can be.
    bytes.nibbles.fill(0, 0, inputs / 2);
    x = Float32Array.from(reference.dequantize(bytes).slice(0, 6).flat(), (value) => value * -50);
  } else if (extreme === 'an outlier channel') {
    // The outlier's weights are zero, so the output shows what is left of the other channels.
    for (let row = 0; row < 6; row++) x[row * inputs] = 30;
    for (let output = 0; output < outputs; output++) bytes.nibbles[(output * inputs) / 2] = 0x88;
  } else if (extreme === 'zeros') {
    x.fill(0, 0, inputs);
    bytes.nibbles.fill(0x88, 0, inputs / 2 + 32);
    new Uint16Array(bytes.scales.buffer).fill(0, 2 * (inputs / 64), 3 * (inputs / 64));
    // The largest half, on a block of zeros.
    new Uint16Array(bytes.scales.buffer)[inputs / 64] = 0x7bff;
  }
  const bias = new Float32Array(outputs);
  const expected = reference.linear(toRows(x, inputs), reference.dequantize(bytes), bias).flat();
  const largest = Math.max(...expected.map(Math.abs));
  return largestDifference(await multiply(x, bytes, bias), expected) / largest;
}

/** The values go in as the bias of a product with zeros. */
export async function geluError() {
  const values = new Float32Array(1024).map((_, i) => (i - 512) / 50);
  values.set([-1e30, -1e4, 1e4, 2 ** 100]);
  const actual = await multiply(
    new Float32Array(64),
    randomMatrix(seeded(1), 1024, 64),
    values,
    true,
  );
  return largestDifference(actual, Array.from(values, reference.gelu));
}

export async function layerNormError(rows: number, width: number, size: number, mean: number) {
  const random = seeded(rows);
  const x = randomFloats(random, rows * width, size, mean);
  const gain = randomFloats(random, width);
  const bias = randomFloats(random, width);
  const actual = await run(() =>
    ops.layerNorm(upload(x, [rows, width]), { gain: upload(gain), bias: upload(bias) }, 1e-5),
  );
  return largestDifference(actual, reference.layerNorm(toRows(x, width), gain, bias, 1e-5).flat());
}

export async function takeRowsError(picked: number[]) {
  const x = randomFloats(seeded(1), 9 * 192);
  const actual = await run(() =>
    ops.takeRows(upload(x, [9, 192]), upload(Int32Array.from(picked))),
  );
  return largestDifference(actual, picked.map((row) => toRows(x, 192)[row]!).flat());
}

/** `sharpness` scales the queries. The maps are those of the last sequence. */
export async function attentionErrors(
  lengths: number[],
  heads: number,
  headSize: number,
  sharpness: number,
) {
  const width = heads * headSize;
  const random = seeded(width);
  let tokens = 0;
  const sequences = lengths.map((length) => {
    const queries = toRows(randomFloats(random, length * width, sharpness), width);
    const keysValues = toRows(randomFloats(random, length * 2 * width), 2 * width);
    const ranges = queries.flatMap(() => [tokens, length]);
    tokens += length;
    return { queries, keysValues, ranges, ...reference.attention(queries, keysValues, heads) };
  });
  const matrix = (rows: number[][]) =>
    upload(Float32Array.from(rows.flat()), [rows.length, rows[0]!.length]);
  const all = (part: 'queries' | 'keysValues' | 'mixed') => sequences.flatMap((it) => it[part]);
  const ranges = Int32Array.from(sequences.flatMap((it) => it.ranges));
  const last = sequences.at(-1)!;
  const mixed = await run(() =>
    ops.attention(
      matrix(all('queries')),
      matrix(all('keysValues')),
      upload(ranges, [tokens, 2]),
      heads,
    ),
  );
  const maps = await run(() =>
    ops.attentionMaps(matrix(last.queries), matrix(last.keysValues), heads),
  );
  return {
    mixed: largestDifference(mixed, all('mixed').flat()),
    maps: largestDifference(maps, last.maps.flat(2)),
  };
}
