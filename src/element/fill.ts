/** Puts a number in the place of each `#`, with the language's decimal mark. */
export function fill(text: string, language: string, ...numbers: number[]): string {
  const mark = /^de\b/i.test(language) ? ',' : '.';
  const written = numbers.map((number) => String(+number.toFixed(2)).replace('.', mark));
  return text.replace(/#/g, (sign) => written.shift() ?? sign);
}
