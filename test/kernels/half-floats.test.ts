import { expect, test } from 'vitest';
import { decodeHalves } from '../../src/kernels/half-floats.js';
import { halfAt } from './reference.js';

const bytesOf = (halves: number[]) => new Uint8Array(Uint16Array.from(halves).buffer);

test('decodes every finite half exactly', () => {
  const finite = [...Array(0x1_0000).keys()].filter((half) => (half & 0x7c00) !== 0x7c00);
  const bytes = bytesOf(finite);
  expect([...decodeHalves(bytes)]).toEqual(finite.map((_, i) => halfAt(bytes, i)));
});

test('decodes infinities and NaN', () => {
  expect([...decodeHalves(bytesOf([0x7c00, 0xfc00, 0x7e00]))]).toEqual([Infinity, -Infinity, NaN]);
});
