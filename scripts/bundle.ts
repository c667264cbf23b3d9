// What every bundle of the library shares.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';

/** Puts a module that exports only `names`, each an empty function, in place of a package's own. */
function omit(inPackage: string, filter: RegExp, names: string[]): Plugin {
  const namespace = `omitted-from-${inPackage}`;
  const contents = names.map((name) => `export function ${name}() {}`).join('\n');
  return {
    name: namespace,
    setup(plugin) {
      plugin.onResolve({ filter }, ({ importer, path }) =>
        importer.includes(inPackage) ? { path, namespace } : undefined,
      );
      plugin.onLoad({ filter: /./, namespace }, () => ({ contents }));
    },
  };
}

/** What the tokenizers import but never use here. */
const tokenizersAlone = omit('xenova', /^(\.\/utils\/(hub|tensor)\.js|@huggingface\/jinja)$/, [
  'Tensor',
  'Template',
  'getModelJSON',
]);

/** TensorFlow.js's loading and saving of its own models, and its string hash, load as side effects. */
const engineAlone = omit(
  'tfjs-core',
  /\/(register_optimizers|indexed_db|local_storage|http|browser_files|hash_util)$/,
  [
    ...['registerOptimizers', 'fingerPrint64', 'hexToLong', 'browserFiles'],
    ...['BrowserIndexedDB', 'BrowserIndexedDBManager'],
    ...['BrowserLocalStorage', 'BrowserLocalStorageManager'],
    ...['browserHTTPRequest', 'http', 'isHTTPScheme'],
  ],
);

/** An esbuild plugin that puts each source file of `swaps` in place of the import named by its key. */
export function swap(swaps: Record<string, string>): Plugin {
  return {
    name: 'swap',
    setup(plugin) {
      plugin.onResolve({ filter: /^\./ }, ({ path }) =>
        swaps[path] ? { path: resolve(swaps[path]) } : undefined,
      );
    },
  };
}

export function packVersions(): Record<string, string> {
  const manifests = readdirSync('public-models')
    .map((name) => `public-models/${name}/manifest.json`)
    .filter(existsSync)
    .map((path) => JSON.parse(readFileSync(path, 'utf8')));
  return Object.fromEntries(manifests.map(({ name, version }) => [name, version]));
}

export interface BundleOptions extends BuildOptions {
  /** Values for `src/build-constants.d.ts`. */
  constants?: Record<string, unknown>;
}

export function bundle({ constants = {}, define = {}, plugins = [], ...options }: BundleOptions) {
  const values = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  return build({
    bundle: true,
    format: 'esm',
    target: 'es2022',
    legalComments: 'none',
    logLevel: 'warning',
    define: { ...Object.fromEntries(values), ...define },
    plugins: [tokenizersAlone, engineAlone, ...plugins],
    ...options,
    metafile: true,
  });
}
