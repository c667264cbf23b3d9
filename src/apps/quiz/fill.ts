/** Puts a number in the place of each `#`, with the decimal mark of the page's language. */
export function fill(text: string, ...numbers: number[]): string {
  const format = new Intl.NumberFormat(document.documentElement.lang, { useGrouping: false });
  return text.replace(/#/g, () => format.format(numbers.shift()!));
}
