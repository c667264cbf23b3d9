/** Takes a tensor from a pack, once it is known to be what the code expects. */

import { GraderError } from '../grader-error.js';
import type { PackTensor, Tensors } from './network.js';

const ELEMENT_BYTES = { U8: 1, F16: 2, F32: 4 };

export function refusePack(problem: string): never {
  throw new GraderError('invalid-pack', `The model pack is not usable: ${problem}.`);
}

export type Expected = [name: string, dtype: PackTensor['dtype'], shape: number[]];

export function findTensor(tensors: Tensors, ...[name, dtype, shape]: Expected): PackTensor {
  const tensor = tensors.get(name) ?? refusePack(`it has no tensor ${name}`);
  const expected = `${dtype} [${shape.join(', ')}]`;
  const found = `${tensor.dtype} [${tensor.shape.join(', ')}]`;
  if (found !== expected) refusePack(`${name} must be ${expected}, not ${found}`);
  const bytes = shape.reduce((product, side) => product * side, ELEMENT_BYTES[dtype]);
  const parts = tensor.parts ?? [tensor];
  const held = parts.reduce((sum, it) => sum + it.data.length, 0);
  if (held !== bytes) refusePack(`${name} must have ${bytes} bytes, not ${held}`);
  if (parts.some((it) => it.data.byteOffset % ELEMENT_BYTES[dtype])) {
    refusePack(`${name} is not aligned`);
  }
  return tensor;
}

export function checkTensor(tensors: Tensors, ...expected: Expected): Uint8Array {
  return findTensor(tensors, ...expected).data;
}
