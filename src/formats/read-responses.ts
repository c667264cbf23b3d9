import { excerpt, invalidFile } from './invalid-file.js';
import { MAX_QUESTIONS, MAX_RESPONSES, refuseOver } from './limits.js';
import { openFile } from './open-file.js';
import { findLayout } from './responses/find-layout.js';
import { type Layout, learnerReader, type Slot } from './responses/layout.js';
import { type GivenMark, readMark } from './responses/read-marks.js';
import { keyOf, numberOf } from './table/cells.js';
import { readTable, type Table } from './table/read-table.js';
import type { FileData, LearnerResponse, Question, ResponseFile } from './types.js';

const SUMMARY = /^((grand|overall|class) )?(totals?|sum|average|mean)$/;

/** A question while its rows are being read. */
interface Gathered {
  id?: string;
  text: string;
  references: string[];
  outOf?: number;
  responses: [LearnerResponse, GivenMark | undefined][];
}

/**
 * Reads a class's answers from CSV, TSV or xlsx: a plain table, or an export of Moodle, Canvas,
 * Google Forms or Microsoft Forms. Responses come question by question, each in row order.
 *
 * @throws GraderError `invalid-file` or `limit-exceeded`, with the cause and its place.
 * @example
 * const { questions, responses } = await readResponses(input.files[0]);
 * for (const { learner, question, answer } of responses) {
 *   console.log(learner, questions[question].question, answer);
 * }
 */
export async function readResponses(file: FileData): Promise<ResponseFile> {
  return (await readMarkedFile(file)).file;
}

export interface MarkedFile {
  file: ResponseFile;
  /** For each question, whether the file itself says what its marks are out of. */
  stated: boolean[];
}

export async function readMarkedFile(file: FileData): Promise<MarkedFile> {
  const table = await readTable(await openFile(file), {
    matches: (cells, below) => findLayout(cells, below) !== undefined,
    expected:
      'name a column "answer", or have a column "name" and one for each question. ' +
      'Exports of Moodle, Canvas, Google Forms and Microsoft Forms work as they are.',
  });
  const layout = findLayout(table.header, []);
  if (layout) dropSummaries(table, layout);
  const { header, rows, delimiter, skipped } = table;
  if (!layout || rows.length === 0) throw invalidFile('The file has a header but no responses.');
  refuseOver(rows.length * layout.slots.length, MAX_RESPONSES, 'answers');

  const gathered = layout.slots.flatMap((slot) => gather(table, layout, slot));
  refuseOver(gathered.length, MAX_QUESTIONS, 'questions');
  const ids = new Set<string>();
  const questions = gathered.map(({ id: given, text, references, ...rest }, index): Question => {
    let id = given ?? String(index + 1);
    while (ids.has(id)) id += '*';
    ids.add(id);
    return {
      id,
      question: text || `Question ${given ?? index + 1}`,
      ...(references.length > 0 && { reference: references }),
      points: statedPoints(rest) ?? highestMark(rest),
    };
  });
  const responses = gathered.flatMap((each, question) =>
    each.responses.map(([response, given]) => {
      const mark =
        given && ('share' in given ? given.share * questions[question]!.points : given.points);
      return { ...response, question, ...(mark !== undefined && { mark }) };
    }),
  );
  return {
    file: { layout: layout.name, questions, responses, skipped, header, rows, delimiter },
    stated: gathered.map((each) => statedPoints(each) !== undefined),
  };
}

/** A last row such as "Total, 12, 9" is no learner's, and its sums are no marks. */
function dropSummaries({ rows, rowNumbers, skipped }: Table, { slots }: Layout): void {
  for (let row = rows.at(-1); row; row = rows.at(-1)) {
    const column = row.findIndex(Boolean);
    const numbers = row.slice(column + 1).every((cell) => !cell || numberOf(cell) !== undefined);
    const answered = slots.some(({ answer }) => answer === column);
    if (answered || !numbers || !SUMMARY.test(keyOf(row[column] ?? ''))) return;
    rows.pop();
    skipped.push({ item: `Row ${rowNumbers.pop()}`, reason: 'It sums up the other rows.' });
  }
}

/** One slot may hold many questions: in a row-for-each-answer table, or a random Moodle question. */
function gather(table: Table, layout: Layout, slot: Slot): Gathered[] {
  const learnerOf = learnerReader(table.header);
  const marks = marksOf(table, slot);
  const found = new Map<string, Gathered>();
  let last: Gathered | undefined;
  for (const [row, cells] of table.rows.entries()) {
    // Moodle writes a dash where there is nothing.
    const cell = (column = -1) =>
      layout.name === 'moodle' && cells[column] === '-' ? '' : (cells[column] ?? '');
    const [id, text] = [cell(slot.questionId), cell(slot.question)];
    const references = (slot.references ?? []).map((column) => cell(column)).filter(Boolean);
    const name = id || text.toLowerCase().replace(/\s+/g, ' ');

    // An empty question cell continues the row above, as merged cells do. The same words with
    // another reference are another question, as in "Name the part in the picture".
    let question = name || references.length > 0 ? found.get(name) : last;
    if (question?.references.length && references.length > 0) {
      const key = [name, ...references].join('\n');
      if (key !== [name, ...question.references].join('\n')) {
        question = found.get(key);
        if (!question) found.set(key, (question = start(slot, id, text)));
      }
    }
    if (!question) found.set(name, (question = start(slot, id, text)));
    refuseOver(found.size, MAX_QUESTIONS, 'questions');

    if (references.length > 0) question.references = references;
    question.outOf ??= numberOf(cell(slot.outOf));
    const response = { row, question: 0, learner: learnerOf(cells), answer: cell(slot.answer) };
    question.responses.push([response, marks[row]]);
    last = question;
  }
  return [...found.values()];
}

function start(slot: Slot, id: string, text: string): Gathered {
  const { heading, points: outOf } = slot;
  return { id: id || slot.id, text: text || heading, references: [], outOf, responses: [] };
}

/** A column with a mark that cannot be read is listed as skipped, and none of it is used. */
function marksOf(table: Table, { mark: column }: Slot): (GivenMark | undefined)[] {
  if (column === undefined) return [];
  const marks = table.rows.map((row) => readMark(row[column]!));
  const bad = marks.indexOf('unreadable');
  if (bad < 0) return marks.map((mark) => (typeof mark === 'string' ? undefined : mark));
  table.skipped.push({
    item: `Column "${excerpt(table.header[column]!)}"`,
    reason: `Row ${table.rowNumbers[bad]} holds "${excerpt(table.rows[bad]![column]!)}", which is not a mark.`,
  });
  return [];
}

const inPoints = ({ responses }: Pick<Gathered, 'responses'>) =>
  responses.flatMap(([, mark]) => (mark && 'points' in mark ? [mark] : []));

const statedPoints = (question: Pick<Gathered, 'outOf' | 'responses'>): number | undefined =>
  question.outOf ?? inPoints(question).find((mark) => mark.outOf !== undefined)?.outOf;

/** At least 1. */
const highestMark = (question: Pick<Gathered, 'responses'>): number =>
  inPoints(question).reduce((most, { points }) => Math.max(most, points), 1);
