import { GraderError } from '../grader-error.js';
import type { CacheOptions } from '../options.js';
import type { Manifest, PackFile } from './manifest.js';

/** The files of the domains that a caller asks for. A name that the pack lacks is an error. */
export function domainFiles(
  { domains = [] }: Manifest,
  wanted: CacheOptions['domains'],
): PackFile[] {
  if (typeof wanted !== 'object') return wanted ? domains : [];
  const names = domains.map(({ name }) => name);
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const message = `The model has no domain "${unknown}". It has ${names.join(', ') || 'none'}.`;
    throw new GraderError('invalid-option', message, { field: 'domains' });
  }
  return domains.filter(({ name }) => wanted.includes(name));
}
