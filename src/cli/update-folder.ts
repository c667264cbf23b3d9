/** Writes files into a folder that may hold the user's too, and touches only what it wrote before. */

import { createHash } from 'node:crypto';
import { lstatSync, readFileSync } from 'node:fs';
import { mkdir, rm, rmdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { ReadFile } from '../node/asset-files.js';
import { writingTo } from './writing-to.js';

const RECORD = 'gradelet-files.json';
const OWN_PATH = /^(models\/\w[\w-]*\/)?\w[\w.-]*$/;
/** Nobody else would choose such a name, so a copy may mend the file whatever it holds. */
const HASHED_NAME = /(^|[/-])[\da-f]{8,}\./;

/** What the last copy wrote. Version 0.1.0 kept no digests, nor does a copy that was cut short. */
interface Written {
  files: string[];
  digests: Record<string, string>;
}

/** Git may have changed the line ends of a folder that is committed. */
const digestOf = (data: Buffer) =>
  createHash('sha256').update(String(data).replaceAll('\r\n', '\n')).digest('hex').slice(0, 16);

const entryAt = (path: string) => lstatSync(path, { throwIfNoEntry: false });

function refusal(folder: string, paths: string[]): Error {
  const named = paths.length > 5 ? [...paths.slice(0, 5), `and ${paths.length - 5} more`] : paths;
  return new Error(
    `These files in ${folder} are not as Gradelet wrote them, and would be lost: ${named.join(', ')}. ` +
      'Nothing was changed. Choose a folder of its own, or move them away.',
  );
}

function readRecord(folder: string): Written {
  const path = join(folder, RECORD);
  if (!entryAt(path)) return { files: [], digests: {} };
  const text = readFileSync(path, 'utf8');
  try {
    const { files, digests } = JSON.parse(text);
    return { files: files.filter((it: string) => OWN_PATH.test(it)), digests: { ...digests } };
  } catch {
    throw refusal(folder, [RECORD]);
  }
}

const writeRecord = (folder: string, written: Written) =>
  writeFile(join(folder, RECORD), `${JSON.stringify({ format: 1, ...written }, null, 2)}\n`);

/** Gives the files of the last copy that are to go, and throws if one of the user's is in the way. */
function planUpdate(folder: string, files: Map<string, ReadFile>): string[] {
  const before = readRecord(folder);
  const isFile = (path: string) => entryAt(join(folder, path))?.isFile();
  const held = (path: string) => readFileSync(join(folder, path));
  const isOwn = (path: string) =>
    before.files.includes(path) &&
    (!before.digests[path] || before.digests[path] === digestOf(held(path)));

  const inTheWay = [...files]
    .filter(([path]) => entryAt(join(folder, path)))
    .filter(([path, read]) => !(isFile(path) && (isOwn(path) || held(path).equals(read()))))
    .map(([path]) => path);
  if (inTheWay.length > 0) throw refusal(folder, inTheWay);
  return before.files.filter((it) => !files.has(it) && isFile(it) && isOwn(it));
}

async function remove(folder: string, path: string): Promise<void> {
  await rm(join(folder, path));
  // A pack's folder goes with its last file.
  if (path.includes('/')) await rmdir(join(folder, dirname(path))).catch(() => undefined);
}

/** Returns how many bytes it wrote. */
export function updateFolder(folder: string, files: Map<string, ReadFile>): Promise<number> {
  return writingTo(folder, async () => {
    const stale = planUpdate(folder, files);
    await mkdir(folder, { recursive: true });
    // Recorded first, so that the next copy can finish one that is cut short.
    await writeRecord(folder, { files: [...files.keys(), ...stale], digests: {} });
    const digests: Written['digests'] = {};
    let bytes = 0;
    for (const [path, read] of files) {
      const data = read();
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), data);
      if (!HASHED_NAME.test(path)) digests[path] = digestOf(data);
      bytes += data.length;
    }
    for (const path of stale) await remove(folder, path);
    await writeRecord(folder, { files: [...files.keys()], digests });
    return bytes;
  });
}
