import { expect, test } from 'vitest';
import type { PackTensor, RobertaSizes } from '../../src/models/network.js';
import { createRoberta } from '../../src/models/roberta.js';
import { TINY, randomPack } from './random-pack.js';

// No back end is started in this file, so a pack that passes its check fails with another code.
function failureOf(sizes: RobertaSizes, tensors: Map<string, PackTensor>): unknown {
  try {
    return createRoberta(sizes, tensors);
  } catch (error) {
    return error;
  }
}

function invalidPack(naming: string) {
  return { code: 'invalid-pack', message: expect.stringContaining(naming) as string };
}

const pack = randomPack(TINY);

test('a sound pack gets as far as the back end', () => {
  expect(failureOf(TINY, pack)).toMatchObject({ code: 'backend-failed' });
});

test('each tensor is checked for presence, type, shape and length', () => {
  for (const [name, tensor] of pack) {
    const without = new Map(pack);
    without.delete(name);
    expect(failureOf(TINY, without)).toMatchObject(invalidPack(name));
    for (const change of [
      { dtype: tensor.dtype === 'U8' ? ('F16' as const) : ('U8' as const) },
      { shape: [...tensor.shape, 1] },
      { data: tensor.data.subarray(4) },
    ]) {
      const changed = new Map(pack).set(name, { ...tensor, ...change });
      expect(failureOf(TINY, changed)).toMatchObject(invalidPack(name));
    }
  }
});

test('a misaligned tensor is refused', () => {
  const data = new Uint8Array(21).subarray(1);
  const changed = new Map(pack).set('head.bias', { dtype: 'F32', shape: [5], data });
  expect(failureOf(TINY, changed)).toMatchObject(invalidPack('head.bias is not aligned'));
});

test.each<[Partial<RobertaSizes>, string]>([
  [{ layers: 0 }, 'layers'],
  [{ layers: 1e15 }, 'layers.2.qkv'],
  [{ vocabulary: 1e12 }, 'words.weight'],
  [{ positions: 1.5 }, 'positions'],
  [{ width: 96 }, 'width'],
  [{ intermediate: 100 }, 'intermediate'],
  [{ heads: 3 }, 'heads'],
  [{ heads: 16 }, 'heads'],
  [{ epsilon: NaN }, 'epsilon'],
])('the sizes %j are refused', (change, naming) => {
  expect(failureOf({ ...TINY, ...change }, pack)).toMatchObject(invalidPack(naming));
});
