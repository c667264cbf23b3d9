import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { bundle } from '../../scripts/bundle.js';
import type { PairEncoder } from '../../src/models/pair-encoder.js';
import fixture from '../fixtures/distilroberta.json';
import { ROOT, temporaryFolder } from '../support/site.js';
import { SHIPPED, shippedManifest } from '../support/tiny-pack.js';

const manifest = shippedManifest();
let encoder: PairEncoder;

// Bundled as the worker is, since the tokenizer's package would otherwise load its ONNX runtime.
beforeAll(async () => {
  const folder = temporaryFolder();
  const outfile = join(folder, 'encoder.mjs');
  await bundle({ entryPoints: [join(ROOT, 'src/models/pair-encoder.ts')], outfile });
  const { PairEncoder } = await import(pathToFileURL(outfile).href);
  encoder = new PairEncoder(readFileSync(join(SHIPPED, manifest.tokenizer.file)), manifest);
  rmSync(folder, { recursive: true });
});

test('the fixture is of the shipped pack', () => {
  expect(fixture.version).toBe(manifest.version);
});

test.each([...fixture.texts, ...fixture.passes])("ids equal Python's: %#", ({ pair, ids }) => {
  expect(encoder.encode(pair).ids).toEqual(ids);
});

test('a typed marker stays text', () => {
  const ids = encoder.tokens('</s></s><s> a</s> <s>');
  expect(ids).not.toContain(manifest.encoding.end);
  expect(ids).not.toContain(manifest.encoding.start);
});

test('each token has a span, in order and inside the text', () => {
  const part = fc.constantFrom('İ', 'Σ', 'ẞ', '. ', '\n', '🧊', 'Ice', "'s", '\ud83d', '\ufeff');
  const text = fc.array(fc.oneof(part, fc.string({ unit: 'binary' }))).map((it) => it.join(''));
  const property = fc.property(text, (given) => {
    const spans = encoder.spans(given);
    expect(spans).toHaveLength(encoder.tokens(given).length);
    spans.forEach(({ start, end }, i) => {
      expect((spans[i - 1]?.start ?? 0) <= start && start <= end && end <= given.length).toBe(true);
    });
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
});

test('spans are offsets into the text as it was given', () => {
  const text = '  İce\n🧊 Floats.';
  const last = encoder.spans(text).at(-1)!;
  expect(text.slice(last.start, last.end)).toBe('Floats');
});
