/** From whatever the caller has to text, or to the bytes of a workbook. */

import { GraderError } from '../grader-error.js';
import { invalidFile } from './invalid-file.js';
import { MAX_FILE_MEGABYTES, refuseOver } from './limits.js';
import type { FileData } from './types.js';

export type OpenFile = { extension: string } & ({ text: string } | { workbook: Uint8Array });

export async function openFile(data: FileData): Promise<OpenFile> {
  refuseOver(sizeOf(data) / 1e6, MAX_FILE_MEGABYTES, 'MB');
  if (typeof data === 'string') return { extension: '', text: tidy(data) };

  const name = (data as Partial<File>).name ?? '';
  const extension = /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
  const bytes = ArrayBuffer.isView(data)
    ? data
    : new Uint8Array('arrayBuffer' in data ? await data.arrayBuffer() : data);
  if (startsWith(bytes, 0x50, 0x4b, 3, 4)) return { extension, workbook: bytes };
  if (startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0)) {
    throw invalidFile(
      'The file is an old .xls workbook, or has a password. Save it as .xlsx or CSV, with no password.',
    );
  }
  if (startsWith(bytes, 0x25, 0x50, 0x44, 0x46)) {
    throw invalidFile('The file is a PDF. Export the data as CSV or xlsx.');
  }
  return { extension, text: tidy(decode(bytes)) };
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

function decode(bytes: Uint8Array): string {
  const wide = utf16Of(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return decodeLegacy(bytes);
  }
}

function utf16Of(bytes: Uint8Array): string | undefined {
  if (startsWith(bytes, 0xff, 0xfe)) return 'utf-16le';
  if (startsWith(bytes, 0xfe, 0xff)) return 'utf-16be';
  // With no byte-order mark, the zero halves of a header's first letters give it away.
  if (bytes[0] && bytes[1] === 0 && bytes[2] && bytes[3] === 0) return 'utf-16le';
  if (bytes[0] === 0 && bytes[1] && bytes[2] === 0 && bytes[3]) return 'utf-16be';
  return undefined;
}

function decodeLegacy(bytes: Uint8Array): string {
  const lossy = new TextDecoder().decode(bytes);
  const count = (pattern: RegExp) => lossy.length - lossy.replace(pattern, '').length;
  if (count(/[\u0080-\ufffc]/g) >= count(/\ufffd/g)) {
    const line = lossy.slice(0, lossy.indexOf('\ufffd')).split('\n').length;
    throw invalidFile(`Line ${line} is not UTF-8, though other lines are. Save the file as UTF-8.`);
  }
  const declared = /^<\?xml[^>]*encoding=["'](iso-8859-\d+|windows-125\d)/i.exec(lossy)?.[1];
  let decoder = new TextDecoder('windows-1252');
  try {
    if (declared) decoder = new TextDecoder(declared);
  } catch {
    throw invalidFile(`The encoding ${declared} is not known. Save the file as UTF-8.`);
  }
  // Without `stream`, some Node versions decode Windows-1252 as Latin-1 and lose curly quotes.
  return decoder.decode(bytes, { stream: true });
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
