import { inputError } from './input-error.js';
import type { GradeInput } from './types.js';

/** Throws if an input's `domain` is a name that the pack lacks. */
export function checkDomainName(domain: GradeInput['domain'], names: string[], index?: number) {
  if (typeof domain !== 'string' || names.includes(domain)) return;
  const known = names.length > 0 ? names.join(', ') : 'no domains';
  throw inputError('domain', `"${domain}" is unknown: the model has ${known}`, index);
}
