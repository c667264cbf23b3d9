/** Tells a class's answers from a file of questions, and takes the marks from a reopened export. */

import {
  type QuestionFile,
  readQuestions,
  readResponses,
  type ResponseFile,
} from '../../../formats/index.js';
import { isAddedColumn, readAddedMarks } from '../../../formats/responses/added-marks.js';
import { ClassWork } from './class-work.js';
import { verdictOf } from './marks.js';

export type ReadFile =
  | { kind: 'class'; responses: ResponseFile }
  /** With `responses` if it can be read as a class too. */
  | { kind: 'questions'; questions: QuestionFile; responses?: ResponseFile };

/** A table with "question" and "answer" may be either. A class repeats its questions or learners. */
function showsClass(file: ResponseFile, { questions }: QuestionFile): boolean {
  const repeats = (texts: string[]) => new Set(texts).size < texts.length;
  const named = file.header.some(
    (name, at) => file.columns?.[at] === 'learner' && !/^id$/i.test(name),
  );
  const learners = new Map(file.responses.map(({ row, learner }) => [row, learner]));
  return (
    file.layout !== 'plain' ||
    (named && file.responses.length > file.questions.length) ||
    file.questions.some(({ reference }) => reference) ||
    file.header.some(isAddedColumn) ||
    repeats(questions.map(({ question }) => question)) ||
    repeats([...learners.values()].filter(Boolean))
  );
}

/** @param wanted Whose complaint to pass on, if the file is neither. */
export async function readFile(file: File, wanted: ReadFile['kind']): Promise<ReadFile> {
  const asClass = await readResponses(file).catch((error: Error) => error);
  const responses = asClass instanceof Error ? undefined : asClass;
  // Reading a large class as questions too would take long, and fail on their number.
  if (responses && responses.rows.length > 2000) return { kind: 'class', responses };
  const questions = await readQuestions(file).catch((error: Error) => error);
  if (questions instanceof Error) {
    if (!responses) throw wanted === 'class' ? asClass : questions;
    return { kind: 'class', responses };
  }
  return responses && (questions.questions.length === 0 || showsClass(responses, questions))
    ? { kind: 'class', responses }
    : { kind: 'questions', questions, responses };
}

/** For a table whose header says too little: the first column names, and the others answer. */
export const readAnyhow = (file: File): Promise<ResponseFile> =>
  readResponses(file, { headerRow: 1, columns: { '#1': 'learner' } });

/** A class with the marks that an earlier export wrote into its file, and how many were a teacher's. */
export function startClass(fileName: string, file: ResponseFile) {
  const work = new ClassWork(fileName.replace(/(-marked)*\.\w+$/, '') || fileName, file);
  const added = readAddedMarks(file);
  const found = work.spots.flatMap((spot, at) => (added[at] ? { ...spot, ...added[at] } : []));

  // The export doesn't say what a question is worth, but a correct answer shows it.
  const worth = new Map(work.sheets.map((sheet) => [sheet, new Map<number, number>()]));
  for (const { sheet, points, verdict } of found) {
    const counts = worth.get(sheet)!;
    if (verdict === 'correct') counts.set(points, (counts.get(points) ?? 0) + 1);
    else if (verdict === 'partial' && points >= sheet.question.points) {
      sheet.edits.question = { ...sheet.question, points: Math.floor(points) + 1 };
    }
  }
  for (const [sheet, counts] of worth) {
    const [[points] = []] = [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0]);
    if (points) sheet.edits.question = { ...sheet.question, points };
  }

  let marked = 0;
  for (const { sheet, place, points, verdict, by, unsure } of found) {
    const score = Math.min(points / sheet.question.points || 0, 1);
    // A mark that belies its verdict was changed by hand, in a spreadsheet.
    if (by === 'teacher' || verdict !== verdictOf(score)) {
      sheet.edits.marks.set(place, { score });
      marked++;
    } else {
      sheet.edits.reopened.set(place, { score, by, unsure });
    }
  }
  return { work, reopened: file.header.some(isAddedColumn), paired: added.length > 0, marked };
}
