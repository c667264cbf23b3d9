import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** What each folder of `src/` may import from the others. Types may go anywhere. */
const MAY_IMPORT = {
  text: [],
  languages: ['text'],
  grading: ['text', 'languages'],
  kernels: [],
  models: ['kernels', 'grading', 'packs'],
  packs: ['grading'],
  worker: ['grading', 'models', 'kernels', 'packs'],
  client: ['grading', 'packs'],
  element: ['client', 'grading', 'languages'],
  train: ['client', 'grading', 'packs'],
  joint: ['grading', 'models', 'packs', 'worker'],
  formats: ['grading', 'languages', 'text'],
};
const FOLDERS = [...Object.keys(MAY_IMPORT), 'cli', 'vite', 'standalone'];
const OWNERS = {
  '^@tensorflow/': ['models', 'kernels', 'joint'],
  '^idb-keyval$': ['packs'],
  '^node:': [],
};

function boundaries(folder) {
  const others = FOLDERS.filter((it) => it !== folder && !MAY_IMPORT[folder].includes(it));
  const packages = Object.keys(OWNERS).filter((it) => !OWNERS[it].includes(folder));
  const patterns = [`^(\\.\\./)+(${others.join('|')})/`, ...packages].map((regex) => ({
    regex,
    allowTypeImports: true,
    message: `src/${folder} may not import this; see docs/design.md.`,
  }));
  return {
    files: [`src/${folder}/**`],
    rules: {
      '@typescript-eslint/no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': folder === 'packs' ? 'off' : ['error', 'fetch', 'indexedDB'],
    },
  };
}

export default defineConfig(
  { ignores: ['**/dist/', 'build/', '**/.venv/', 'test/released/[0-9]*/'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['test/**'], rules: { '@typescript-eslint/no-explicit-any': 'off' } },
  Object.keys(MAY_IMPORT).map(boundaries),
);
