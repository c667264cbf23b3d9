// Builds dist/:
//   lib/         the package's entry points, for bundlers
//   browser/     the code of the assets folder
//   standalone/  the same for file://
//   cli.js, vite.js, and types/ unless --no-types is given

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { buildWasm } from './build-wasm.mjs';
import { bundle, packVersions, swap } from './bundle.mjs';
import { thirdPartyLicenses } from './third-party-licenses.mjs';

const WORKER = 'src/worker/worker.ts';
const SIDE_ENTRIES = Object.fromEntries(
  ['element', 'formats']
    .map((name) => [name, `src/${name}/index.ts`])
    .filter(([, path]) => existsSync(path)),
);

const constants = { GRADELET_PACK_VERSIONS: packVersions() };
const metafiles = [];

async function run(options) {
  const result = await bundle({ ...options, constants: { ...constants, ...options.constants } });
  metafiles.push(result.metafile);
  return result;
}

async function buildKernels() {
  const wasm = await buildWasm();
  const name = `kernels-${createHash('sha256').update(wasm).digest('hex').slice(0, 8)}.wasm`;
  for (const folder of ['dist/browser', 'dist/standalone']) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${folder}/${name}`, wasm);
  }
  constants.GRADELET_WASM_FILE = name;
}

async function buildWorker() {
  const { metafile } = await run({
    entryPoints: [WORKER],
    outdir: 'dist/browser',
    entryNames: '[name]-[hash]',
    splitting: true,
    minify: true,
  });
  const [path] = Object.entries(metafile.outputs).find(([, it]) => it.entryPoint === WORKER);
  constants.GRADELET_WORKER_FILE = basename(path);
}

function buildLibrary() {
  // Each module behind the main entry gets a file of its own, which a bundler can drop whole.
  const parts = [
    ...readFileSync('src/index.ts', 'utf8').matchAll(/export \{[^}]*\} from '\.\/(.*)\.js'/g),
  ];
  return run({
    entryPoints: {
      index: 'src/index.ts',
      ...SIDE_ENTRIES,
      ...Object.fromEntries(parts.map(([, path]) => [basename(path), `src/${path}.ts`])),
    },
    outdir: 'dist/lib',
    splitting: true,
  });
}

function buildBrowserEntries() {
  return run({
    entryPoints: { gradelet: 'src/index.ts', ...SIDE_ENTRIES },
    outdir: 'dist/browser',
    define: { GRADELET_ASSETS_URL: 'import.meta.url' },
    splitting: true,
    minify: true,
  });
}

async function buildStandalone() {
  const classic = { format: 'iife', minify: true };
  const worker = await run({
    ...classic,
    entryPoints: [WORKER],
    write: false,
    plugins: [swap({ './fetch-file.js': 'src/standalone/fetch-in-worker.ts' })],
  });
  await run({
    ...classic,
    entryPoints: ['src/index.ts'],
    outfile: 'dist/standalone/gradelet.js',
    globalName: 'Gradelet',
    banner: { js: 'var GRADELET_ASSETS_URL=document.currentScript.src;' },
    constants: { GRADELET_WORKER_SOURCE: worker.outputFiles[0].text },
    plugins: [
      swap({
        './fetch-file.js': 'src/standalone/fetch-in-page.ts',
        './start-worker.js': 'src/standalone/start-worker.ts',
      }),
    ],
  });
}

function buildNodeEntries() {
  return run({
    entryPoints: { cli: 'src/cli/main.ts', vite: 'src/vite/index.ts' },
    outdir: 'dist',
    platform: 'node',
    // For the CommonJS packages that are compiled in.
    banner: {
      js: "import { createRequire as makeRequire } from 'node:module';\nconst require = makeRequire(import.meta.url);",
    },
  });
}

rmSync('dist', { recursive: true, force: true });
await buildKernels();
await buildWorker();
await Promise.all([buildLibrary(), buildBrowserEntries(), buildStandalone(), buildNodeEntries()]);
if (existsSync('scripts/build-apps.mjs')) {
  const { buildApps } = await import('./build-apps.mjs');
  metafiles.push(...[await buildApps(constants)].flat());
}
writeFileSync('dist/THIRD-PARTY-LICENSES.txt', thirdPartyLicenses(metafiles));
if (!process.argv.includes('--no-types')) {
  const tsc = ['node_modules/typescript/bin/tsc', '--project', 'tsconfig.types.json'];
  execFileSync(process.execPath, tsc, { stdio: 'inherit' });
}
