import { GraderError } from '../grader-error.js';
import { readInput } from '../grading/read/read-input.js';
import type { GradeInput } from '../grading/types.js';
import { excerpt, invalidFile } from './invalid-file.js';
import { type Draft, mistypedIn, type Omission, orOmitted, toSkipped } from './questions/entry.js';
import { readDrafts } from './questions/read-drafts.js';
import { readExtras } from './questions/read-extras.js';
import { marksReader } from './questions/scheme-marks.js';
import type {
  FileData,
  Question,
  QuestionColumnRole,
  QuestionFile,
  Skipped,
  TableOptions,
} from './types.js';

/**
 * Reads questions from CSV, TSV, xlsx, GIFT, Moodle XML, QTI, JSON, or the text that Anki and
 * Quizlet export. Every question, row and column is used, or listed in `skipped`.
 *
 * @throws GraderError `invalid-file`, `invalid-option` or `limit-exceeded`, with the cause and its
 * place. A faulty question is a cause only if the file has no other.
 * @example
 * const { questions, skipped } = await readQuestions(input.files[0]);
 * const grade = await gradeAnswer({ ...questions[0], answer: 'water is denser' });
 */
export async function readQuestions(
  file: FileData,
  options?: TableOptions<QuestionColumnRole>,
): Promise<QuestionFile> {
  // As a callback of `map`, it is given an index.
  const { title, drafts, skipped } = await readDrafts(file, Object(options));
  const marksOf = await marksReader(drafts);
  const checked = drafts.flatMap((draft) =>
    orOmitted(excerpt(draft.question ?? '', 100) || draft.place, () => {
      const question = toQuestion(draft);
      return [draft.points == null ? { ...question, points: marksOf(question) ?? 1 } : question];
    }),
  );
  const questions = checked.filter((entry) => 'id' in entry);
  const omitted: Omission[] = [
    ...skipped,
    ...checked.filter((entry) => 'reason' in entry),
    ...drafts.flatMap(mistakesIn),
  ];
  const fault = omitted.find(({ error }) => error)?.error;
  if (fault && questions.length === 0) throw fault;
  return { ...(title && { title }), questions, skipped: omitted.map(toSkipped) };
}

function mistakesIn({ place, ...fields }: Draft): Skipped[] {
  const unread = readExtras(fields).faults.map(({ field, message }): Skipped => ({
    item: `${place}: ${field}`,
    reason: message,
    mistake: true,
  }));
  return [...mistypedIn(fields, place), ...unread];
}

/** @throws GraderError with the draft's place. */
function toQuestion({ place, id, title, points = 1, ...draft }: Draft): Question {
  if (!draft.question?.trim()) throw invalidFile(`${place} has no question text.`);
  if (typeof id !== 'string' || typeof (title ?? '') !== 'string') {
    throw invalidFile(`${place}: id and title must be text.`);
  }
  if (!Number.isFinite(points) || points < 0) {
    throw invalidFile(`${place}: points must be a number, 0 or more.`);
  }
  try {
    const input: Partial<GradeInput> = readInput({ ...draft, answer: null });
    delete input.answer;
    const question = draft.question.trim();
    return { id, ...(title && { title }), ...input, question, points, ...readExtras(draft).extras };
  } catch (error) {
    if (!(error instanceof GraderError)) throw error;
    const code = error.code === 'limit-exceeded' ? error.code : 'invalid-file';
    throw new GraderError(code, `${place}: ${error.message}`, { field: error.field });
  }
}
