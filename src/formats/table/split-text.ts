import Papa from 'papaparse';

/** The separators worth trying: the one that Excel's `sep=` line names, or the usual four. */
export function delimitersOf(text: string): string[] {
  const named = /^"?sep=([,;\t|])/i.exec(text)?.[1];
  return named ? [named] : [',', ';', '\t', '|'];
}

/** Splits at most `most` rows of a text whose lines end in `\n`. */
export function splitText(text: string, delimiter: string, most: number) {
  const parse = (source: string) =>
    Papa.parse<string[]>(source, { delimiter, newline: '\n', preview: most + 1 });
  const { data, errors } = parse(closeGaps(text.trimEnd(), delimiter));
  const badQuote = errors.find(({ type }) => type === 'Quotes');
  return {
    grid: data,
    badQuoteRow: badQuote && (badQuote.row ?? 0) + 1,
    truncated: data.length > most,
  };
}

/** People who type a file put a space before an opening quote, which hides it from the parser. */
function closeGaps(text: string, delimiter: string): string {
  if (!text.includes(' "')) return text;
  const quotedCell = new RegExp(
    `(^|[\\n${delimiter}]) *("[^"]*(?:""[^"]*)*")(?= *(?:[\\n${delimiter}]|$))`,
    'g',
  );
  return text.replace(quotedCell, '$1$2');
}
