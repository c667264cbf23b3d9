/** The files of an assets folder. `gradelet copy` writes them; `gradelet/vite` serves them. */

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { wrapFile } from '../standalone/wrapped-file.js';
import { packageFile, packFolder } from './package-files.js';

export const PRECACHE = 'precache.json';
const NPM_FILES = ['package.json', 'node_modules'];

export interface AssetOptions {
  /** The packs to include. The default is `['distilroberta']`. */
  models?: string[];
  /** A folder that works from `file://`. */
  standalone?: boolean;
}

function readFolder(folder: string, prefix = ''): [string, Buffer][] {
  const names = readdirSync(folder).filter((name) => !NPM_FILES.includes(name));
  return names.map((name) => [prefix + name, readFileSync(join(folder, name))]);
}

const readPack = (name: string) => readFolder(packFolder(name, 'models'), `models/${name}/`);

const isForPeople = (path: string) => /\.(md|txt)$/.test(path);

/** What a service worker must hold, as Workbox lists it. IndexedDB holds the models. */
function precacheList(code: [string, Buffer][]): Buffer {
  const entries = code.map(([url, data]) => ({
    url,
    revision: createHash('sha256').update(data).digest('hex').slice(0, 16),
  }));
  return Buffer.from(`${JSON.stringify(entries, null, 2)}\n`);
}

/** Each file's bytes by its path in the folder. A pack's manifest comes after its files. */
export function assetFiles({ models, standalone }: AssetOptions = {}): Map<string, Buffer> {
  const isManifest = ([path]: [string, Buffer]) => Number(path.endsWith('/manifest.json'));
  const packs = (models?.length ? models : ['distilroberta'])
    .flatMap(readPack)
    .sort((a, b) => isManifest(a) - isManifest(b));
  const wrap = ([path, data]: [string, Buffer]): [string, Buffer] =>
    !standalone || isForPeople(path) || path.endsWith('.js')
      ? [path, data]
      : [`${path}.js`, Buffer.from(wrapFile(data.toString('base64')))];
  const code = readFolder(packageFile(standalone ? 'dist/standalone/' : 'dist/browser/')).map(wrap);
  // Only `trainJoint` uses these, and they are larger than all the rest.
  const everyday = code.filter(([path]) => !path.startsWith('joint-'));
  return new Map([
    ...packs.map(wrap),
    ...code,
    ['LICENSE.txt', readFileSync(packageFile('LICENSE'))],
    ['THIRD-PARTY-LICENSES.txt', readFileSync(packageFile('dist/THIRD-PARTY-LICENSES.txt'))],
    [PRECACHE, precacheList(everyday)],
  ]);
}
