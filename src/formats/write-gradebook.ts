import { GraderError } from '../grader-error.js';
import { excerpt } from './invalid-file.js';
import { type Column, columnsOf } from './responses/layout.js';
import { ANONYMOUS, type Identity, identityOf } from './responses/learners.js';
import { invalidOption } from './table/table-options.js';
import { writeCsv } from './table/write-csv.js';
import type { Mark, ResponseFile } from './types.js';
import { checkMarks, pointsOf } from './write-marks.js';

type Ids = Partial<Record<Identity, string>>;

interface Learner {
  name: string;
  ids: Ids;
  /** The points of each attempt, by question. */
  attempts: Map<number, Map<number, number>>;
  tookPart: boolean;
}

/** The columns by which each gradebook finds a learner. Canvas insists on these, in this order. */
const SYSTEMS = {
  canvas: {
    header: ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section'],
    // Another export's "ID" may be a row number, which Canvas would take for one of its users.
    cells: ({ name, ids }: Learner, { layout }: ResponseFile) => [
      name,
      layout === 'canvas' ? ids.id : '',
      ids.schoolId,
      ids.username ?? ids.email,
      '',
    ],
    needs: 'a name or an id',
    finds: (cells: string[]) => cells.some(Boolean),
  },
  moodle: {
    header: ['Name', 'Email address', 'Username', 'ID number'],
    cells: ({ name, ids }: Learner, { layout }: ResponseFile) => [
      name,
      ids.email,
      ids.username,
      ids.schoolId ?? (layout === 'plain' ? ids.id : ''),
    ],
    needs: 'an email address, a username or an id number',
    finds: (cells: string[]) => cells.slice(1).some(Boolean),
  },
};

function refuse(field: string, message: string): never {
  throw new GraderError('invalid-input', message, { field });
}

/** The ids in each row. A row that has none belongs to the learner above. */
function idsByRow({ header, rows, columns }: ResponseFile): Ids[] {
  const isLearner = ({ at }: Column) => (columns?.[at] ?? 'learner') === 'learner';
  const known = columnsOf(header, rows)
    .filter(isLearner)
    .map((column) => ({ at: column.at, kind: identityOf(column) ?? 'name' }));
  let last: Ids = {};
  return rows.map((row) => {
    const filled = known.filter(({ at }) => row[at] && !ANONYMOUS.test(row[at]));
    // Google's "Username" is an address.
    const kindOf = (kind: Identity, id: string) =>
      kind === 'username' && id.includes('@') ? 'email' : kind;
    const ids = filled.map(({ at, kind }) => [kindOf(kind, row[at]!), row[at]]);
    return (last = filled.length > 0 ? Object.fromEntries(ids.reverse()) : last);
  });
}

function learnersOf(file: ResponseFile, marks: readonly (Mark | undefined)[]): Learner[] {
  const { layout, questions, responses, rows } = file;
  const idsIn = idsByRow(file);
  const isRowForEachAnswer = layout === 'plain' && responses.length === rows.length;
  const learners = new Map<string, Learner>();
  const inRowOrder = [...responses.entries()].sort(([, a], [, b]) => a.row - b.row);
  for (const [at, { row, question, learner: name, answer, mark: given }] of inRowOrder) {
    const ids = name ? idsIn[row]! : {};
    const id = layout === 'microsoft-forms' ? undefined : ids.id;
    const key = JSON.stringify([name, ids.email, ids.username, ids.schoolId, id]);
    const learner = learners.get(key) ?? { name, ids, attempts: new Map(), tookPart: false };
    learners.set(key, learner);

    const mark = marks[at];
    const asked = questions[question]!;
    const points = mark
      ? pointsOf(mark, asked)
      : (given ?? (answer && asked.points ? undefined : 0));
    if (points === undefined) {
      const where = `${excerpt(name) || 'A learner'}'s answer to "${excerpt(asked.question)}"`;
      refuse('marks', `${where} has no mark, so a total would be too low. Mark it first.`);
    }
    learner.tookPart ||= Boolean(answer) || given !== undefined || mark?.by === 'teacher';
    const attempt = isRowForEachAnswer ? 0 : row;
    const earned = learner.attempts.get(attempt) ?? new Map<number, number>();
    learner.attempts.set(attempt, earned);
    const place = isRowForEachAnswer ? question : at;
    earned.set(place, Math.max(points, earned.get(place) ?? -Infinity));
  }
  return [...learners.values()].filter(({ tookPart }) => tookPart);
}

const bestTotal = ({ attempts }: Learner) =>
  Math.max(...[...attempts.values()].map((earned) => [...earned.values()].reduce((a, b) => a + b)));

/**
 * Writes each learner's total as the CSV that a gradebook imports. Of several attempts the best
 * counts. A learner who answered nothing is left out, so that the gradebook keeps what it has.
 *
 * @param marks One for each of `file.responses`; for `undefined`, the file's own mark counts.
 * @param options `assignment` heads the column of totals.
 * @throws GraderError if an answer has no mark, or the gradebook could not find a learner.
 * @example
 * const csv = writeGradebook(file, grades, { system: 'canvas', assignment: 'Quiz 3' });
 */
export function writeGradebook(
  file: ResponseFile,
  marks: readonly (Mark | undefined)[],
  options: { system: 'canvas' | 'moodle'; assignment: string },
): string {
  const { system, assignment } = options ?? {};
  if (!Object.hasOwn(SYSTEMS, system)) throw invalidOption('system', 'must be canvas or moodle');
  if (typeof assignment !== 'string' || !assignment.trim()) {
    throw invalidOption('assignment', 'must be a name');
  }
  checkMarks(file, marks);
  const { header, cells, needs, finds } = SYSTEMS[system];
  const rows = learnersOf(file, marks).map((learner) => {
    const own = cells(learner, file).map((cell = '') => cell);
    if (finds(own)) return [...own, bestTotal(learner)];
    const who = learner.name ? `"${excerpt(learner.name)}"` : 'a learner';
    return refuse(
      'file',
      `The gradebook finds a learner by ${needs}, and the file has none for ${who}.`,
    );
  });
  // Moodle offers each column as the one to find learners by, and passes over a blank in it.
  const isKept = (_: unknown, at: number) =>
    system === 'canvas' || rows.some((row) => row[at] !== '');
  return writeCsv([[...header, assignment.trim()], ...rows].map((row) => row.filter(isKept)));
}
