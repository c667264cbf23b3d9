/** What becomes of a file that is dropped or chosen. A class never touches the one that is open. */

import type { ResponseFile, Skipped } from '../../../formats/index.js';
import type { GraderError } from '../../../index.js';
import { counted } from '../words.js';
import { type Key, keyOfQuestion, keyOfSheet, planCarry } from './carry.js';
import { findClass, setKeep } from './classes.js';
import { readAnyhow, type ReadFile, readFile, startClass } from './read-file.js';
import type { Session } from './session.js';
import type { Entry } from './shelf.js';

/** @param wanted What the button asked for. A dropped file may be either. */
export async function takeFile(session: Session, file: File, wanted?: ReadFile['kind']) {
  let read: ReadFile;
  try {
    read = await readFile(file, wanted ?? 'class');
  } catch (error) {
    const { message, field } = error as GraderError;
    const unclear = wanted !== 'questions' && (field === 'headerRow' || field === 'columns');
    const responses = unclear ? await readAnyhow(file).catch(() => undefined) : undefined;
    const action = responses && {
      label: 'Choose its columns',
      run: () => openResponses(session, file.name, responses, 'Check how the columns were read.'),
    };
    return session.tell({
      text: `${file.name} could not be read. ${message}`,
      alert: true,
      action,
    });
  }
  const { responses } = read;
  const action = responses && {
    label: 'Open it as a class',
    run: () => openResponses(session, file.name, responses),
  };
  const refuse = (text: string) =>
    session.tell({ text: `${file.name} ${text}`, alert: true, action });

  if (read.kind === 'questions') {
    const { questions, skipped } = read.questions;
    if (session.work) return carry(session, questions.map(keyOfQuestion), skipped);
    return refuse('holds questions, not a class’s answers. Open a class first, then drop it in.');
  }
  if (wanted !== 'questions') return openResponses(session, file.name, read.responses);
  const keyed = read.responses.questions.filter(({ reference }) => reference);
  if (keyed.length > 0) carry(session, keyed.map(keyOfQuestion));
  else refuse('holds a class’s answers, not model answers. Nothing was changed.');
}

export async function carryFrom(session: Session, entry: Entry): Promise<void> {
  const other = await findClass(session, entry);
  if (other) carry(session, other.sheets.filter(({ hasKey }) => hasKey).map(keyOfSheet));
}

function openResponses(
  session: Session,
  fileName: string,
  file: ResponseFile,
  advice?: string,
): void {
  const before = session.work;
  const { work, reopened, paired, marked } = startClass(fileName, file);
  const { questions, responses } = file;
  const skipped = file.skipped.filter(({ routine }) => !routine);
  const doubtful = responses.length < 2 * questions.length && !responses.some((it) => it.learner);
  const text = [
    advice,
    before && `This is a new class. “${before.name}” is unchanged, under “Classes”.`,
    reopened &&
      !paired &&
      'The marks of this earlier export will return once its columns are read as they were then.',
    reopened && paired && `This is an earlier export, with ${counted(marked, 'mark')} of yours.`,
    doubtful && 'The file names no pupil, and has few answers to each question. Is it a class’s?',
    skipped.length > 0 && 'Part of the file was skipped.',
  ]
    .filter(Boolean)
    .join(' ');
  session.shelf.add(work);
  session.show(work, text ? { text, skipped } : undefined);
  if (session.keepNext) void setKeep(session, true);
}

function carry(session: Session, keys: Key[], skipped: Skipped[] = []): void {
  const { work } = session;
  if (!work) return;
  const { changes, unmatched } = planCarry(work, keys);
  const replaced = changes.filter(({ replaces }) => replaces).length;
  if (replaced > 0 && !confirm(`Replace the model answers of ${counted(replaced, 'question')}?`)) {
    return session.tell({ text: 'Nothing was imported.' });
  }
  for (const { sheet, edits } of changes) session.edit(sheet, edits);
  const marks = changes.reduce((sum, change) => sum + change.marks, 0);
  const reason = 'No question here has its wording.';
  session.tell({
    text:
      `Imported model answers for ${changes.length} of ${counted(work.sheets.length, 'question')}` +
      (marks > 0 ? `, and ${counted(marks, 'earlier mark')} to learn from.` : '.'),
    skipped: [...skipped, ...unmatched.map(({ question }) => ({ item: question, reason }))],
  });
}
