import { americanSpelling } from './spelling.js';
import { singular } from './words.js';

/** Added to the form of a word that only a large dictionary has. */
export const RARE = '?';

/** The form under which the word filter holds a word. */
export function filterForm(word: string): string {
  return singular(americanSpelling(word));
}

/** FNV-1a with a final mix, reduced to `0 <= hash < range`. */
export function wordHash(form: string, range: number): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < form.length; at++) hash = Math.imul(hash ^ form.charCodeAt(at), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return ((hash ^ (hash >>> 13)) >>> 0) % range;
}
