// The pack's network as an ONNX file. For WASM it has the form that ONNX Runtime's dynamic
// quantization gives: int8 weights with a scale an output, and activations quantized as they arrive.
// For WebGPU it has the pack's own 4-bit blocks, as `MatMulNBits` takes them.

import { OnnxGraph, TYPES } from './onnx-graph.mjs';

const BLOCK = 64;

/** `values` is [outputs, inputs]; the levels are [inputs, outputs]. */
function quantizeColumns(values, outputs) {
  const inputs = values.length / outputs;
  const levels = new Int8Array(values.length);
  const scales = new Float32Array(outputs).map((_, output) => {
    const row = values.subarray(output * inputs, (output + 1) * inputs);
    const scale = largestOf(row) / 127;
    for (let i = 0; i < inputs; i++) levels[i * outputs + output] = Math.round(row[i] / scale);
    return scale;
  });
  return { levels, scales, inputs };
}

function largestOf(values) {
  let largest = 1e-12;
  for (let i = 0; i < values.length; i++) largest = Math.max(largest, Math.abs(values[i]));
  return largest;
}

export function buildPeerModel(provider, sizes, tensors, decodeHalves) {
  const { width, heads } = sizes;
  const graph = new OnnxGraph();
  const op = graph.op.bind(graph);
  const bytes = (name) => tensors.get(name).data;
  const floats = (name) => new Float32Array(bytes(name).slice().buffer);

  function unpack(name) {
    const nibbles = bytes(`${name}.weight`);
    const scales = decodeHalves(bytes(`${name}.scales`));
    const values = new Float32Array(nibbles.length * 2);
    for (let i = 0; i < values.length; i++) {
      values[i] = (((nibbles[i >> 1] >> (4 * (i & 1))) & 15) - 8) * scales[i >> 6];
    }
    return values;
  }

  function lookUp(table, ids) {
    const scale = largestOf(table) / 127;
    const levels = new Uint8Array(table.length);
    for (let i = 0; i < table.length; i++) levels[i] = Math.round(table[i] / scale) + 128;
    const rows = op('Gather', [graph.constant(levels, [table.length / width, width]), ids]);
    const zero = graph.constant(Uint8Array.of(128), []);
    return op('DequantizeLinear', [rows, graph.scalar(scale), zero]);
  }

  const quantize = (x) => graph.opWithOutputs(3, 'DynamicQuantizeLinear', [x]);

  function multiply([x, xScale, xZero], weights, bias) {
    const { levels, scales, inputs } = quantizeColumns(weights, bias.length);
    const zeros = graph.constant(new Int8Array(bias.length));
    const sums = op('MatMulInteger', [
      x,
      graph.constant(levels, [inputs, bias.length]),
      xZero,
      zeros,
    ]);
    const scale = op('Mul', [xScale, graph.constant(scales)]);
    const product = op('Mul', [op('Cast', [sums], { to: TYPES.FLOAT }), scale]);
    return op('Add', [product, graph.constant(bias)]);
  }

  function partOf(array, part, parts) {
    return array.subarray((part * array.length) / parts, ((part + 1) * array.length) / parts);
  }

  function multiplyPacked(x, nibbles, scales, bias) {
    const [outputs, blocks] = [bias.length, scales.length / bias.length];
    const weights = graph.constant(nibbles, [outputs, blocks, BLOCK / 2]);
    const shape = { K: blocks * BLOCK, N: outputs, bits: 4, block_size: BLOCK };
    const product = op('com.microsoft:MatMulNBits', [x, weights, graph.constant(scales)], shape);
    return op('Add', [product, graph.constant(bias)]);
  }

  /** The layer's outputs, in equal parts. */
  function project(name, x, parts) {
    const each = (work, ...arrays) =>
      Array.from({ length: parts }, (_, at) => work(...arrays.map((it) => partOf(it, at, parts))));
    const bias = floats(`${name}.bias`);
    if (provider === 'webgpu') {
      const [nibbles, scales] = [bytes(`${name}.weight`), decodeHalves(bytes(`${name}.scales`))];
      return each((...part) => multiplyPacked(x, ...part), nibbles, scales, bias);
    }
    const quantized = quantize(x);
    return each((...part) => multiply(quantized, ...part), unpack(name), bias);
  }

  const dense = (name, x) => project(name, x, 1)[0];

  function classify(x) {
    const [weights, bias] = [floats('head.weight'), floats('head.bias')];
    if (provider === 'wasm') return multiply(quantize(x), weights, bias);
    const head = graph.constant(weights, [bias.length, width]);
    return op('Gemm', [x, head, graph.constant(bias)], { transB: 1 });
  }

  function addAndNorm(name, a, b) {
    const parameters = ['weight', 'bias'].map((part) => graph.constant(floats(`${name}.${part}`)));
    const attributes = { axis: -1, epsilon: sizes.epsilon };
    return op('LayerNormalization', [op('Add', [a, b]), ...parameters], attributes);
  }

  function gelu(x) {
    const erf = op('Erf', [op('Div', [x, graph.scalar(Math.SQRT2)])]);
    return op('Mul', [op('Mul', [x, op('Add', [erf, graph.scalar(1)])]), graph.scalar(0.5)]);
  }

  function attend(name, x) {
    const [query, key, value] = project(name, x, 3).map((projected, i) => {
      const split = op('Reshape', [projected, graph.integers([0, 0, heads, width / heads])]);
      return op('Transpose', [split], { perm: i === 1 ? [0, 2, 3, 1] : [0, 2, 1, 3] });
    });
    const scores = op('Div', [op('MatMul', [query, key]), graph.scalar(Math.sqrt(width / heads))]);
    const mixed = op('MatMul', [op('Softmax', [scores], { axis: -1 }), value]);
    const joined = op('Transpose', [mixed], { perm: [0, 2, 1, 3] });
    return op('Reshape', [joined, graph.integers([0, 0, width])]);
  }

  const length = op('Gather', [op('Shape', ['ids']), graph.integers([1], [])]);
  const places = op('Range', [graph.integers([0], []), length, graph.integers([1], [])]);
  const positions = lookUp(decodeHalves(bytes('positions.weight')), places);
  let x = addAndNorm('embedding_norm', lookUp(unpack('words'), 'ids'), positions);
  for (let layer = 0; layer < sizes.layers; layer++) {
    const name = `layers.${layer}`;
    x = addAndNorm(`${name}.attention_norm`, dense(`${name}.out`, attend(`${name}.qkv`, x)), x);
    const expanded = gelu(dense(`${name}.expand`, x));
    x = addAndNorm(`${name}.output_norm`, dense(`${name}.reduce`, expanded), x);
  }
  const first = op('Gather', [x, graph.integers([0], [])], { axis: 1 });
  const pooled = op('Tanh', [dense('pooler', first)]);
  const logits = classify(pooled);
  return graph.encode(
    { name: 'ids', type: TYPES.INT64, shape: ['batch', 'tokens'] },
    { name: logits, type: TYPES.FLOAT, shape: ['batch', 5] },
  );
}
