import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GraderError } from '../../src/grader-error.js';
import type { PackTensor } from '../../src/models/network.js';
import { filesOf, parseManifest } from '../../src/packs/manifest.js';
import { readTensors } from '../../src/packs/safetensors.js';
import { shippedManifest, toSafetensors } from '../support/tiny-pack.js';

const SEEDED = { seed: 11, numRuns: 2000 };

/** The result, or undefined after a `GraderError`. Any other error fails the test. */
function orRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    expect(error).toBeInstanceOf(GraderError);
    return undefined;
  }
}

function paths(value: unknown): string[][] {
  if (typeof value !== 'object' || !value) return [];
  return Object.entries(value).flatMap(([key, it]) => [
    [key],
    ...paths(it).map((p) => [key, ...p]),
  ]);
}

/** `value` with one part, at any depth, replaced by anything. */
function damaged(value: object) {
  const anything = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom(undefined, 2 ** 40, -1));
  return fc.tuple(fc.constantFrom(...paths(value)), anything).map(([path, part]) => {
    const copy = structuredClone(value);
    path.slice(0, -1).reduce((it: any, key) => it[key], copy)[path.at(-1)!] = part;
    return JSON.stringify(copy);
  });
}

describe('a manifest', () => {
  const manifest = shippedManifest();
  const parse = (change: object) =>
    parseManifest(JSON.stringify({ ...manifest, ...change }), 'url');
  const shard = manifest.shards[0]!;

  test('of a later format asks for a newer library', () => {
    expect(() => parse({ format: 3 })).toThrow(
      expect.objectContaining({ code: 'version-mismatch' }),
    );
  });

  test.each([
    ['shards', [{ ...shard, file: '//example.org/a' }]],
    ['shards', [{ ...shard, file: '../a' }]],
    ['shards', [{ ...shard, bytes: 2 ** 31 }]],
    ['shards', Array(1000).fill(shard)],
    ['sizes', { ...manifest.sizes, layers: 1e6 }],
    ['labels', ['right', 'wrong']],
  ])('with bad %s is refused by name', (field, value) => {
    expect(() => parse({ [field]: value })).toThrow(`"${field}"`);
  });

  test('that is damaged is refused, or is still safe to use', () => {
    const property = fc.property(fc.oneof(damaged(manifest), fc.json()), (text) => {
      const parsed = orRefused(() => parseManifest(text, 'url'));
      for (const { file, bytes } of parsed ? filesOf(parsed) : []) {
        expect(new URL(file, 'http://localhost/pack/').href).toBe(`http://localhost/pack/${file}`);
        expect(bytes).toBeLessThanOrEqual(2 ** 25);
      }
    });
    fc.assert(property, SEEDED);
  });
});

describe('a shard', () => {
  const rows = (...bytes: number[]): PackTensor => ({
    dtype: 'U8',
    shape: [bytes.length / 2, 2],
    data: Uint8Array.from(bytes),
  });
  const buffer = (bytes: Uint8Array) => Uint8Array.from(bytes).buffer;
  const shard = (...tensors: [string, PackTensor][]) => buffer(toSafetensors(tensors));

  test('gives back a tensor that was cut by rows, whole', () => {
    const tensors = readTensors([shard(['a#1', rows(5, 6)]), shard(['a#0', rows(1, 2, 3, 4)])]);
    expect([...tensors.keys()]).toEqual(['a']);
    expect(tensors.get('a')!.parts).toEqual([rows(1, 2, 3, 4), rows(5, 6)]);
    expect(tensors.get('a')).toMatchObject(rows(1, 2, 3, 4, 5, 6));
  });

  test('that is damaged is refused, or claims no more bytes than it has', () => {
    const header = {
      'a#0': { dtype: 'F32', shape: [2, 2], data_offsets: [0, 16] },
      'a#1': { dtype: 'F32', shape: [1, 2], data_offsets: [16, 24] },
    };
    const withHeader = damaged(header).map((text) => {
      const length = Buffer.alloc(8);
      length.writeUInt32LE(Buffer.byteLength(text));
      return Buffer.concat([length, Buffer.from(text), Buffer.alloc(24)]);
    });
    const property = fc.property(fc.oneof(withHeader, fc.uint8Array()), (bytes) => {
      const tensors = [...(orRefused(() => readTensors([buffer(bytes)]))?.values() ?? [])];
      expect(tensors.reduce((sum, it) => sum + it.data.length, 0)).toBeLessThanOrEqual(24);
    });
    fc.assert(property, SEEDED);
  });
});
