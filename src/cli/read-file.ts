import { openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { GraderError } from '../grader-error.js';

/** The flags with which a file may be read after all, by the option that its error names. */
const FLAGS: Record<string, string[]> = {
  columns: ['column'],
  headerRow: ['column', 'header-row'],
};

/** A file's text must not steer the terminal. */
export const printable = (text: string) => text.replace(/(?!\n)\p{Cc}/gu, '');

/**
 * Hands a file to a reader of `formats/`, and puts its path before any error.
 *
 * @param prefix What the flags for this file start with.
 */
export async function readWith<T>(
  reader: (file: File) => Promise<T>,
  path: string,
  prefix = '--',
): Promise<T> {
  try {
    const found = await stat(path).catch(() => undefined);
    if (!found?.isFile()) throw new Error('There is no such file.');
    // A blob is read only once its size has been accepted.
    return await reader(new File([await openAsBlob(path)], basename(path)));
  } catch (cause) {
    const { message, code, field = '' } = cause as GraderError;
    const flags = code === 'invalid-file' && FLAGS[field]?.map((name) => prefix + name);
    const remedy = flags ? ` Or say how to read it, with ${flags.join(' or ')}.` : '';
    throw new Error(printable(`${path}: ${message}${remedy}`), { cause });
  }
}
