// Writes dist/types. Oxc does it a file at a time, with no type checker for a git install to fetch and
// run. So in these files every export must state its type, or the build fails and names it.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { transformWithOxc } from 'vite';

const FOLDER = 'dist/types';
const RELATIVE_IMPORT = /(?:from |import ?\(?)["'](\.[^"']*)\.js["']/g;

function entrySources(): string[] {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  return Object.values<{ types?: string }>(exports)
    .flatMap(({ types }) => types ?? [])
    .map((path) => join('src', relative(FOLDER, path)).replace(/\.d\.ts$/, '.ts'));
}

/** Declares the package's entries, and each file that their declarations import. */
export async function writeDeclarations(): Promise<void> {
  const sources = new Set(entrySources());
  for (const source of sources) {
    const options = { typescript: { declaration: {} } };
    const { declaration } = await transformWithOxc(readFileSync(source, 'utf8'), source, options);
    const target = join(FOLDER, relative('src', source)).replace(/\.ts$/, '.d.ts');
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, declaration!);
    for (const [, path] of declaration!.matchAll(RELATIVE_IMPORT)) {
      sources.add(join(dirname(source), `${path}.ts`));
    }
  }
}
