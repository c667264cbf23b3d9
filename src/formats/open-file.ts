/** From whatever the caller has to text, or to the XML parts of an archive. */

import { GraderError } from '../grader-error.js';
import { decodeText } from './decode-text.js';
import { invalidFile } from './invalid-file.js';
import { MAX_FILE_MEGABYTES, refuseOver } from './limits.js';
import type { FileData } from './types.js';

export type Parts = Record<string, Uint8Array>;
export type OpenFile = { extension: string } & ({ text: string } | { parts: Parts });

export async function openFile(data: FileData): Promise<OpenFile> {
  refuseOver(sizeOf(data) / 1e6, MAX_FILE_MEGABYTES, 'MB');
  if (typeof data === 'string') return { extension: '', text: tidy(data) };

  const name = (data as Partial<File>).name ?? '';
  const extension = /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
  const bytes = ArrayBuffer.isView(data)
    ? data
    : new Uint8Array('arrayBuffer' in data ? await data.arrayBuffer() : data);
  if (startsWith(bytes, 0x50, 0x4b, 3, 4)) {
    return { extension, parts: (await import('./unpack.js')).unpack(bytes) };
  }
  if (startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0)) {
    throw invalidFile(
      'The file is an old .xls workbook, or has a password. Save it as .xlsx or CSV, with no password.',
    );
  }
  if (startsWith(bytes, 0x25, 0x50, 0x44, 0x46)) {
    throw invalidFile('The file is a PDF. Export the data as CSV or xlsx.');
  }
  return { extension, text: tidy(await decodeText(bytes)) };
}

function sizeOf(data: FileData): number {
  if (typeof data === 'string') return data.length;
  const size = (data as Blob | null)?.size ?? (data as ArrayBuffer | null)?.byteLength;
  if (typeof size === 'number') return size;
  throw new GraderError('invalid-input', 'file must be a Blob, bytes or a string.', {
    field: 'file',
  });
}

function startsWith(bytes: Uint8Array, ...signature: number[]): boolean {
  return signature.every((byte, index) => bytes[index] === byte);
}

function tidy(text: string): string {
  if (text.includes('\0')) {
    throw invalidFile('The file is not text or an xlsx workbook. Export the data as CSV or xlsx.');
  }
  const tidied = text
    .replaceAll('\ufeff', '')
    .replaceAll('\x1a', '')
    .replace(/\r{0,2}\n|\r/g, '\n')
    // A Markdown fence, as around a text that was copied from a chat.
    .replace(/^```\w*\n(.*\n)```\s*$/s, '$1')
    .normalize();
  if (!tidied.trim()) throw invalidFile('The file is empty.');
  return tidied;
}
