/** Where the installed package keeps its code and its packs. */

import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { GraderError } from '../grader-error.js';

/** A path in the package. The code for Node is built directly under `dist/`. */
export const packageFile = (path: string): string =>
  join(dirname(fileURLToPath(import.meta.url)), '..', path);

/**
 * A pack that this package lacks is the package `gradelet-NAME`, beside it or in the project.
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
  if (existsSync(own)) return own;
  for (const from of [import.meta.url, `${process.cwd()}/`]) {
    try {
      return dirname(createRequire(from).resolve(`gradelet-${name}/manifest.json`));
    } catch {
      // Not installed there.
    }
  }
  throw refuse(
    `The model "${name}" is a package of its own. Run \`npm install gradelet-${name}\`.`,
  );
}
