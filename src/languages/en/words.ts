/** The little English grammar that the rules need. Words are in lower case, without apostrophes. */

import type { Term } from '../../text/passage.js';

/** Whether the rest of a clause denies what stands before it: "… is not needed". */
export function deniesAfter(clause: readonly Term[]): boolean {
  return /^((is|are|was|were|does|do|did)( not| never|nt)|plays? no|has no(thing)?)( (be )?(involved|needed|required|necessary|used|present|happen|happening|occur|matter|it|part|role|to do|the (answer|cause|reason))\b|$)/.test(
    clause.map((term) => term.bare).join(' '),
  );
}

/** One form for a noun's singular and plural, and for a verb with and without its "s". */
export function singular(word: string): string {
  if (word.length < 4) return word === 'men' ? 'man' : word;
  const irregular = /^(feet|teeth|geese|mice|women|children)$/.test(word);
  if (irregular)
    return word
      .replace('ee', 'oo')
      .replace('mice', 'mouse')
      .replace(/ren$/, '')
      .replace('men', 'man');
  if (/(ss|us|is)$/.test(word)) return word;
  return word
    .replace(/(?<=..)ies$|(?<=...)ie$/, 'y')
    .replace(/(?<=ea|al|ol|el|oa)ves$/, 'f')
    .replace(/(?<=ss|sh|ch|x|[^aeiou]us|gas|lens|[^h]o)es$|s$/, '');
}

/** One form for a word's inflections. It is rough: "plan" and "plane" share one. */
export function stem(word: string): string {
  const base = singular(word)
    .replace(/(?<=..)ied$/, 'y')
    .replace(/(?<=[aeiouy].+|.[aeiouy].*[^e])(ed|ing)$/, '');
  return base.length > 3 ? base.replace(/e$|(?<=([^aeiousl]))\1$/, '') : base;
}
