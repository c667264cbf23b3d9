/** A pack with the real tokenizer and small random weights, for tests that don't read the grade. */

import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PackTensor } from '../../src/models/network.js';
import type { RobertaManifest as Manifest } from '../../src/packs/manifest.js';
import { randomPack } from '../kernels/random-pack.js';
import { ROOT } from './site.js';

export const SHIPPED = join(ROOT, 'public-models/distilroberta');
export const shippedManifest = (): Manifest =>
  JSON.parse(readFileSync(join(SHIPPED, 'manifest.json'), 'utf8'));

const SHARDS = 5;

export function toSafetensors(tensors: [string, PackTensor][]): Buffer {
  let offset = 0;
  const entries = tensors.map(([name, { dtype, shape, data }]) => [
    name,
    { dtype, shape, data_offsets: [offset, (offset += data.length)] },
  ]);
  const header = Buffer.from(JSON.stringify(Object.fromEntries(entries)));
  const length = Buffer.alloc(8);
  length.writeBigUInt64LE(BigInt(header.length));
  return Buffer.concat([length, header, ...tensors.map(([, { data }]) => data)]);
}

/** Packs of different seeds share only their tokenizer. */
export function writeTinyPack(folder: string, seed = 1): Manifest {
  const shipped = shippedManifest();
  const sizes = { ...shipped.sizes, width: 64, layers: 2, heads: 2, intermediate: 128 };
  const tensors = [...randomPack(sizes, seed)];
  const write = (data: Buffer, extension: string) => {
    const sha256 = createHash('sha256').update(data).digest('hex');
    const file = sha256.slice(0, 16) + extension;
    writeFileSync(join(folder, file), data);
    return { file, bytes: data.length, sha256 };
  };
  mkdirSync(folder, { recursive: true });
  const manifest = {
    ...shipped,
    name: 'tiny',
    version: String(seed),
    aligner: undefined,
    sizes,
    tokenizer: write(readFileSync(join(SHIPPED, shipped.tokenizer.file)), '.json'),
    shards: Array.from({ length: SHARDS }, (_, shard) =>
      write(toSafetensors(tensors.filter((_, i) => i % SHARDS === shard)), '.safetensors'),
    ),
  };
  writeFileSync(join(folder, 'manifest.json'), JSON.stringify(manifest));
  return manifest;
}
