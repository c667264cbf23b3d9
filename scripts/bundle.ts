// What every bundle of the library shares.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';

/** The parts of `@xenova/transformers` that its tokenizers import but never use here. */
const UNUSED_BY_TOKENIZERS = /^(\.\/utils\/(hub|tensor)\.js|@huggingface\/jinja)$/;

const tokenizersAlone: Plugin = {
  name: 'tokenizers-alone',
  setup(plugin) {
    plugin.onResolve({ filter: UNUSED_BY_TOKENIZERS }, ({ importer, path }) =>
      importer.includes('xenova') ? { path, namespace: 'unused' } : undefined,
    );
    plugin.onLoad({ filter: /./, namespace: 'unused' }, () => ({
      contents: 'export class Tensor {} export class Template {} export const getModelJSON = 0;',
    }));
  },
};

/** An esbuild plugin that puts each source file of `swaps` in place of the import named by its key. */
export function swap(swaps: Record<string, string>): Plugin {
  return {
    name: 'swap',
    setup(plugin) {
      plugin.onResolve({ filter: /^\.\// }, ({ path }) =>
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
    plugins: [tokenizersAlone, ...plugins],
    ...options,
    metafile: true,
  });
}
