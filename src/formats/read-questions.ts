import { GraderError } from '../grader-error.js';
import { readInput } from '../grading/read/read-input.js';
import type { GradeInput } from '../grading/types.js';
import { excerpt, invalidFile } from './invalid-file.js';
import { MAX_QUESTIONS, refuseOver } from './limits.js';
import { type OpenFile, openFile } from './open-file.js';
import type { Draft, Entry } from './questions/entry.js';
import { fromJson } from './questions/from-json.js';
import { fromTable } from './questions/from-table.js';
import { marksReader } from './questions/scheme-marks.js';
import type { FileData, Question, QuestionFile, Skipped } from './types.js';

/**
 * Reads questions from CSV, TSV, xlsx, GIFT, Moodle XML or JSON. What is not a short-answer
 * question with a model answer is listed in `skipped`.
 *
 * @throws GraderError `invalid-file` or `limit-exceeded`, with the cause and its place.
 * @example
 * const { questions, skipped } = await readQuestions(input.files[0]);
 * const grade = await gradeAnswer({ ...questions[0], answer: 'water is denser' });
 */
export async function readQuestions(file: FileData): Promise<QuestionFile> {
  const { title, entries } = await readEntries(await openFile(file));
  const drafts = entries.filter((entry): entry is Draft => 'place' in entry);
  const skipped = entries
    .filter((entry): entry is Skipped => !('place' in entry))
    .map(({ item, reason }) => ({ item: excerpt(item, 100), reason }));
  refuseOver(drafts.length, MAX_QUESTIONS, 'questions');
  if (entries.length === 0) throw invalidFile('The file holds no questions.');

  const ids = new Set<string>();
  for (const { id, place } of drafts) {
    if (id && ids.has(id)) throw invalidFile(`${place}: the id "${excerpt(id)}" is used twice.`);
    if (id) ids.add(id);
  }
  const marksOf = await marksReader(drafts);
  const questions = drafts.map((draft, index) => {
    let id = String(index + 1);
    while (ids.has(id)) id += '*';
    const question = check(draft, draft.id || id);
    return draft.points == null ? { ...question, points: marksOf(question) ?? 1 } : question;
  });
  return { ...(title && { title }), questions, skipped };
}

async function readEntries(file: OpenFile): Promise<{ title?: string; entries: Entry[] }> {
  if ('workbook' in file) return { entries: await fromTable(file) };
  switch (formatOf(file.text, file.extension)) {
    case 'json':
      return fromJson(file.text);
    case 'xml':
      return { entries: (await import('./questions/from-moodle-xml.js')).fromMoodleXml(file.text) };
    case 'gift':
      return { entries: (await import('./questions/from-gift.js')).fromGift(file.text) };
    default:
      return { entries: await fromTable(file) };
  }
}

function formatOf(text: string, extension: string): string {
  if (['json', 'xml', 'gift', 'csv', 'tsv'].includes(extension)) return extension;
  const top = text.trimStart().slice(0, 10_000);
  if (/^<(\?xml|!--|!doctype|quiz)/i.test(top)) return 'xml';
  if (/^(\[\s*[{\]]|\{\s*["}])/.test(top)) return 'json';
  if (/(^|[,;\t|])"?question"? ?([,;\t|]|$)/i.test(top.split('\n', 1)[0]!)) return 'csv';
  return /^(::|\$CATEGORY:)|\{\s*([=~#}]|(T|F|TRUE|FALSE)\b)/m.test(top) ? 'gift' : 'csv';
}

function check({ place, title, points = 1, ...draft }: Draft, id: string): Question {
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
    return { id, ...(title && { title }), ...input, question: draft.question.trim(), points };
  } catch (error) {
    if (!(error instanceof GraderError)) throw error;
    const code = error.code === 'limit-exceeded' ? error.code : 'invalid-file';
    throw new GraderError(code, `${place}: ${error.message}`, { field: error.field });
  }
}
