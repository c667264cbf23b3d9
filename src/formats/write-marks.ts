import { GraderError } from '../grader-error.js';
import { isAddedColumn } from './responses/added-marks.js';
import { ADDED } from './responses/layout.js';
import { type Cell, writeCsv } from './table/write-csv.js';
import type { Mark, Question, ResponseFile } from './types.js';

type Marks = readonly (Mark | undefined)[];

/**
 * Writes the file's own rows as CSV, with the marks in new columns. They replace those of an
 * earlier export. No cell can run as a formula.
 *
 * @param marks One for each of `file.responses`; `undefined` leaves a response unmarked.
 * @example
 * const grades = await grader.gradeAll(inputs);
 * const csv = writeMarks(file, grades);
 */
export function writeMarks(file: ResponseFile, marks: Marks): string {
  return writeCsv(tableOf(file, marks), file.delimiter);
}

/**
 * Writes the table of `writeMarks` as an xlsx workbook, whose cells no spreadsheet reinterprets.
 *
 * @example
 * const blob = new Blob([await writeMarksXlsx(file, grades)]);
 */
export async function writeMarksXlsx(
  file: ResponseFile,
  marks: Marks,
): Promise<Uint8Array<ArrayBuffer>> {
  const table = tableOf(file, marks);
  return (await import('./table/write-workbook.js')).writeWorkbook('Marks', table);
}

export function checkMarks({ responses }: ResponseFile, marks: Marks): void {
  if (marks.length === responses.length) return;
  const message = `marks has ${marks.length} items for ${responses.length} responses.`;
  throw new GraderError('invalid-input', message, { field: 'marks' });
}

/** Rounded before they are added, so that the total is the sum of what the row shows. */
export const pointsOf = ({ score }: Mark, { points }: Question): number =>
  Math.round(score * points * 100) / 100;

function tableOf(file: ResponseFile, marks: Marks): Cell[][] {
  checkMarks(file, marks);
  const { header, rows, questions, responses } = file;
  const added = rows.map((): Cell[][] => []);
  for (const [index, { row, question }] of responses.entries()) {
    const mark = marks[index];
    added[row]!.push(
      mark
        ? [pointsOf(mark, questions[question]!), mark.verdict ?? mark.label, sourceOf(mark)]
        : ['', '', ''],
    );
  }

  const count = added[0]?.length ?? 0;
  const names = Array.from({ length: count }, (_, slot) =>
    ['mark', 'verdict', 'source'].map(
      (name) => `${ADDED} ${name}${count > 1 ? ` ${slot + 1}` : ''}`,
    ),
  );
  const own = (cells: string[]) => cells.filter((_, at) => !isAddedColumn(header[at] ?? ''));
  const total = (cells: Cell[][]) =>
    cells.reduce((sum, [points]) => sum + (typeof points === 'number' ? points : 0), 0);
  return [
    [...own(header), ...names.flat(), ...(count > 1 ? [`${ADDED} total`] : [])],
    ...rows.map((row, at) => [
      ...own(row),
      ...added[at]!.flat(),
      ...(count > 1 ? [total(added[at]!)] : []),
    ]),
  ];
}

function sourceOf({ by, needsReview }: Mark): string {
  return by === 'teacher' ? by : needsReview ? 'grader (unsure)' : 'grader';
}
