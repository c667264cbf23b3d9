import Papa from 'papaparse';

/** Each costs another pass over the rest of the text. */
const MAX_BAD_QUOTES = 20;

export interface Split {
  grid: string[][];
  /** The places in `grid` of the lines with a stray quotation mark. Each is one cell. */
  badQuotes: number[];
  /** The text goes on, past the most rows or the most stray quotation marks. */
  truncated: boolean;
}

export const SEPARATOR_LINE = /^"?sep=([,;\t|])?/i;

/** The separators worth trying: the one that Excel's `sep=` line names, or the usual four. */
export function delimitersOf(text: string): string[] {
  const named = SEPARATOR_LINE.exec(text)?.[1];
  return named ? [named] : [',', ';', '\t', '|'];
}

/** Splits at most `most` rows of a text whose lines end in `\n`. */
export function splitText(text: string, delimiter: string, most: number): Split {
  const split: Split = { grid: [], badQuotes: [], truncated: false };
  const { grid, badQuotes } = split;
  let rest = closeGaps(text.trimEnd(), delimiter);
  while (rest && !split.truncated) {
    const source = rest;
    let start = 0;
    rest = '';
    Papa.parse<string[]>(source, {
      delimiter,
      newline: '\n',
      step({ data, errors, meta }, parser) {
        const isBad = errors.some(({ type }) => type === 'Quotes');
        if (isBad) {
          // The cell would swallow the rows below, so they are split afresh.
          const [line = ''] = source.slice(start).split('\n', 1);
          badQuotes.push(grid.push([line]) - 1);
          rest = source.slice(start + line.length + 1);
        } else grid.push(data);
        start = meta.cursor;
        split.truncated = grid.length > most || badQuotes.length > MAX_BAD_QUOTES;
        if (isBad || split.truncated) parser.abort();
      },
    });
  }
  return split;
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
