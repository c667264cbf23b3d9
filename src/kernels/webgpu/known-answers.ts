/** Runs every kernel on a small problem, and compares it with the same sums in plain JavaScript. */

import type { Tensor } from '@tensorflow/tfjs-core';
import { GraderError } from '../../grader-error.js';
import { compute, upload, type Backend } from '../backend.js';
import { decodeHalves } from '../half-floats.js';
import * as ops from '../ops.js';

// One row more than a tile, two tiles across, and heads of the shipped model's size.
const ROWS = 33;
const WIDTH = 128;
const HEADS = 2;
const HEAD_SIZE = WIDTH / HEADS;
const KEYS = 5;
const EPSILON = 1e-5;
/** Answers are of order 1. A sound GPU is within 1e-5; this allows for the tanh form of GELU. */
const TOLERANCE = 2e-3;

interface Problem {
  name: string;
  run(): Tensor;
  expected: Float32Array;
}

function table(rows: number, columns: number, cell: (row: number, column: number) => number) {
  return new Float32Array(rows * columns).map((_, i) => cell(Math.floor(i / columns), i % columns));
}

/** Values from -1 to 1 with no short period. */
function noise(count: number, seed: number): Float32Array {
  return new Float32Array(count).map((_, i) => Math.sin(seed + i * i * 0.37));
}

function sum(count: number, term: (i: number) => number): number {
  let total = 0;
  for (let i = 0; i < count; i++) total += term(i);
  return total;
}

function linearProblem(x: Float32Array): Problem {
  const nibbles = Uint8Array.from(noise((WIDTH * WIDTH) / 2, 1), (value) => value * 1e4);
  // Halves of either sign near 1/32.
  const halves = Uint16Array.from(noise((WIDTH * WIDTH) / ops.BLOCK, 2), (value, i) => {
    return 0x2800 + value * 1000 + (i % 3 ? 0 : 0x8000);
  });
  const scales = new Uint8Array(halves.buffer);
  const decoded = decodeHalves(scales);
  const weights = new Float32Array(WIDTH * WIDTH).map((_, i) => {
    return (((nibbles[i >> 1]! >> (4 * (i % 2))) & 15) - 8) * decoded[Math.floor(i / ops.BLOCK)]!;
  });
  const bias = noise(WIDTH, 3);
  const residual = noise(ROWS * WIDTH, 4);
  return {
    name: 'matrix product',
    run() {
      const matrix = ops.loadMatrix({ outputs: WIDTH, inputs: WIDTH, nibbles, scales });
      const options = { residual: upload(residual, [ROWS, WIDTH]), gelu: true };
      return ops.linear(upload(x, [ROWS, WIDTH]), { matrix, bias: upload(bias) }, options);
    },
    expected: table(ROWS, WIDTH, (row, output) => {
      const product = sum(WIDTH, (i) => x[row * WIDTH + i]! * weights[output * WIDTH + i]!);
      const value = product + bias[output]! + residual[row * WIDTH + output]!;
      return (
        (value / 2) * (1 + Math.tanh(Math.sqrt(2 / Math.PI) * (value + 0.044715 * value ** 3)))
      );
    }),
  };
}

function rowProblems(x: Float32Array): Problem[] {
  const gain = noise(WIDTH, 5);
  const bias = noise(WIDTH, 6);
  const at = (row: number, i: number) => x[row * WIDTH + i]!;
  const means = table(ROWS, 1, (row) => sum(WIDTH, (i) => at(row, i)) / WIDTH);
  const variances = means.map((mean, row) => sum(WIDTH, (i) => (at(row, i) - mean) ** 2) / WIDTH);
  const picked = Int32Array.of(ROWS - 1, 0, 7);
  const input = () => upload(x, [ROWS, WIDTH]);
  return [
    {
      name: 'layer norm',
      run: () => ops.layerNorm(input(), { gain: upload(gain), bias: upload(bias) }, EPSILON),
      expected: table(ROWS, WIDTH, (row, i) => {
        const normal = (at(row, i) - means[row]!) / Math.sqrt(variances[row]! + EPSILON);
        return normal * gain[i]! + bias[i]!;
      }),
    },
    {
      name: 'choice of rows',
      run: () => ops.takeRows(input(), upload(picked)),
      expected: table(picked.length, WIDTH, (row, i) => at(picked[row]!, i)),
    },
  ];
}

/** [heads, rows, keys], from what each channel adds to a score. */
function attentionWeights(term: (row: number, key: number, channel: number) => number) {
  const weights = table(HEADS * ROWS, KEYS, (line, key) => {
    const column = Math.floor(line / ROWS) * HEAD_SIZE;
    const score = sum(HEAD_SIZE, (i) => term(line % ROWS, key, column + i));
    return Math.exp(score / Math.sqrt(HEAD_SIZE));
  });
  return table(HEADS * ROWS, KEYS, (line, key) => {
    return weights[line * KEYS + key]! / sum(KEYS, (other) => weights[line * KEYS + other]!);
  });
}

function attentionProblems(queries: Float32Array): Problem[] {
  const keysValues = noise(KEYS * 2 * WIDTH, 7).map((value) => 3 * value);
  const query = (row: number, i: number) => queries[row * WIDTH + i]!;
  const keyOf = (key: number, i: number) => keysValues[key * 2 * WIDTH + i]!;
  const mix = (weights: Float32Array) =>
    table(ROWS, WIDTH, (row, i) => {
      const line = Math.floor(i / HEAD_SIZE) * ROWS + row;
      return sum(KEYS, (key) => weights[line * KEYS + key]! * keyOf(key, WIDTH + i));
    });
  const maps = attentionWeights((row, key, i) => query(row, i) * keyOf(key, i));

  // Every query stands as the first token of the one sequence.
  const distanceShape = [2 * KEYS - 1, WIDTH];
  const [byKey, byQuery] = [9, 10].map((seed) => noise((2 * KEYS - 1) * WIDTH, seed));
  const relative = attentionWeights((row, key, i) => {
    const apart = (KEYS - 1 - key) * WIDTH + i;
    const withQuery = query(row, i) * (keyOf(key, i) + byQuery![apart]!);
    return (withQuery + keyOf(key, i) * byKey![apart]!) / Math.sqrt(3);
  });
  const distances = () => ({
    distanceQueries: upload(byKey!, distanceShape),
    distanceKeys: upload(byQuery!, distanceShape),
  });

  const ranges = Int32Array.from(table(ROWS, 2, (_, column) => column * KEYS));
  const inputs = () =>
    [upload(queries, [ROWS, WIDTH]), upload(keysValues, [KEYS, 2 * WIDTH])] as const;
  const attend = (given?: ops.Distances) =>
    ops.attention(...inputs(), upload(ranges, [ROWS, 2]), HEADS, given);
  return [
    { name: 'attention map', run: () => ops.attentionMaps(...inputs(), HEADS), expected: maps },
    { name: 'attention', run: () => attend(), expected: mix(maps) },
    { name: 'relative attention', run: () => attend(distances()), expected: mix(relative) },
  ];
}

function lstmProblem(x: Float32Array): Problem {
  const [units, steps] = [8, 3];
  const rows = WIDTH + units + 1;
  const weights = noise(2 * rows * units * 4, 8).map((value) => value / 4);
  const sigmoid = (value: number) => 1 / (1 + Math.exp(-value));
  const pooled = [0, 1].flatMap((backwards) => {
    const [cells, most] = [new Float32Array(units), new Float32Array(units).fill(-1)];
    let states = new Float32Array(units);
    for (let step = 0; step < steps; step++) {
      const token = backwards ? steps - 1 - step : step;
      const inputs = [...x.subarray(token * WIDTH, (token + 1) * WIDTH), ...states, 1];
      states = states.map((_, unit) => {
        const gate = (at: number) =>
          sum(rows, (i) => inputs[i]! * weights[((backwards * rows + i) * units + unit) * 4 + at]!);
        cells[unit] = sigmoid(gate(0)) * Math.tanh(gate(3)) + sigmoid(gate(1)) * cells[unit]!;
        return sigmoid(gate(2)) * Math.tanh(cells[unit]!);
      });
      states.forEach((state, unit) => (most[unit] = Math.max(most[unit]!, state)));
    }
    return [...most];
  });
  return {
    name: 'LSTM',
    run: () => ops.pooledLstm(upload(x, [ROWS, WIDTH]), upload(weights), [steps], units),
    expected: Float32Array.from(pooled),
  };
}

export async function checkKnownAnswers(backend: Backend): Promise<void> {
  const x = noise(ROWS * WIDTH, 0);
  const problems = [linearProblem(x), ...rowProblems(x), ...attentionProblems(x), lstmProblem(x)];
  const answers = await compute(backend, () => problems.map((problem) => problem.run()));
  problems.forEach(({ name, expected }, index) => {
    const answer = answers[index]!;
    if (!expected.every((value, i) => Math.abs(value - answer[i]!) <= TOLERANCE)) {
      throw new GraderError('backend-failed', `This GPU gives a wrong answer for a known ${name}.`);
    }
  });
}
