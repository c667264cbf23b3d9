// `vite build` writes dist/, one environment for each kind of bundle. Vitest reads `test`.

import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { defineConfig } from 'vite';
import type { ViteUserConfig } from 'vitest/config';
import { buildAll, constants } from './scripts/vite/build-all.js';
import { environment, MINIFIED } from './scripts/vite/environment.js';
import {
  copy,
  dropBareImports,
  external,
  hoistImports,
  leaveOutUnused,
  swap,
} from './scripts/vite/plugins.js';

const WORKER = 'src/worker/worker.ts';
const ICON = 'src/apps/shared/icon.svg';
const SIDE_ENTRIES = Object.fromEntries(
  ['author', 'element', 'formats', 'train'].map((name) => [name, `src/${name}/index.ts`]),
);

/** Each module behind the main entry gets a file of its own, which a bundler can drop whole. */
function mainParts(): Record<string, string> {
  const source = readFileSync('src/index.ts', 'utf8');
  const paths = [...source.matchAll(/export \{[^}]*\} from '\.\/(.*)\.js'/g)].map((it) => it[1]!);
  return Object.fromEntries(paths.map((path) => [basename(path), `src/${path}.ts`]));
}

/** A page takes the library from the assets folder beside it. */
const fromAssets = () =>
  external({
    'src/index.ts': './gradelet/gradelet.js',
    ...Object.fromEntries(
      Object.entries(SIDE_ENTRIES)
        .filter(([name]) => name !== 'element')
        .map(([name, path]) => [path, `./gradelet/${name}.js`]),
    ),
  });

/** Code for Node takes it from `dist/lib`, so that there is one `GraderError` class. */
const fromLib = () =>
  external({ 'src/index.ts': './lib/index.js', 'src/grader-error.ts': './lib/grader-error.js' });

/** In the order of building: a bundle may name a file of an earlier one, or hold its text. */
const environments = () => ({
  // Built alone, so that no chunk of a grading page grows with the operations that training uses.
  joint: environment('dist/browser', { joint: 'src/joint/worker.ts' }, { output: MINIFIED }),
  // The assets folder. Its worker and its entries share chunks, so the rules download once.
  browser: environment(
    'dist/browser',
    { gradelet: 'src/index.ts', ...SIDE_ENTRIES, worker: WORKER },
    {
      output: MINIFIED,
      define: { GRADELET_ASSETS_URL: 'import.meta.url' },
      plugins: [hoistImports()],
    },
  ),
  // The package's entry points, for bundlers.
  lib: environment(
    'dist/lib',
    { index: 'src/index.ts', ...SIDE_ENTRIES, ...mainParts() },
    { plugins: [dropBareImports()] },
  ),

  // The assets folder for file://, which allows only classic scripts.
  standaloneWorker: environment(
    undefined,
    { worker: WORKER },
    {
      script: 'GradeletWorker',
      plugins: [swap({ 'src/packs/fetch-file.ts': 'src/standalone/fetch-in-worker.ts' })],
    },
  ),
  standalone: environment(
    'dist/standalone',
    { gradelet: 'src/index.ts' },
    {
      script: 'Gradelet',
      // Without the byte-order mark, a classic script is read in its page's encoding.
      output: { postBanner: '\ufeffvar GRADELET_ASSETS_URL=document.currentScript.src;' },
      plugins: [
        swap({
          'src/packs/fetch-file.ts': 'src/standalone/fetch-in-page.ts',
          'src/client/start-worker.ts': 'src/standalone/start-worker.ts',
        }),
      ],
    },
  ),

  node: environment(
    'dist',
    {
      cli: 'src/cli/main.ts',
      vite: 'src/vite/index.ts',
      node: 'src/node/index.ts',
      'node-thread': 'src/node/thread.ts',
    },
    { server: true, plugins: [fromLib()] },
  ),

  // The pages of `gradelet quiz` and `gradelet mark`, which put the assets folder beside them.
  quiz: environment(
    'dist/quiz',
    { quiz: 'src/apps/quiz/main.ts' },
    { output: MINIFIED, plugins: [fromAssets(), copy(ICON)] },
  ),
  quizScorm: environment(
    'dist/quiz',
    { scorm: 'src/apps/quiz/scorm/main.ts' },
    { output: MINIFIED, plugins: [fromAssets()] },
  ),
  quizStandalone: environment(
    'dist/quiz',
    { standalone: 'src/apps/quiz/main.ts' },
    {
      script: 'GradeletQuiz',
      output: { globals: { gradelet: 'Gradelet' } },
      plugins: [external({ 'src/index.ts': 'gradelet' })],
    },
  ),
  quizServiceWorker: environment(
    'dist/quiz',
    { 'service-worker': 'src/apps/quiz/service-worker.ts' },
    { script: 'GradeletServiceWorker' },
  ),
  marking: environment(
    'dist/marking',
    { marking: 'src/apps/marking/main.tsx' },
    {
      output: MINIFIED,
      plugins: [
        fromAssets(),
        copy(ICON, 'src/apps/marking/index.html', 'src/apps/marking/sample-class.csv'),
      ],
    },
  ),
});

function build(): ViteUserConfig {
  const all = environments();
  return {
    logLevel: 'warn',
    plugins: [leaveOutUnused(), constants()],
    // Unless this says so too, Vite wraps each `import()` in code that needs a document.
    build: { lib: { entry: {} } },
    environments: all,
    builder: { sharedPlugins: true, buildApp: (builder) => buildAll(builder, Object.keys(all)) },
  };
}

/** Each of these modes runs its own slow tests, and only those. */
const SLOW_TESTS: Record<string, string> = {
  matrix: 'test/matrix/*.test.ts',
  large: 'test/large/*.pulled.ts',
};

const test = (mode: string): ViteUserConfig => ({
  test: {
    include: [SLOW_TESTS[mode] ?? 'test/!(matrix)/*.test.ts'],
    // Most files drive a browser, which keeps more than one core busy at times.
    maxWorkers: mode in SLOW_TESTS ? 1 : 2,
    testTimeout: mode in SLOW_TESTS ? 480_000 : 120_000,
    hookTimeout: 120_000,
  },
});

export default defineConfig(({ command, mode }) => (command === 'build' ? build() : test(mode)));
