/** The files of an assets folder. `gradelet copy` writes them; `gradelet/vite` serves them. */

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { GraderError } from '../grader-error.js';
import { wrapFile } from '../standalone/wrapped-file.js';

export const PRECACHE = 'precache.json';

export interface AssetOptions {
  /** The packs to include. The default is `['distilroberta']`. */
  models?: string[];
  /** A folder that works from `file://`. */
  standalone?: boolean;
}

/** The package's folder. Each Node entry point is built as one file directly under `dist/`. */
export const packageFile = (path: string): URL => new URL(`../${path}`, import.meta.url);

function readFolder(path: string, prefix = ''): [string, Buffer][] {
  const folder = packageFile(`${path}/`);
  return readdirSync(folder).map((name) => [prefix + name, readFileSync(new URL(name, folder))]);
}

function readPack(name: string): [string, Buffer][] {
  const known = Object.keys(GRADELET_PACK_VERSIONS);
  if (!known.includes(name)) {
    const message = `There is no model "${name}". The models are: ${known.join(', ')}.`;
    throw new GraderError('invalid-option', message, { field: 'models' });
  }
  return readFolder(`public-models/${name}`, `models/${name}/`);
}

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
  const code = readFolder(standalone ? 'dist/standalone' : 'dist/browser').map(wrap);
  return new Map([
    ...packs.map(wrap),
    ...code,
    ['LICENSE.txt', readFileSync(packageFile('LICENSE'))],
    ['THIRD-PARTY-LICENSES.txt', readFileSync(packageFile('dist/THIRD-PARTY-LICENSES.txt'))],
    [PRECACHE, precacheList(code)],
  ]);
}
