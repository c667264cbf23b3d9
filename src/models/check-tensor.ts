/** Takes a tensor from a pack, once it is known to be what the code expects. */

import { GraderError } from '../grader-error.js';
import type { PackTensor, Tensors } from './network.js';

const ELEMENT_BYTES = { U8: 1, F16: 2, F32: 4 };

export function refusePack(problem: string): never {
  throw new GraderError('invalid-pack', `The model pack is not usable: ${problem}.`);
}

export function checkTensor(
  tensors: Tensors,
  name: string,
  dtype: PackTensor['dtype'],
  shape: number[],
): Uint8Array {
  const tensor = tensors.get(name) ?? refusePack(`it has no tensor ${name}`);
  const expected = `${dtype} [${shape.join(', ')}]`;
  const found = `${tensor.dtype} [${tensor.shape.join(', ')}]`;
  if (found !== expected) refusePack(`${name} must be ${expected}, not ${found}`);
  const bytes = shape.reduce((product, side) => product * side, ELEMENT_BYTES[dtype]);
  if (tensor.data.length !== bytes) {
    refusePack(`${name} must have ${bytes} bytes, not ${tensor.data.length}`);
  }
  if (tensor.data.byteOffset % ELEMENT_BYTES[dtype]) refusePack(`${name} is not aligned`);
  return tensor.data;
}
