import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/**
 * What each folder of `src/` may import from the others; `index` is the main entry. Types may go
 * anywhere. Each names only folders above it, so there is no circle of folders. The build refuses
 * a circle of files.
 */
const MAY_IMPORT = {
  text: [],
  languages: ['text'],
  grading: ['text', 'languages'],
  kernels: [],
  packs: ['grading'],
  models: ['kernels', 'grading', 'packs'],
  worker: ['grading', 'models', 'kernels', 'packs'],
  joint: ['grading', 'models', 'packs', 'worker'],
  client: ['grading', 'packs'],
  standalone: [],
  train: ['client', 'grading', 'packs'],
  formats: ['languages', 'grading'],
  author: ['text', 'languages', 'grading', 'formats'],
  element: ['index', 'languages', 'grading', 'author'],
  apps: ['index', 'author', 'element', 'formats', 'train'],
  node: ['index', 'client', 'packs', 'standalone'],
  vite: ['node'],
  cli: ['index', 'apps', 'author', 'client', 'formats', 'languages', 'node', 'packs', 'kernels'],
};
/** The only folders that may import each package. */
const PACKAGES = {
  '^@tensorflow/': ['models', 'kernels', 'joint'],
  '^idb-keyval$': ['packs', 'apps'],
  '^preact\\b': ['apps'],
  '^node:': ['node', 'vite', 'cli'],
  '^gradelet\\b': [],
};
/** The only folders that may fetch or store. */
const REACH_OUT = ['packs', 'apps', 'node', 'cli'];

/** A new folder may import nothing, and nothing may import it, until it is listed. */
const FOLDERS = readdirSync(new URL('src', import.meta.url)).filter((name) => !name.includes('.'));

/** @param depth How many steps up a file's imports take to reach `src/`. */
function boundaries(folder, depth) {
  const allowed = [folder, ...(MAY_IMPORT[folder] ?? [])];
  const others = [...FOLDERS, 'index'].filter((it) => !allowed.includes(it));
  const packages = Object.keys(PACKAGES).filter((it) => !PACKAGES[it].includes(folder));
  const patterns = [`^(\\.\\./){${depth}}(${others.join('|')})[/.]`, ...packages].map((regex) => ({
    regex,
    allowTypeImports: true,
    message: `src/${folder} may not import this; see eslint.config.js.`,
  }));
  const reaching = REACH_OUT.includes(folder) ? [] : ['fetch', 'indexedDB', 'localStorage'];
  return {
    files: [`src/${folder}/${'*/'.repeat(depth - 1)}*.{ts,tsx}`],
    rules: {
      '@typescript-eslint/no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': ['error', ...reaching],
    },
  };
}

export default defineConfig(
  { ignores: ['**/dist/', 'build/', '**/.venv/', 'test/released/[0-9]*/'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['test/**'], rules: { '@typescript-eslint/no-explicit-any': 'off' } },
  FOLDERS.flatMap((folder) => [1, 2, 3, 4].map((depth) => boundaries(folder, depth))),
);
