/** Each item's own id, or else its number. One that is taken gets stars. */
export function uniqueIds(given: (string | undefined)[]): string[] {
  const own = new Set(given);
  const used = new Set<string>();
  const repeats = new Map<string, number>();
  return given.map((name, at) => {
    const base = name || String(at + 1);
    let id = base;
    while (used.has(id) || (id !== name && own.has(id))) {
      const count = (repeats.get(base) ?? 0) + 1;
      repeats.set(base, count);
      id = base + '*'.repeat(count);
    }
    used.add(id);
    return id;
  });
}
