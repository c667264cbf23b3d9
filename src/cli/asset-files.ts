/** The files of an assets folder. `gradelet copy` writes them; `gradelet/vite` serves them. */

import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { GraderError } from '../grader-error.js';
import { wrapFile } from '../standalone/wrapped-file.js';

export const PRECACHE = 'precache.json';
const NPM_FILES = ['package.json', 'node_modules'];

export interface AssetOptions {
  /** The packs to include. The default is `['distilroberta']`. */
  models?: string[];
  /** A folder that works from `file://`. */
  standalone?: boolean;
}

/** The package's folder. Each Node entry point is built as one file directly under `dist/`. */
export const packageFile = (path: string): URL => new URL(`../${path}`, import.meta.url);

function readFolder(folder: URL, prefix = ''): [string, Buffer][] {
  const names = readdirSync(folder).filter((name) => !NPM_FILES.includes(name));
  return names.map((name) => [prefix + name, readFileSync(new URL(name, folder))]);
}

function refuse(message: string): never {
  throw new GraderError('invalid-option', message, { field: 'models' });
}

/** A pack that this package lacks is the package `gradelet-NAME`, beside it or in the project. */
function packFolder(name: string): URL {
  const own = packageFile(`public-models/${name}/`);
  if (existsSync(own)) return own;
  for (const from of [import.meta.url, pathToFileURL(`${process.cwd()}/`)]) {
    try {
      return new URL(
        '.',
        pathToFileURL(createRequire(from).resolve(`gradelet-${name}/manifest.json`)),
      );
    } catch {
      // Not installed there.
    }
  }
  refuse(`The model "${name}" is a package of its own. Run \`npm install gradelet-${name}\`.`);
}

function readPack(name: string): [string, Buffer][] {
  const known = Object.keys(GRADELET_PACK_VERSIONS);
  if (!known.includes(name))
    refuse(`There is no model "${name}". The models are: ${known.join(', ')}.`);
  return readFolder(packFolder(name), `models/${name}/`);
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
