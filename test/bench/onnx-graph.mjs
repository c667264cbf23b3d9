// A small writer of ONNX files.

import proto from 'onnx-proto';

const { AttributeProto, ModelProto, TensorProto } = proto.onnx;
export const TYPES = TensorProto.DataType;

const TYPE_OF_ARRAY = {
  Float32Array: TYPES.FLOAT,
  Int8Array: TYPES.INT8,
  Uint8Array: TYPES.UINT8,
  BigInt64Array: TYPES.INT64,
};

function attribute([name, value]) {
  const { INT, INTS, FLOAT } = AttributeProto.AttributeType;
  if (Array.isArray(value)) return { name, type: INTS, ints: value };
  return Number.isInteger(value) ? { name, type: INT, i: value } : { name, type: FLOAT, f: value };
}

function declaration({ name, type, shape }) {
  const dim = shape.map((it) => (typeof it === 'string' ? { dimParam: it } : { dimValue: it }));
  return { name, type: { tensorType: { elemType: type, shape: { dim } } } };
}

/** Values are names: each method returns the name of what it adds. */
export class OnnxGraph {
  #nodes = [];
  #constants = [];

  constant(array, dims = [array.length]) {
    const name = `constant${this.#constants.length}`;
    const rawData = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    this.#constants.push({ name, dims, dataType: TYPE_OF_ARRAY[array.constructor.name], rawData });
    return name;
  }

  scalar(value) {
    return this.constant(Float32Array.of(value), []);
  }

  integers(values, dims) {
    return this.constant(BigInt64Array.from(values, BigInt), dims);
  }

  /** An operator from outside the standard is named as `domain:operator`. */
  opWithOutputs(count, operator, input, attributes = {}) {
    const [opType, domain] = operator.split(':').reverse();
    const name = `${opType}${this.#nodes.length}`;
    const output = Array.from({ length: count }, (_, i) => `${name}_${i}`);
    this.#nodes.push({
      name,
      opType,
      domain,
      input,
      output,
      attribute: Object.entries(attributes).map(attribute),
    });
    return output;
  }

  op(opType, input, attributes) {
    return this.opWithOutputs(1, opType, input, attributes)[0];
  }

  encode(input, output) {
    const graph = {
      name: 'graph',
      node: this.#nodes,
      initializer: this.#constants,
      input: [declaration(input)],
      output: [declaration(output)],
    };
    return ModelProto.encode({
      irVersion: 8,
      opsetImport: [
        { domain: '', version: 17 },
        { domain: 'com.microsoft', version: 1 },
      ],
      graph,
    }).finish();
  }
}
