import type { Rolldown } from 'vite';

/** For each entry point, every chunk that it may come to load, at once or on demand. */
export function filesOfEntries(chunks: Rolldown.OutputChunk[]): Record<string, string[]> {
  function reachedFrom(entry: Rolldown.OutputChunk): string[] {
    const files = new Set([entry.fileName]);
    // A set's iterator visits what is added on the way.
    for (const file of files) {
      const { imports, dynamicImports } = chunks.find((it) => it.fileName === file)!;
      for (const next of [...imports, ...dynamicImports]) files.add(next);
    }
    return [...files];
  }
  const entries = chunks.filter((it) => it.isEntry);
  return Object.fromEntries(entries.map((entry) => [entry.name, reachedFrom(entry)]));
}
