import { invalidFile } from './invalid-file.js';
import { MAX_QUESTIONS, MAX_RESPONSES, refuseOver } from './limits.js';
import { openFile } from './open-file.js';
import { assignRoles } from './responses/assign-roles.js';
import { findLayout, isHeader } from './responses/find-layout.js';
import { gather, type Gathered } from './responses/gather.js';
import { COLUMN_ROLES, columnsOf, type Layout } from './responses/layout.js';
import { learnerReader } from './responses/learners.js';
import { withoutOtherRows } from './responses/other-rows.js';
import type { Table } from './table/from-grid.js';
import { readTable } from './table/read-table.js';
import { checkOptions, givenRoles } from './table/table-options.js';
import type { FileData, Question, ResponseFile, TableOptions } from './types.js';
import { uniqueIds } from './unique-ids.js';

/**
 * Reads a class's answers from CSV, TSV or xlsx: a plain table, or an export of Moodle, Canvas,
 * Google Forms or Microsoft Forms. Responses come question by question, each in row order. Every
 * column and row is used, or listed in `skipped`.
 *
 * @param file It may be an earlier result, whose rows are then read with other `columns`.
 * @throws GraderError `invalid-file`, `invalid-option` or `limit-exceeded`, with the cause and its place.
 * @example
 * const { questions, responses } = await readResponses(input.files[0]);
 * for (const { learner, question, answer } of responses) {
 *   console.log(learner, questions[question].question, answer);
 * }
 */
export async function readResponses(
  file: FileData | ResponseFile,
  options?: TableOptions,
): Promise<Required<ResponseFile>> {
  // As a callback of `map`, it is given an index.
  return (await readMarkedFile(file, Object(options))).file;
}

export interface MarkedFile {
  file: Required<ResponseFile>;
  /** For each question, whether the file itself says what its marks are out of. */
  stated: boolean[];
}

const wasRead = (file: unknown): file is ResponseFile => Array.isArray(Object(file).rows);

async function tableOf(file: FileData | ResponseFile, options: TableOptions): Promise<Table> {
  if (wasRead(file)) {
    const { rows, rowNumbers = rows.map((_, at) => at + 2) } = file;
    const skipped = file.skipped.filter(({ column }) => column === undefined);
    return { ...file, rowNumbers, skipped, broken: [] };
  }
  const isCorrected = Object.keys(options.columns ?? {}).length > 0;
  const table = await readTable(await openFile(file), {
    ...options,
    matches: (cells, below) => isHeader(cells, below, isCorrected),
    expected:
      'name a column "answer", or have a column "name" and one for each question. ' +
      'Exports of Moodle, Canvas, Google Forms and Microsoft Forms work as they are.',
  });
  // To leave the row out would take a learner out of the marks that are written back.
  if (table.broken[0]) throw invalidFile(table.broken[0].reason);
  return table;
}

export async function readMarkedFile(
  file: FileData | ResponseFile,
  options: TableOptions = {},
): Promise<MarkedFile> {
  checkOptions(options, COLUMN_ROLES);
  const whole = await tableOf(file, options);
  const { header, delimiter } = whole;
  const chosen = givenRoles(header, options);
  const earlier = [...((wasRead(file) && file.columns) || []).entries()];
  const given = new Map([...earlier.filter(([at]) => !chosen.has(at)), ...chosen]);
  const columns = columnsOf(header, whole.rows);
  const layout = findLayout(columns, given.size > 0);
  const { slots, roles, skipped } = assignRoles(layout, columns, given);
  if (slots.length === 0) throw invalidFile("No column holds the learners' answers.", 'columns');

  const table = wasRead(file) ? whole : withoutOtherRows(whole, roles);
  const { rows, rowNumbers } = table;
  if (rows.length === 0) throw invalidFile('The file has a header but no responses.');
  refuseOver(rows.length * slots.length, MAX_RESPONSES, 'answers');
  const textOf = await textReader(layout);
  let count = 0;
  const read = slots.map((slot) => {
    const found = gather(table, slot, textOf);
    refuseOver((count += found.questions.length), MAX_QUESTIONS, 'questions');
    return found;
  });
  const gathered = read.flatMap((it) => it.questions);
  const ids = uniqueIds(gathered.map(({ id }) => id));
  const questions = gathered.map((each, at) => toQuestion(each, ids[at]!, at));

  const learners = rows.map(learnerReader(columns.filter(({ at }) => roles[at] === 'learner')));
  if (slots.length === 1) carryNamesDown(learners, gathered);
  const responses = gathered.flatMap(({ answers, column }, question) =>
    answers.map(({ row, answer, ...given }) => {
      const mark = markOf(given, questions[question]!.points);
      const learner = learners[row]!;
      return { row, question, column, learner, answer, ...(mark !== undefined && { mark }) };
    }),
  );
  return {
    file: {
      layout: layout.name,
      questions,
      responses,
      skipped: [...table.skipped, ...skipped, ...read.flatMap((it) => it.skipped)],
      header,
      rows,
      delimiter,
      columns: roles,
      rowNumbers,
    },
    stated: gathered.map(({ outOf }) => outOf !== undefined),
  };
}

/** Moodle writes a dash where there is nothing, and Canvas's New Quizzes an essay as HTML. */
async function textReader({ name, slots }: Layout): Promise<(cell: string) => string> {
  if (name === 'moodle') return (cell) => (cell === '-' ? '' : cell);
  if (name !== 'canvas' || slots[0]!.questionId === undefined) return (cell) => cell;
  const { htmlToText } = await import('./html-to-text.js');
  return (cell) => (/^<(p|div|ul|ol)\b.*>$/s.test(cell) ? htmlToText(cell).text : cell);
}

/** With no maximum in the file, a question is worth its highest mark, and at least 1. */
function toQuestion(gathered: Gathered, id: string, at: number): Question {
  const { text, references, outOf, answers } = gathered;
  return {
    id,
    question: text || `Question ${gathered.id ?? at + 1}`,
    ...(references.length > 0 && { reference: references }),
    points: outOf ?? answers.reduce((most, { points = 0 }) => Math.max(most, points), 1),
  };
}

function markOf(given: Omit<Gathered['answers'][number], 'row' | 'answer'>, most: number) {
  const { points, share, outOf } = given;
  if (points === undefined) return share === undefined ? undefined : share * most;
  return outOf && outOf !== most ? (points / outOf) * most : points;
}

/** A name on a learner's first row holds for the rows below, until a question comes again. */
function carryNamesDown(learners: string[], gathered: Gathered[]): void {
  const questionIn: Gathered[] = [];
  for (const question of gathered)
    for (const { row } of question.answers) questionIn[row] = question;
  let name = '';
  const answered = new Set<Gathered>();
  for (const [row, question] of questionIn.entries()) {
    if (learners[row] ? learners[row] !== name : answered.has(question)) {
      name = learners[row]!;
      answered.clear();
    }
    answered.add(question);
    learners[row] = name;
  }
}
