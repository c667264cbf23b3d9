// What every bundle of `vite.config.ts` has in common.

import { basename } from 'node:path';
import type { EnvironmentOptions, Plugin, Rolldown } from 'vite';

export const MINIFIED: Rolldown.OutputOptions = { minify: true, comments: false };

interface Options {
  /** Makes one minified classic script, whose exports are the global of this name. */
  script?: string;
  /** It runs in Node. */
  server?: boolean;
  define?: Record<string, string>;
  plugins?: Plugin[];
  output?: Rolldown.OutputOptions;
}

/** A worker's name holds its hash, so that code of two versions can't meet. */
const entryFileNames = ({ name }: Rolldown.PreRenderedChunk) =>
  ['worker', 'joint'].includes(name) ? '[name]-[hash].js' : '[name].js';

const chunkFileNames = ({ isDynamicEntry }: Rolldown.PreRenderedChunk) =>
  isDynamicEntry ? '[name]-[hash].js' : 'chunk-[hash].js';

/** A circle of imports among the sources fails the build. One inside a package is its own affair. */
const refuseCircles: Rolldown.InputOptions['onLog'] = (level, log, report) => {
  if (log.code !== 'CIRCULAR_DEPENDENCY') report(level, log);
  else if (!log.message.includes('node_modules')) report('error', log);
};

/** @param outDir Without one, nothing is written. */
export function environment(
  outDir: string | undefined,
  entry: Record<string, string>,
  { script, server, define, plugins, output }: Options = {},
): EnvironmentOptions {
  return {
    consumer: server ? 'server' : 'client',
    define,
    resolve: { noExternal: true },
    build: {
      outDir,
      write: outDir !== undefined,
      emptyOutDir: false,
      copyPublicDir: false,
      reportCompressedSize: false,
      target: 'es2022',
      // The output's own `minify` decides, since a library's default keeps its white space.
      minify: false,
      cssMinify: true,
      lib: {
        entry,
        name: script,
        formats: [script ? 'iife' : 'es'],
      },
      rolldownOptions: {
        plugins,
        checks: { circularDependency: true },
        onLog: refuseCircles,
        output: {
          entryFileNames,
          chunkFileNames,
          // The only asset is a page's style sheet.
          assetFileNames: `${basename(outDir ?? '')}.css`,
          hashCharacters: 'hex',
          ...(script && MINIFIED),
          ...output,
        },
      },
    },
  };
}
