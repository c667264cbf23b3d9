import type { Rolldown } from 'vite';

type Chunk = Rolldown.OutputChunk;

/** The entry's own file, then every file that `importsOf` leads to. */
export function reachedFrom(
  entry: Chunk,
  chunks: Chunk[],
  importsOf: (chunk: Chunk) => string[],
): string[] {
  const files = new Set([entry.fileName]);
  // A set's iterator visits what is added on the way.
  for (const file of files) {
    for (const next of importsOf(chunks.find((it) => it.fileName === file)!)) files.add(next);
  }
  return [...files];
}

/** For each entry point, every chunk that it may come to load, at once or on demand. */
export function filesOfEntries(chunks: Chunk[]): Record<string, string[]> {
  const filesOf = (entry: Chunk) =>
    reachedFrom(entry, chunks, (it) => [...it.imports, ...it.dynamicImports]);
  const entries = chunks.filter((it) => it.isEntry);
  return Object.fromEntries(entries.map((entry) => [entry.name, filesOf(entry)]));
}
