/**
 * Classes in IndexedDB. A key press rewrites one question's record, not the whole file.
 *
 *   about ID            the entry in the list of classes, with the revision
 *   class ID file       the responses
 *   class ID edits N    what the teacher did to question N
 *   class ID grades N   the grader's own grades
 */

import { createStore, promisifyRequest } from 'idb-keyval';
import type { ResponseFile } from '../../../formats/index.js';
import type { Grade } from '../../../index.js';
import { ClassWork, newId } from './class-work.js';
import { readReleasedWork, RELEASED_KEYS } from './released-work.js';
import type { Edits, Sheet } from './sheet.js';

const VERSION = 2;

export interface About {
  version: number;
  id: string;
  name: string;
  answers: number;
  savedAt: number;
  /** New with each change that a teacher makes, so that no tab writes over what it has not seen. */
  revision: string;
}

/** Sheets whose edits or grades are to be written. */
export type Parts = Record<'edits' | 'grades', Set<Sheet>>;

let opened: ReturnType<typeof createStore> | undefined;
const store = () => (opened ??= createStore('gradelet-marking', 'work'));
const startingWith = (prefix: string) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

function putClass(records: IDBObjectStore, work: ClassWork, parts?: Parts): string {
  const { id, name, file, sheets } = work;
  if (!parts) {
    records.delete(startingWith(`class ${id} `));
    records.put(file, `class ${id} file`);
  }
  for (const [at, sheet] of sheets.entries()) {
    if (parts?.edits.has(sheet) ?? true) records.put(sheet.edits, `class ${id} edits ${at}`);
    if (parts?.grades.has(sheet) ?? true) records.put(sheet.grades, `class ${id} grades ${at}`);
  }
  if (parts && isOnlyGrades(parts)) return work.revision!;
  const [answers, savedAt, revision] = [file.responses.length, Date.now(), newId()];
  const about: About = { version: VERSION, id, name, answers, savedAt, revision };
  records.put(about, `about ${id}`);
  return revision;
}

export const isOnlyGrades = ({ edits }: Parts): boolean => edits.size === 0;

/** Writes the parts, or else the whole, unless another tab has changed or erased the class. */
export function saveClass(work: ClassWork, parts?: Parts): Promise<'saved' | 'changed' | 'erased'> {
  return store()('readwrite', async (records) => {
    const about = await promisifyRequest<About | undefined>(records.get(`about ${work.id}`));
    if (about?.revision !== work.revision) return about ? 'changed' : 'erased';
    const revision = putClass(records, work, about && parts);
    await promisifyRequest(records.transaction);
    work.revision = revision;
    return 'saved';
  });
}

/** The latest first. What version 0.1.0 saved becomes a class, in one transaction. */
export function listClasses(): Promise<About[]> {
  return store()('readwrite', async (records) => {
    const read = <T>(key: string) => promisifyRequest<T>(records.get(key));
    const released = await readReleasedWork(read);
    if (released) {
      putClass(records, released);
      for (const prefix of RELEASED_KEYS) records.delete(startingWith(prefix));
    }
    const all = await promisifyRequest<About[]>(records.getAll(startingWith('about ')));
    await promisifyRequest(records.transaction);
    return all.sort((a, b) => b.savedAt - a.savedAt);
  });
}

export async function loadClass(id: string): Promise<ClassWork> {
  return store()('readonly', async (records) => {
    const read = <T>(key: string) => promisifyRequest<T>(records.get(key));
    const about = await read<About | undefined>(`about ${id}`);
    if (!about) throw new Error('It was erased in another tab.');
    if (about.version > VERSION) throw new Error('A newer version of Gradelet saved it.');
    const file = await read<ResponseFile>(`class ${id} file`);
    const sheets = await Promise.all(
      file.questions.map(async (_, at) => ({
        edits: await read<Edits>(`class ${id} edits ${at}`),
        grades: await read<Map<string, Grade>>(`class ${id} grades ${at}`),
      })),
    );
    const { name, revision } = about;
    return Object.assign(new ClassWork(name, file, sheets), { id, revision, keep: true });
  });
}

export function eraseClass(id: string): Promise<void> {
  return store()('readwrite', (records) => {
    records.delete(`about ${id}`);
    records.delete(startingWith(`class ${id} `));
    return promisifyRequest(records.transaction);
  });
}
