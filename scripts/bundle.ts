// Bundles a piece of the sources for a test or a measurement, leaving out what the build leaves out.

import { resolve } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { UNUSED } from './vite/unused.js';

export { packVersions } from './vite/pack-versions.js';

const leaveOutUnused = UNUSED.map(({ inPackage, filter, contents }): Plugin => {
  const namespace = `unused-in-${inPackage}`;
  return {
    name: namespace,
    setup(plugin) {
      plugin.onResolve({ filter }, ({ importer, path }) =>
        importer.includes(inPackage) ? { path, namespace } : undefined,
      );
      plugin.onLoad({ filter: /./, namespace }, () => ({ contents }));
    },
  };
});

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
    plugins: [...leaveOutUnused, ...plugins],
    ...options,
    metafile: true,
  });
}
