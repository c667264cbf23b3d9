// Compiles the WASM kernels from their AssemblyScript sources.

import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, readdir, rename, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCES = fileURLToPath(new URL('../src/kernels/wasm/assembly/', import.meta.url));
const CACHE = fileURLToPath(new URL('../node_modules/.cache/gradelet/', import.meta.url));
const FLAGS = ['-O3', '--noAssert', '--runtime', 'stub', '--enable', 'simd', '--use', 'abort='];
// These passes sink each sum into its next use, which reorders an unrolled tile until it no longer
// fits the registers. The matrix product is about a tenth faster in the order of its source.
const SKIPPED_PASSES = [
  'simplify-locals',
  'simplify-locals-nostructure',
  'simplify-locals-notee-nostructure',
];

async function hashInputs(): Promise<string> {
  const { version } = createRequire(import.meta.url)('assemblyscript/package.json');
  const hash = createHash('sha256').update(JSON.stringify([version, FLAGS, SKIPPED_PASSES]));
  for (const name of (await readdir(SOURCES)).sort()) {
    hash.update(name).update(await readFile(join(SOURCES, name)));
  }
  return hash.digest('hex').slice(0, 16);
}

async function compile(): Promise<Uint8Array> {
  // The compiler takes a second to load, so a cached build does not import it.
  const { default: asc } = await import('assemblyscript/asc');
  const { default: binaryen } = await import('assemblyscript/binaryen');
  for (const pass of SKIPPED_PASSES) binaryen.addPassToSkip(pass);
  let binary: Uint8Array | undefined;
  const { error, stderr } = await asc.main(
    ['index.ts', '--baseDir', SOURCES, '--outFile', 'kernels.wasm', ...FLAGS],
    {
      writeFile(_name, contents) {
        if (typeof contents !== 'string') binary = contents;
      },
    },
  );
  if (error || !binary) throw new Error(`The WASM kernels do not compile.\n${stderr.toString()}`);
  return binary;
}

/** The module that `startWasm` takes. */
export async function buildWasm(): Promise<Uint8Array<ArrayBuffer>> {
  const cached = join(CACHE, `kernels-${await hashInputs()}.wasm`);
  if (!existsSync(cached)) {
    await mkdir(CACHE, { recursive: true });
    // Renamed into place, so that a parallel build never reads half a file.
    const partial = `${cached}.${randomUUID()}`;
    await writeFile(partial, await compile());
    await rename(partial, cached);
  }
  return new Uint8Array(await readFile(cached));
}
