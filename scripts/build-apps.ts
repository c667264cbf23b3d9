// Builds the pages behind `gradelet quiz` (dist/quiz) and `gradelet mark` (dist/marking).
// Both take the library from the assets folder that the command puts beside them.

import { copyFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import type { BuildOptions, Metafile, OnResolveResult, Plugin } from 'esbuild';
import { bundle } from './bundle.js';

/** Resolves each import of the library to `target(entry)`. */
function library(target: (entry: string) => OnResolveResult): Plugin {
  return {
    name: 'library',
    setup(plugin) {
      plugin.onResolve({ filter: /^gradelet(\/(formats|train))?$/ }, ({ path }) =>
        target(basename(path)),
      );
      plugin.onResolve({ filter: /\/index\.js$/ }, ({ path, resolveDir }) =>
        resolve(resolveDir, path) === resolve('src/index.js') ? target('gradelet') : undefined,
      );
      plugin.onLoad({ filter: /./, namespace: 'global' }, () => ({
        contents: 'module.exports = Gradelet;',
      }));
    },
  };
}

const fromFolder = library((entry) => ({ path: `./gradelet/${entry}.js`, external: true }));
const fromGlobal = library((entry) => ({ path: entry, namespace: 'global' }));

const BUNDLES: [entry: string, outfile: string, options?: BuildOptions][] = [
  ['src/quiz/main.tsx', 'dist/quiz/quiz.js', { plugins: [fromFolder] }],
  ['src/quiz/main.tsx', 'dist/quiz/standalone.js', { plugins: [fromGlobal], format: 'iife' }],
  ['src/quiz/service-worker.ts', 'dist/quiz/service-worker.js', { format: 'iife' }],
  ['src/quiz/quiz.css', 'dist/quiz/quiz.css'],
  ['examples/marking/main.tsx', 'dist/marking/marking.js', { plugins: [fromFolder] }],
  ['examples/marking/marking.css', 'dist/marking/marking.css'],
];

const COPIES: [file: string, folder: string][] = [
  ['src/quiz/icon.svg', 'dist/quiz'],
  ['src/quiz/icon.svg', 'dist/marking'],
  ['examples/marking/index.html', 'dist/marking'],
  ['examples/marking/sample-class.csv', 'dist/marking'],
];

export async function buildApps(): Promise<Metafile[]> {
  const results = await Promise.all(
    BUNDLES.map(([entry, outfile, options]) =>
      bundle({ entryPoints: [entry], outfile, minify: true, ...options }),
    ),
  );
  for (const [file, folder] of COPIES) copyFileSync(file, `${folder}/${basename(file)}`);
  return results.map(({ metafile }) => metafile);
}
