import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checksum } from '../../src/packs/checksum.js';

const SEEDED = { seed: 5, numRuns: 1000 };
const files = fc.uint8Array({ minLength: 1, maxLength: 200, size: 'max' });
const sumOf = (bytes: Uint8Array) => checksum(Uint8Array.from(bytes).buffer);

test('a change to any byte changes the checksum', () => {
  const property = fc.property(
    files,
    fc.nat(),
    fc.integer({ min: 1, max: 255 }),
    (file, at, bits) => {
      const before = sumOf(file);
      file[at % file.length]! ^= bits;
      expect(sumOf(file)).not.toBe(before);
    },
  );
  fc.assert(property, SEEDED);
});

test('the same bytes in another order have another checksum', () => {
  const property = fc.property(files, fc.nat(), (file, by) => {
    const turned = file.map((_, at) => file[(at + by) % file.length]!);
    fc.pre(String(turned) !== String(file));
    expect(sumOf(turned)).not.toBe(sumOf(file));
  });
  fc.assert(property, SEEDED);
});

test('a stored checksum keeps its meaning', () => {
  expect(sumOf(Uint8Array.from({ length: 37 }, (_, at) => 7 * at))).toBe(17_605_763);
});
