/** The value of a lower-case Roman numeral in its standard form. */
export function romanValue(word: string): number | undefined {
  if (!word || !/^m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})$/.test(word)) return;
  const values = [...word].map(
    (letter) => [1, 5, 10, 50, 100, 500, 1000]['ivxlcdm'.indexOf(letter)]!,
  );
  return values.reduce(
    (sum, value, at) => sum + (value < (values[at + 1] ?? 0) ? -value : value),
    0,
  );
}
