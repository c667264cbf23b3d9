/** The teacher's work in IndexedDB. A key press rewrites one small record, not the whole file. */

import type { ResponseFile } from '../../../formats/index.js';
import { clear, createStore, entries, setMany } from 'idb-keyval';
import type { Sheet } from './sheet.js';

const VERSION = 1;
/** Some browsers' IndexedDB never answers. The page must open all the same. */
const PATIENCE_MS = 10_000;

export interface Work {
  name: string;
  file: ResponseFile;
  sheets: Sheet[];
}

export type Part = 'edits' | 'grades';
type Restored = Partial<Pick<Sheet, 'question' | 'corrections' | 'domain' | 'grades'>>;

let opened: ReturnType<typeof createStore> | undefined;
const store = () => (opened ??= createStore('gradelet-marking', 'work'));

function recordOf({ sheets }: Work, sheet: Sheet, part: Part): [string, Restored] {
  const { question, corrections, domain, grades } = sheet;
  return [
    `${part} ${sheets.indexOf(sheet)}`,
    part === 'edits' ? { question, corrections, domain } : { grades },
  ];
}

export async function saveParts(work: Work, sheet: Sheet, parts: Part[]): Promise<void> {
  await setMany(
    parts.map((part) => recordOf(work, sheet, part)),
    store(),
  );
}

export async function saveWork(work: Work): Promise<void> {
  const { name, file, sheets } = work;
  const records = sheets.flatMap((sheet) => [
    recordOf(work, sheet, 'edits'),
    recordOf(work, sheet, 'grades'),
  ]);
  await setMany([['file', { version: VERSION, name, file }], ...records], store());
}

export async function eraseWork(): Promise<void> {
  await clear(store());
}

export async function loadWork() {
  const records = new Map(
    await Promise.race([
      entries<string, unknown>(store()),
      new Promise<[]>((resolve) => setTimeout(resolve, PATIENCE_MS, [])),
    ]),
  );
  const saved = records.get('file') as (Omit<Work, 'sheets'> & { version: number }) | undefined;
  if (saved?.version !== VERSION) return undefined;
  const part = (name: Part, index: number) => records.get(`${name} ${index}`) as Restored;
  const sheets = saved.file.questions.map((_, index) => ({
    ...part('edits', index),
    ...part('grades', index),
  }));
  return { name: saved.name, file: saved.file, sheets };
}
