/** An apostrophe keeps a spreadsheet from running a cell of a CSV file. Reading takes it off again. */

/** A plain number and a lone dash are harmless. An apostrophe of the text's own gets another. */
const AT_START = String.raw`(?![+-]?\d+(?:[.,]\d+)?$|-$)'*(?:[\s\p{Cf}]*[=+\-@＝＋－＠]|[\t\r])`;
/** A spreadsheet that splits at another separator than the file's starts a cell after that. */
const INSIDE = String.raw`'*[ "]*(?:=|[+\-@][^\s,;]*[(|!])`;

const STARTS_FORMULA = new RegExp(`^${AT_START}`, 'u');
const GUARDED_START = new RegExp(`^'(?=[=+\\-@]|${AT_START})`, 'u');
const HOLDS_FORMULA = new RegExp(`[,;\t\n](?=${INSIDE})`, 'g');
const GUARDED_INSIDE = new RegExp(`([,;\t\n])'(?=${INSIDE})`, 'g');

/** @param delimiter After the file's own separator none is needed, as the cell is quoted. */
export function guard(cell: string, delimiter: string): string {
  const inside = cell.replace(HOLDS_FORMULA, (lead, at: number) =>
    lead === delimiter && cell[at + 1] !== "'" ? lead : `${lead}'`,
  );
  return STARTS_FORMULA.test(cell) ? `'${inside}` : inside;
}

export const unguard = (cell: string): string =>
  cell.includes("'") ? cell.replace(GUARDED_START, '').replace(GUARDED_INSIDE, '$1') : cell;
