/** Returns a function that shuffles a copy of a list, the same way on each run. */
export function seededShuffle(seed: number): <T>(items: readonly T[]) => T[] {
  let state = seed * 7919;
  const next = () => (state = (state * 48271) % 2147483647);
  return (items) =>
    items
      .map((item) => ({ item, place: next() }))
      .sort((a, b) => a.place - b.place)
      .map((it) => it.item);
}
