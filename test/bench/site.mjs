// Builds the benchmark's site under build/bench, and serves it on the loopback address.

import { execFileSync, execSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';
import { buildWasm } from '../../scripts/build-wasm.js';
import { bundle } from '../../scripts/bundle.js';
import { buildCeiling } from './ceiling.mjs';

export const FOLDER = 'build/bench';
const SITE = `${FOLDER}/site`;
const PACK = `${SITE}/gradelet/models/distilroberta`;
const PEER = 'test/bench/node_modules/onnxruntime-web';
/** The peer's smallest build for each provider. */
const PEER_FILES = {
  wasm: ['ort.wasm.bundle.min.mjs', 'ort-wasm-simd-threaded.wasm'],
  webgpu: ['ort.webgpu.bundle.min.mjs', 'ort-wasm-simd-threaded.asyncify.wasm'],
};

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const readBuffer = (path) => new Uint8Array(readFileSync(path)).buffer;

async function importSources() {
  const outfile = `${FOLDER}/from-sources.mjs`;
  const entryPoints = ['test/bench/from-sources.ts'];
  await bundle({
    entryPoints,
    outfile,
    platform: 'node',
    external: ['playwright-core', '@tensorflow/*'],
  });
  return import(pathToFileURL(outfile).href);
}

/** The peer is large, so it is no dependency of the library. */
function installPeer() {
  const wanted = readJson('test/bench/package.json').dependencies['onnxruntime-web'];
  if (existsSync(`${PEER}/package.json`) && readJson(`${PEER}/package.json`).version === wanted)
    return;
  const command = 'npm install --no-package-lock --ignore-scripts --no-audit --no-fund';
  execSync(command, { cwd: 'test/bench', stdio: 'inherit' });
}

/** @param providers Those of the peer's that will be run. */
export async function buildSite(providers) {
  installPeer();
  const { buildPeerModel } = await import('./peer-model.mjs');
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(`${SITE}/peer`, { recursive: true });
  const models = ['distilroberta', 'multilingual', 'jmd'].flatMap((it) => ['--model', it]);
  execFileSync(process.execPath, ['dist/cli.js', 'copy', `${SITE}/gradelet`, ...models]);
  const sources = await importSources();
  const manifest = readJson(`${PACK}/manifest.json`);
  const tensors = sources.readTensors(
    manifest.shards.map((it) => readBuffer(`${PACK}/${it.file}`)),
  );

  const tokenizer = readBuffer(`${PACK}/${manifest.tokenizer.file}`);

  for (const provider of providers) {
    for (const file of PEER_FILES[provider]) {
      copyFileSync(`${PEER}/dist/${file}`, `${SITE}/peer/${file}`);
    }
    const model = buildPeerModel(provider, manifest.sizes, tensors, sources.decodeHalves);
    writeFileSync(`${SITE}/peer/${provider}.onnx`, model);
  }
  writeFileSync(`${SITE}/kernels.wasm`, await buildWasm());
  writeFileSync(`${SITE}/ceiling.wasm`, buildCeiling());
  writeFileSync(
    `${SITE}/index.html`,
    '<!doctype html><script type="module" src="page.js"></script>',
  );
  await bundle({
    entryPoints: ['page', 'bundled', 'network-worker', 'peer-worker'].map(
      (it) => `test/bench/browser/${it}.mjs`,
    ),
    outdir: SITE,
    external: ['/gradelet/*', '/peer/*'],
  });

  return {
    sources,
    manifest,
    tensors,
    tokenizer,
    kernels: `${SITE}/kernels.wasm`,
    encoder: new sources.PairEncoder(tokenizer, manifest),
    checkAnswer: sources.checkAnswer,
    launchOptions: sources.launchOptions,
    peerVersion: readJson(`${PEER}/package.json`).version,
  };
}

/** It sends no isolation headers, and lets the browser cache every file. */
export async function serveSite() {
  const requested = new Set();
  const files = sirv(SITE, { maxAge: 86_400, etag: true });
  let exchange;
  const server = createServer((request, response) => {
    if (request.url === '/exchange') return exchange(request, response);
    requested.add(request.url.split('?')[0]);
    files(request, response);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}/`,

    /** Bytes fetched so far from a folder: code and WASM after gzip, model files as they are. */
    downloaded(folder) {
      const bytes = { code: 0, model: 0 };
      for (const path of [...requested].filter((it) => it.startsWith(`/${folder}/`))) {
        const file = readFileSync(SITE + path);
        if (/\.(m?js|wasm)$/.test(path)) bytes.code += gzipSync(file).length;
        else bytes.model += file.length;
      }
      return bytes;
    },

    /** Hands `plan` to a page that asks for it, and gives what that page posts back. */
    exchange: (plan) =>
      new Promise((resolve) => {
        exchange = async (request, response) => {
          if (request.method === 'POST')
            resolve(JSON.parse(Buffer.concat(await request.toArray())));
          response.end(JSON.stringify(plan));
        };
      }),

    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
