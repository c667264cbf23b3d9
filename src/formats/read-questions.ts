import { GraderError } from '../grader-error.js';
import { readInput } from '../grading/read/read-input.js';
import type { GradeInput } from '../grading/types.js';
import { invalidFile } from './invalid-file.js';
import { type Draft, mistypedIn } from './questions/entry.js';
import { readDrafts } from './questions/read-drafts.js';
import { readExtras } from './questions/read-extras.js';
import { marksReader } from './questions/scheme-marks.js';
import type { FileData, Question, QuestionFile, Skipped } from './types.js';

/**
 * Reads questions from CSV, TSV, xlsx, GIFT, Moodle XML or JSON. What is not a short-answer
 * question with a model answer is listed in `skipped`, as is a field whose name is mistyped.
 *
 * @throws GraderError `invalid-file` or `limit-exceeded`, with the cause and its place.
 * @example
 * const { questions, skipped } = await readQuestions(input.files[0]);
 * const grade = await gradeAnswer({ ...questions[0], answer: 'water is denser' });
 */
export async function readQuestions(file: FileData): Promise<QuestionFile> {
  const { title, drafts, skipped } = await readDrafts(file);
  const marksOf = await marksReader(drafts);
  return {
    ...(title && { title }),
    questions: drafts.map((draft) => {
      const question = toQuestion(draft);
      return draft.points == null ? { ...question, points: marksOf(question) ?? 1 } : question;
    }),
    skipped: [...skipped, ...drafts.flatMap(mistakesIn)],
  };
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
export function toQuestion({ place, id, title, points = 1, ...draft }: Draft): Question {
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
