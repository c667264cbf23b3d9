/** Hands each operation of ops.ts to its function in assembly/. */

import type { TensorInfo } from '@tensorflow/tfjs-core';
import type { Kernels } from '../backend.js';
import type { Signatures } from '../ops.js';
import type { WasmBackend } from './wasm-backend.js';

/** tfjs tracks an output only once its kernel has returned, so a failed kernel frees its own. */
function fill(backend: WasmBackend, out: TensorInfo, write: (address: number) => void): TensorInfo {
  try {
    write(backend.addressOf(out));
    return out;
  } catch (error) {
    backend.disposeData(out.dataId);
    throw error;
  }
}

/** Where the distances' queries and keys have their rows for no distance. */
type DistanceRows = [queries: number, keys: number];

interface Sequence {
  out: number;
  queries: number;
  keysValues: number;
  rows: number;
  keys: number;
  distances?: DistanceRows;
}

function attend(
  { wasm, arena }: WasmBackend,
  { out, queries, keysValues, rows, keys, distances = [0, 0] }: Sequence,
  { width, heads, asMaps }: { width: number; heads: number; asMaps: boolean },
): void {
  const headSize = width / heads;
  arena.borrow(wasm.attentionScratchBytes(keys, headSize), (scratch) => {
    const sizes = [rows, keys, heads, headSize];
    wasm.attend(out, queries, keysValues, scratch, ...sizes, Number(asMaps), ...distances);
  });
}

function attendInSequences(
  { inputs, attrs: { heads }, backend }: Signatures['RaggedAttention'] & { backend: WasmBackend },
  distances?: DistanceRows,
): TensorInfo {
  const { queries, keysValues, ranges } = inputs;
  const [rows, width] = queries.shape;
  const range = backend.readSync(ranges.dataId);
  return fill(backend, backend.makeOutput(queries.shape), (out) => {
    for (let row = 0, end = 0; row < rows; row = end) {
      const first = range[2 * row]!;
      const keys = range[2 * row + 1]!;
      while (range[2 * end] === first && range[2 * end + 1] === keys) end++;
      const sequence = {
        out: out + row * width * 4,
        queries: backend.addressOf(queries) + row * width * 4,
        keysValues: backend.addressOf(keysValues) + first * width * 8,
        rows: end - row,
        keys,
        distances,
      };
      attend(backend, sequence, { width, heads, asMaps: false });
    }
  });
}

export const wasmKernels: Kernels<WasmBackend> = {
  LoadMatrix({ attrs: { outputs, inputs, nibbles, scales }, backend }) {
    const { wasm, arena } = backend;
    const matrix = backend.makeOutput([wasm.matrixBytes(outputs, inputs) / 4], 'int32');
    return fill(backend, matrix, (out) => {
      arena.borrow(nibbles.length + scales.length, (source) => {
        const bytes = new Uint8Array(arena.buffer, source);
        bytes.set(nibbles);
        bytes.set(scales, nibbles.length);
        wasm.prepareMatrix(out, source, source + nibbles.length, outputs, inputs);
      });
    });
  },

  PackedLinear({ inputs: { x, matrix, bias, residual }, attrs: { gelu }, backend }) {
    const [rows, inputs] = x.shape;
    const outputs = bias.shape[0]!;
    const operands = [x, matrix, bias, residual].map((it) => (it ? backend.addressOf(it) : 0));
    return fill(backend, backend.makeOutput([rows, outputs]), (out) => {
      backend.wasm.linear(out, ...operands, rows, outputs, inputs, Number(gelu));
    });
  },

  LayerNorm({ inputs: { x, gain, bias }, attrs: { epsilon }, backend }) {
    const operands = [x, gain, bias].map((it) => backend.addressOf(it));
    return fill(backend, backend.makeOutput(x.shape), (out) => {
      backend.wasm.layerNorm(out, ...operands, ...x.shape, epsilon);
    });
  },

  TakeRows({ inputs: { x, rows }, attrs: { width }, backend }) {
    const out = backend.makeOutput([rows.shape[0]!, width]);
    const from = backend.view(x.dataId);
    const to = backend.view(out.dataId);
    backend.view(rows.dataId).forEach((row, place) => {
      to.set(from.subarray(row * width, (row + 1) * width), place * width);
    });
    return out;
  },

  RaggedAttention: (call) => attendInSequences(call),

  RelativeAttention(call) {
    const { inputs, backend } = call;
    const [rows, width] = inputs.distanceKeys.shape;
    const middle = (table: TensorInfo) => backend.addressOf(table) + ((rows - 1) / 2) * width * 4;
    return attendInSequences(call, [middle(inputs.distanceQueries), middle(inputs.distanceKeys)]);
  },

  PooledLstm({ inputs: { x, weights, ranges }, attrs: { units }, backend }) {
    const [count] = ranges.shape;
    const [, width] = x.shape;
    const range = backend.readSync(ranges.dataId);
    const directionBytes = (width + units + 1) * units * 16;
    return fill(backend, backend.makeOutput([count, 2 * units]), (out) => {
      backend.arena.borrow(units * 24, (scratch) => {
        // A direction at a time, so that its weights stay in the cache.
        for (const backwards of [0, 1]) {
          for (let sequence = 0; sequence < count; sequence++) {
            const length = range[2 * sequence + 1]!;
            const first = range[2 * sequence]! + backwards * (length - 1);
            backend.wasm.pooledLstm(
              out + (2 * sequence + backwards) * units * 4,
              backend.addressOf(x) + first * width * 4,
              (backwards ? -4 : 4) * width,
              length,
              backend.addressOf(weights) + backwards * directionBytes,
              scratch,
              width,
              units,
            );
          }
        }
      });
    });
  },

  AttentionMaps({ inputs: { queries, keysValues }, attrs: { heads }, backend }) {
    const [rows, width] = queries.shape;
    const [keys] = keysValues.shape;
    return fill(backend, backend.makeOutput([heads, rows, keys]), (out) => {
      const sequence = {
        out,
        queries: backend.addressOf(queries),
        keysValues: backend.addressOf(keysValues),
        rows,
        keys,
      };
      attend(backend, sequence, { width, heads, asMaps: true });
    });
  },
};
