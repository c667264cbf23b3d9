import { GraderError } from '../grader-error.js';
import { isAddedColumn } from './responses/added-marks.js';
import { ADDED } from './responses/layout.js';
import { type Cell, writeCsv } from './table/write-csv.js';
import type { Mark, ResponseFile } from './types.js';

/**
 * Writes the file's own rows as CSV, with the marks in new columns. They replace those of an
 * earlier export. No cell can run as a formula.
 *
 * @param marks One for each of `file.responses`; `undefined` leaves a response unmarked.
 * @example
 * const grades = await grader.gradeAll(inputs);
 * const csv = writeMarks(file, grades);
 */
export function writeMarks(file: ResponseFile, marks: readonly (Mark | undefined)[]): string {
  const { header, rows, questions, responses } = file;
  if (marks.length !== responses.length) {
    throw new GraderError(
      'invalid-input',
      `marks has ${marks.length} items for ${responses.length} responses.`,
      { field: 'marks' },
    );
  }

  const added = rows.map((): Cell[][] => []);
  for (const [index, { row, question }] of responses.entries()) {
    const mark = marks[index];
    added[row]!.push(
      mark
        ? [
            roundMark(mark.score * questions[question]!.points),
            mark.verdict ?? mark.label,
            sourceOf(mark),
          ]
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
  return writeCsv(
    [
      [...own(header), ...names.flat(), ...(count > 1 ? [`${ADDED} total`] : [])],
      ...rows.map((row, at) => [
        ...own(row),
        ...added[at]!.flat(),
        ...(count > 1 ? [total(added[at]!)] : []),
      ]),
    ],
    file.delimiter,
  );
}

/** Rounded before they are added, so that the total is the sum of what the row shows. */
function roundMark(points: number): number {
  return Math.round(points * 100) / 100;
}

function sourceOf({ by, needsReview }: Mark): string {
  return by === 'teacher' ? by : needsReview ? 'grader (unsure)' : 'grader';
}
