/** Where the installed package keeps its code and its packs. */

import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';
import { GraderError } from '../grader-error.js';

/** A path in the package. The code for Node is built directly under `dist/`. */
export const packageFile = (path: string): string =>
  join(dirname(fileURLToPath(import.meta.url)), '..', path);

/** Where `gradelet pull` builds a pack. Every project of this user shares it. */
export function pulledFolder(name: string): string {
  const cache = process.env.GRADELET_CACHE || envPaths('gradelet', { suffix: '' }).cache;
  return resolve(cache, `${name}-${GRADELET_PACK_VERSIONS[name]}`);
}

/** The manifest is written last, so a pull that was cut short doesn't count. */
export const isPulled = (name: string): boolean =>
  existsSync(join(pulledFolder(name), 'manifest.json'));

/**
 * A pack is in this package, or is pulled by a recipe that is, or is the package `gradelet-NAME`,
 * beside this one or in the project.
 *
 * @param field The option that named the pack, for an error.
 */
export function packFolder(name: string, field: string): string {
  const refuse = (message: string) => new GraderError('invalid-option', message, { field });
  const known = Object.keys(GRADELET_PACK_VERSIONS);
  if (!known.includes(name)) {
    throw refuse(`There is no model "${name}". The models are: ${known.join(', ')}.`);
  }
  const own = packageFile(`public-models/${name}`);
  if (existsSync(join(own, 'recipe.json'))) {
    if (isPulled(name)) return pulledFolder(name);
    throw refuse(
      `The model "${name}" is not on this computer yet. Run \`npx gradelet pull ${name}\`.`,
    );
  }
  if (existsSync(join(own, 'manifest.json'))) return own;
  for (const from of [import.meta.url, `${process.cwd()}/`]) {
    try {
      return dirname(createRequire(from).resolve(`gradelet-${name}/manifest.json`));
    } catch {
      // Not installed there.
    }
  }
  throw refuse(
    `The model "${name}" is a package of its own. In a clone of Gradelet, ` +
      `\`npm pack ./public-models/${name}\` makes its tarball. ` +
      `Bring that here, and run \`npm install gradelet-${name}-VERSION.tgz\`.`,
  );
}
