/** The files of an assets folder. `gradelet copy` writes them; `gradelet/vite` serves them. */

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GraderError } from '../grader-error.js';
import { wrapFile } from '../standalone/wrapped-file.js';
import { packageFile, packFolder } from './package-files.js';

export const PRECACHE = 'precache.json';
const NPM_FILES = ['package.json', 'node_modules'];

/** The entry points that a page may load from the folder, beside `gradelet.js`. */
export const ENTRIES = ['author', 'element', 'formats', 'train'] as const;
export type Entry = (typeof ENTRIES)[number];

export interface AssetOptions {
  /** The packs to include. The default is `['distilroberta']`. */
  models?: readonly string[];
  /** The further entry points to include. The default is all of them. */
  entries?: readonly string[];
  /** A folder that works from `file://`. */
  standalone?: boolean;
}

/** A file is read when it is wanted, since a pack may have hundreds of megabytes. */
export type ReadFile = () => Buffer;
type Listed = [path: string, read: ReadFile];

function listFolder(folder: string, prefix = ''): Listed[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((it) => !it.isDirectory() && !NPM_FILES.includes(it.name))
    .map(({ name }) => [prefix + name, () => readFileSync(join(folder, name))]);
}

const listPack = (name: string) => listFolder(packFolder(name, 'models'), `models/${name}/`);

/** All the code but what only the entry points that are left out would load. */
function listCode(entries: readonly string[]): Listed[] {
  const parts = ['gradelet', 'worker', ...entries, ...(entries.includes('train') ? ['joint'] : [])];
  const wanted = parts.flatMap((part) => GRADELET_FILES_OF_PART[part]!);
  const unwanted = Object.values(GRADELET_FILES_OF_PART)
    .flat()
    .filter((path) => !wanted.includes(path));
  return listFolder(packageFile('dist/browser/')).filter(([path]) => !unwanted.includes(path));
}

function checkEntries(entries: readonly string[]): void {
  const known = ['gradelet', ...ENTRIES];
  const unknown = entries.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  const message = `There is no entry point "${unknown}". They are: ${known.join(', ')}.`;
  throw new GraderError('invalid-option', message, { field: 'entries' });
}

/** What a service worker must hold, as Workbox lists it. IndexedDB holds the models. */
function precacheList(code: Listed[]): Buffer {
  const entries = code.map(([url, read]) => ({
    url,
    revision: createHash('sha256').update(read()).digest('hex').slice(0, 16),
  }));
  return Buffer.from(`${JSON.stringify(entries, null, 2)}\n`);
}

function forFileProtocol([path, read]: Listed): Listed {
  if (/\.(js|md|txt)$/.test(path)) return [path, read];
  return [`${path}.js`, () => Buffer.from(wrapFile(read().toString('base64')))];
}

/** Each file by its path in the folder. A pack's manifest comes after its files. */
export function assetFiles(options: AssetOptions = {}): Map<string, ReadFile> {
  const { models, entries = ENTRIES, standalone } = options;
  checkEntries(entries);
  const isManifest = ([path]: Listed) => Number(path.endsWith('/manifest.json'));
  const packs = (models?.length ? models : ['distilroberta'])
    .flatMap(listPack)
    .sort((a, b) => isManifest(a) - isManifest(b));
  const code = standalone
    ? listFolder(packageFile('dist/standalone/')).map(forFileProtocol)
    : listCode(entries);
  // Only `trainJoint` uses these, and they are larger than all that grading needs.
  const everyday = code.filter(([path]) => !GRADELET_FILES_OF_PART.joint!.includes(path));
  return new Map([
    ...(standalone ? packs.map(forFileProtocol) : packs),
    ...code,
    ['LICENSE.txt', () => readFileSync(packageFile('LICENSE'))],
    ['THIRD-PARTY-LICENSES.txt', () => readFileSync(packageFile('dist/THIRD-PARTY-LICENSES.txt'))],
    [PRECACHE, () => precacheList(everyday)],
  ]);
}
