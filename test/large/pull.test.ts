/** `gradelet pull`, against a stand-in for the hub on this machine. */

import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { quantize } from '../../src/cli/pull/quantize.js';
import { readRecipe } from '../../src/cli/pull/recipe.js';
import { modelName, parseManifest } from '../../src/packs/manifest.js';
import { ROOT } from '../support/site.js';
import { shippedManifest } from '../support/tiny-pack.js';
import { CHECKPOINT, pullTiny, readJson } from './tiny-large.js';

const WEIGHTS = readFileSync(join(CHECKPOINT, 'model.safetensors'));
let folder: string, out: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'gradelet-pull-'));
  out = join(folder, 'large');
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

/** Gives the path and the range of each request. */
async function startHub(answer: RequestListener) {
  const asked: (string | undefined)[][] = [];
  const hub = createServer((request, response) => {
    asked.push([request.url, request.headers.range]);
    answer(request, response);
  }).listen(0, '127.0.0.1');
  await once(hub, 'listening');
  onTestFinished(() => void hub.close());
  vi.stubEnv('HF_ENDPOINT', `http://127.0.0.1:${(hub.address() as any).port}`);
  return asked;
}

test('every machine writes the same bytes, and the first reader’s files as they are', async () => {
  const { shards } = await pullTiny(out, { from: CHECKPOINT });
  expect(shards.slice(0, -1)).toEqual(shippedManifest().shards);
  const written = readFileSync(join(out, shards.at(-1)!.file));
  expect(createHash('sha256').update(written).digest('hex')).toMatchInlineSnapshot(
    `"33425f0c2e2c3227ba11c60b3fb8d02753820b3288d38b345945d63ef3ab000d"`,
  );
  expect(parseManifest(readFileSync(join(out, 'manifest.json'), 'utf8'), '').shards).toEqual(
    shards,
  );
});

test('a download that is cut goes on from where it was, and is deleted once used', async () => {
  const asked = await startHub(({ headers }, response) => {
    if (headers.range)
      response.writeHead(206).end(WEIGHTS.subarray(parseInt(headers.range.slice(6))));
    else
      response.write(WEIGHTS.subarray(0, 50_000), () => setTimeout(() => response.destroy(), 200));
  });
  await expect(pullTiny(out)).rejects.toThrow(/Could not download .* Run the command again/);
  expect(existsSync(join(out, 'manifest.json'))).toBe(false);
  const shares = new Map<string, number>();
  await pullTiny(out, { begin: (step) => (share) => shares.set(step, share) });
  const path = '/gradelet/tiny-deberta/resolve/main/model.safetensors';
  expect(asked).toEqual([
    [path, undefined],
    [path, 'bytes=50000-'],
  ]);
  expect([...shares.values()]).toEqual([1, 1, 1]);
  expect(readdirSync(folder)).toEqual(['large']);
});

test('a hub that ignores the range is read from the start', async () => {
  await startHub((_, response) => response.end(WEIGHTS));
  writeFileSync(`${out}.download`, WEIGHTS.subarray(0, 1000));
  expect((await pullTiny(out)).name).toBe('large');
});

test('a download with the wrong hash is refused and deleted', async () => {
  await startHub((_, response) => response.end(Buffer.from(WEIGHTS).fill(7, 9000, 9001)));
  await expect(pullTiny(out)).rejects.toThrow(/wrong hash/);
  expect([readdirSync(folder), readdirSync(out)]).toEqual([['large'], []]);
});

test('a refusal by the hub is named', async () => {
  await startHub((_, response) => response.writeHead(403).end());
  await expect(pullTiny(out)).rejects.toThrow(/answered 403.*--from/);
});

test('--from names a file that is missing or another one, and leaves it alone', async () => {
  await expect(pullTiny(out, { from: folder })).rejects.toThrow(/no .*model.safetensors. Get it/);
  const own = join(folder, 'model.safetensors');
  writeFileSync(own, 'version https://git-lfs.github.com/spec/v1');
  await expect(pullTiny(out, { from: own })).rejects.toThrow(/cut short, or is not the file/);
  expect(existsSync(own)).toBe(true);
});

test('a block of zeros stays zero, and a block’s largest weight is kept', () => {
  const { nibbles, scales } = quantize(new Float32Array(128).fill(0.5, 64, 65));
  expect([...nibbles.subarray(0, 32)]).toEqual(Array(32).fill(0x88));
  // Level -8, times -1/16.
  expect([nibbles[32], new DataView(scales.buffer).getUint16(2, true)]).toEqual([0x80, 0xac00]);
});

test('the shipped recipe is for the shipped default pack, and has its fixture', () => {
  const recipe = readRecipe(join(ROOT, 'public-models/large'));
  expect(recipe.first).toBe(modelName(shippedManifest()));
  expect(readJson(ROOT, 'test/fixtures/large.json').version).toBe(recipe.version);
});
