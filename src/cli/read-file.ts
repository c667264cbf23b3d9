import { openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { GraderError } from '../grader-error.js';

const FLAGS: Record<string, string> = {
  columns: '--column',
  headerRow: '--column or --header-row',
};

/** A file's text must not steer the terminal. */
export const printable = (text: string) => text.replace(/(?!\n)\p{Cc}/gu, '');

/** Hands a file to a reader of `formats/`, and puts its path before any error. */
export async function readWith<T>(reader: (file: File) => Promise<T>, path: string): Promise<T> {
  try {
    const found = await stat(path).catch(() => undefined);
    if (!found?.isFile()) throw new Error('There is no such file.');
    // A blob is read only once its size has been accepted.
    return await reader(new File([await openAsBlob(path)], basename(path)));
  } catch (cause) {
    const { message, code, field = '' } = cause as GraderError;
    const flag = code === 'invalid-file' && FLAGS[field];
    const remedy = flag ? ` Or say how to read it, with ${flag}.` : '';
    throw new Error(printable(`${path}: ${message}${remedy}`), { cause });
  }
}
