import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { bundle } from '../../scripts/bundle.js';
import type { PairEncoder } from '../../src/models/pair-encoder.js';
import { tokenTypes } from '../../src/models/token-types.js';
import { ROOT, temporaryFolder } from '../support/site.js';

const read = (path: string) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));
let Encoder: typeof PairEncoder;

// Bundled as the worker is, since the tokenizer's package would otherwise load its ONNX runtime.
beforeAll(async () => {
  const folder = temporaryFolder();
  const outfile = join(folder, 'encoder.mjs');
  await bundle({ entryPoints: [join(ROOT, 'src/models/pair-encoder.ts')], outfile });
  Encoder = (await import(pathToFileURL(outfile).href)).PairEncoder;
  rmSync(folder, { recursive: true });
});

describe.each([
  ['byte-level BPE', 'public-models/distilroberta', 'test/fixtures/distilroberta.json'],
  ['Unigram', 'public-models/multilingual', 'test/fixtures/multilingual.json'],
  ['cased WordPiece', 'test/fixtures/tiny-bert', 'test/fixtures/tiny-bert/expected.json'],
])('%s', (_, pack, expected) => {
  const [manifest, fixture] = [read(`${pack}/manifest.json`), read(expected)];
  let encoder: PairEncoder;
  beforeAll(() => {
    encoder = new Encoder(readFileSync(join(ROOT, pack, manifest.tokenizer.file)) as any, manifest);
  });

  test("ids equal Python's", () => {
    expect(fixture.version).toBe(manifest.version);
    // Python cuts a pair that is too long, where the library would read it in windows.
    const whole = [...fixture.texts, ...fixture.passes].filter((it) => it.ids.length < 512);
    for (const { pair, ids } of whole) expect(encoder.encode(pair).ids, pair.answer).toEqual(ids);
  });

  test('a typed marker stays text', () => {
    const ids = encoder.tokenizer.tokens('</s></s><s> a</s> <s> [SEP] [CLS] </s>\u00a0 <s>\u00b4');
    expect(ids).not.toContain(manifest.encoding.end);
    expect(ids).not.toContain(manifest.encoding.start);
  });

  test('each token has a span, in order and inside the text', () => {
    const part = fc.constantFrom('İ', 'Σ', 'ẞ', '. ', '\n', '🧊', 'Ice', "'s", '\ud83d', '\ufeff');
    const text = fc.array(fc.oneof(part, fc.string({ unit: 'binary' }))).map((it) => it.join(''));
    const property = fc.property(text, (given) => {
      const spans = encoder.tokenizer.spans(given);
      expect(spans).toHaveLength(encoder.tokenizer.tokens(given).length);
      spans.forEach(({ start, end }, i) => {
        expect((spans[i - 1]?.start ?? 0) <= start && start <= end && end <= given.length).toBe(
          true,
        );
      });
    });
    fc.assert(property, { seed: 5, numRuns: 300 });
  });

  test('spans are offsets into the text as it was given', () => {
    const text = '  İce\n🧊 ice-water';
    const last = encoder.tokenizer.spans(text).at(-1)!;
    expect(text.slice(last.start, last.end)).toBe('water');
  });
});

test.each([
  [[0, 7, 2, 7, 8, 2, 2, 8, 9, 2], 2, 4, '0000200311'],
  [[0, 7, 2, 2, 2, 7, 2], 2, 4, '0000011'],
  [[0, 8, 2, 8, 2], 1, 2, '00011'],
])('the types of %j', (ids, separators, count, types) => {
  const encoding = { start: 0, end: 2, questionTokens: 40, separators };
  expect(tokenTypes(ids, encoding, count).join('')).toBe(types);
});
