/** Reads a pack's shards as views, trusting nothing in their headers. */

import { GraderError } from '../grader-error.js';
import type { PackTensor } from '../models/network.js';
import { freeBuffer } from './free-buffer.js';

const ELEMENT_BYTES = { U8: 1, F16: 2, F32: 4 };
const MAX_HEADER_BYTES = 2 ** 20;

function refuse(problem: string): never {
  throw new GraderError('invalid-pack', `A shard of the model is malformed: ${problem}.`);
}

const areCounts = (value: unknown): value is number[] =>
  Array.isArray(value) && value.every((it) => Number.isSafeInteger(it) && it >= 0);

function readHeader(shard: ArrayBuffer): { entries: [string, unknown][]; start: number } {
  const length =
    shard.byteLength < 8 ? Infinity : Number(new DataView(shard).getBigUint64(0, true));
  if (length > Math.min(MAX_HEADER_BYTES, shard.byteLength - 8)) refuse('its header is too long');
  try {
    const header = JSON.parse(new TextDecoder().decode(new Uint8Array(shard, 8, length)));
    return { entries: Object.entries(header), start: 8 + length };
  } catch {
    refuse('its header is not JSON');
  }
}

function* readShard(shard: ArrayBuffer): Generator<[string, PackTensor]> {
  const { entries, start } = readHeader(shard);
  let unclaimed = shard.byteLength - start;
  for (const [name, entry] of entries) {
    if (name === '__metadata__') continue;
    const { dtype, shape, data_offsets: offsets } = Object(entry);
    if (typeof dtype !== 'string' || !Object.hasOwn(ELEMENT_BYTES, dtype)) {
      refuse(`${name} has an unknown type`);
    }
    if (!areCounts(shape) || !areCounts(offsets)) refuse(`${name} has no shape or place`);
    const type = dtype as PackTensor['dtype'];
    const bytes = shape.reduce((product, size) => product * size, ELEMENT_BYTES[type]);
    const [from = NaN, to = NaN] = offsets;
    unclaimed -= bytes;
    if (to - from !== bytes || start + to > shard.byteLength || unclaimed < 0) {
      refuse(`${name} does not fit its place`);
    }
    const view = new Uint8Array(shard, start + from, bytes);
    const aligned = view.byteOffset % ELEMENT_BYTES[type] === 0;
    yield [name, { dtype: type, shape, data: aligned ? view : view.slice() }];
  }
}

function joinBytes(parts: PackTensor[]): Uint8Array {
  const data = new Uint8Array(parts.reduce((sum, it) => sum + it.data.length, 0));
  let offset = 0;
  for (const part of parts) {
    data.set(part.data, offset);
    offset += part.data.length;
    part.spend?.(part.data.length);
  }
  return data;
}

function joinRows(name: string, parts: PackTensor[]): PackTensor {
  const kind = (it: PackTensor) => `${it.dtype} ${it.shape.slice(1)}`;
  const first = parts[0]!;
  if (parts.some((it) => kind(it) !== kind(first))) refuse(`the parts of ${name} differ`);
  const rows = parts.reduce((sum, it) => sum + (it.shape[0] ?? 0), 0);
  const whole = { dtype: first.dtype, shape: [rows, ...first.shape.slice(1)] };
  return {
    ...whole,
    parts,
    get data() {
      if (parts.length > 1) parts.push({ ...whole, data: joinBytes(parts.splice(0)) });
      return parts[0]!.data;
    },
  };
}

/** A tensor that was cut by rows into `name#0`, `name#1`... is joined. */
function joinParts(entries: [string, PackTensor][]): Map<string, PackTensor> {
  const tensors = new Map(entries);
  for (const first of [...tensors.keys()].filter((key) => key.endsWith('#0'))) {
    const name = first.slice(0, -2);
    const parts: PackTensor[] = [];
    for (let key = first; tensors.has(key); key = `${name}#${parts.length}`) {
      parts.push(tensors.get(key)!);
      tensors.delete(key);
    }
    if (parts.length > 0) tensors.set(name, joinRows(name, parts));
  }
  return tensors;
}

/** Every tensor of the shards. */
export function readTensors(shards: readonly ArrayBuffer[]): Map<string, PackTensor> {
  return joinParts(shards.flatMap((shard) => [...readShard(shard)]));
}

/** Weights and scales stay views, and the shard is freed once they are spent. The floats are few. */
function takeShard(shard: ArrayBuffer): [string, PackTensor][] {
  const entries = [...readShard(shard)];
  let unspent = 0;
  const spend = (bytes: number) => {
    if ((unspent -= bytes) === 0) freeBuffer(shard);
  };
  for (const [, tensor] of entries) {
    if (tensor.dtype !== 'F32') {
      unspent += tensor.data.length;
      tensor.spend = spend;
    } else {
      tensor.data = tensor.data.slice();
    }
  }
  spend(0);
  return entries;
}

/** Every tensor, for one network only: the shards empty as it takes them, so none is held twice. */
export function takeTensors(shards: readonly ArrayBuffer[]): Map<string, PackTensor> {
  return joinParts(shards.flatMap(takeShard));
}
