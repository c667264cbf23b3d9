// The build's own Vite plugins.

import { readFileSync } from 'node:fs';
import { basename, dirname, relative, resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { reachedFrom } from './files-of-entries.js';
import { UNUSED } from './unused.js';

/** Redirects each relative import of a source file that is a key of `targets`. */
function redirect(name: string, targets: Record<string, string>, external: boolean): Plugin {
  return {
    name,
    resolveId: {
      order: 'pre',
      filter: { id: /^\..*\.js$/ },
      handler(source, importer = '') {
        const file = relative('.', resolve(dirname(importer), source.replace(/\.js$/, '.ts')));
        const target = targets[normalizePath(file)];
        return target && { id: external ? target : normalizePath(resolve(target)), external };
      },
    },
  };
}

/** Builds another source file in the place of each key. */
export const swap = (files: Record<string, string>) => redirect('swap', files, false);

/** Leaves each key out of the bundle, which imports it from the given address. */
export const external = (files: Record<string, string>) => redirect('external', files, true);

/** No chunk has a side effect, and a user's bundler would warn of each such import as it dropped it. */
export const dropBareImports = (): Plugin => ({
  name: 'drop-bare-imports',
  generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type === 'chunk') file.code = file.code.replace(/^import "\.\/chunk-.*\n/gm, '');
    }
  },
});

/**
 * Makes each entry name every chunk that it needs, so that a browser fetches them at once, and not
 * level by level. They come last, so the order in which modules run stays as it is. An entry's hash
 * needs no change: it already covers these names, through the hashes of the chunks that import them.
 */
export const hoistImports = (): Plugin => ({
  name: 'hoist-imports',
  generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((it) => it.type === 'chunk');
    for (const entry of chunks.filter((it) => it.isEntry)) {
      const needed = reachedFrom(entry, chunks, (it) => it.imports).slice(1);
      const indirect = needed.filter((file) => !entry.imports.includes(file));
      entry.code += indirect.map((file) => `\nimport"./${file}";`).join('');
    }
  },
});

export function copy(...files: string[]): Plugin {
  return {
    name: 'copy',
    generateBundle() {
      for (const file of files) {
        this.emitFile({ type: 'asset', fileName: basename(file), source: readFileSync(file) });
      }
    },
  };
}

export function leaveOutUnused(): Plugin[] {
  return UNUSED.map(({ inPackage, filter, contents }) => {
    const id = `\0unused-in-${inPackage}`;
    return {
      name: id.slice(1),
      enforce: 'pre',
      resolveId: {
        filter: { id: filter },
        handler: (_, importer) => (importer?.includes(inPackage) ? id : undefined),
      },
      load: { filter: { id: new RegExp(id.slice(1)) }, handler: () => contents },
    };
  });
}
