/** How two words of plain letters can be alike, judged by their letters alone. */

import distance from 'leven';

/** A slip in a shorter word too often makes another word or a name. */
const SHORTEST_FOR_SLIP = 5;
const SHORTEST_FOR_VOWEL = 6;
const SHORTEST_FOR_CONSONANT = 8;
const SHORTEST_FOR_TWO = 9;
const KEYBOARD = 'qwertyuiop asdfghjkl zxcvbnm';

/** Prefixes that turn a term into its opposite or its sibling. */
const CONTRASTS = [
  /^(endo|exo|ecto|meso)$/,
  /^(hypo|hyper|iso)$/,
  /^(inter|intra|extra)$/,
  /^(micro|macro|milli|centi|kilo|mega|giga|nano)$/,
  /^(homo|hetero|auto)$/,
  /^(mono?|uni|di|bi|tri|tetra|poly|multi)$/,
  /^(meth|eth|prop|but|pent|hex|hept|oct|dec)$/,
  /^(in|im|ex|de)$/,
  /^(im|e)$/,
  /^(ab|ad)$/,
  /^(af|ef)$/,
  /^(an|cat)$/,
  /^(pro|eu)$/,
  /^(pre|post)$/,
  /^(sub|super|supra)$/,
  /^(over|under)$/,
  /^(con|di)$/,
];
const NEGATING = /^(un|non|in|im|ir|il|a|an|anti|dis|de)$/;
/** In chemistry one letter of the ending names another substance. */
const SUBSTANCES = [
  /^(.*(?:alk|eth|prop|but|pent|hex|hept|oct))(ane|ene|yne|yl|anol|anal|anone|anoate)$/,
  /^(.*(?:sulf|nitr|chlor|brom|iod|fluor|phosph))(ate|ite|ide|ine)$/,
  /^(.*(?:sulfur|nitr|ferr|cupr))(ic|ous)$/,
  /^(lact|malt|sucr|amyl|cellul)(ose|ase)$/,
];
const ENDING =
  /^(|e|s|es|d|ed|en|ing|ion|tion|ation|sion|er|or|r|est|ly|y|ies|al|ic|ical|ar|n|an|ian|ish|ese|ness|ity|ive|ure|ment|ance|ence|ant|ent|ism|ist|ous|ful|th|t|ce|cy|a|ae|um|us|i|on|is|ta)$/;

/** One form for British and American spellings. */
export function americanSpelling(word: string): string {
  if (word.length < 5) return word === 'grey' ? 'gray' : word === 'tyre' ? 'tire' : word;
  return word
    .replace(/(?<=...)our(?=$|s$|e[dr]|ing|ite|less|ful|a[bl])/, 'or')
    .replace(/(?<=..t|fib)re(?=s?$)/, 'er')
    .replace(/(?<=...[iy])s(?=e[dsr]?$|ers$|ing$|ation)/, 'z')
    .replace(/(?<=^|[hfncpm]|rrh)[ao]e(?=[mstcdao].)|(?<=rrh)oe/, 'e')
    .replace(/(?<=def|off|lic)ence/, 'ense')
    .replace(/(?<=...)ogue/, 'og')
    .replace(/(?<=gra)mme/, 'm')
    .replace('sulph', 'sulf')
    .replace('aluminium', 'aluminum');
}

/** One form for spellings that sound the same. */
export function sound(word: string): string {
  return word
    .replace(/ph/g, 'f')
    .replace(/(?<=[^aeioust])h/g, '')
    .replace(/s?c(?=[eiy])/g, 's')
    .replace(/[cq]/g, 'k')
    .replace(/(?<=.)y/g, 'i')
    .replace(/(?<=.)(sh|ti|si)[ou]n/, 'shon')
    .replace(/ai([^aeiou])$/, 'a$1e')
    .replace(/(.)\1/g, '$1');
}

/** What is left of each word once their common start and end are taken away. */
function difference(a: string, b: string): [string, string] {
  const shortest = Math.min(a.length, b.length);
  let head = 0;
  while (head < shortest && a[head] === b[head]) head++;
  let tail = 0;
  while (head + tail < shortest && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return [a.slice(head, a.length - tail), b.slice(head, b.length - tail)];
}

function isOneSlip(a: string, b: string, length: number): boolean {
  const [x, y] = difference(a, b);
  if (x.length === 2 && y === x[1]! + x[0]!) return true;
  if (x.length > 1 || y.length > 1 || length < SHORTEST_FOR_VOWEL) return false;
  if (!x || !y || /^([aeiouy]+|[sz]+)$/.test(x + y)) return true;
  const beside = KEYBOARD.includes(x + y) || KEYBOARD.includes(y + x);
  return beside && length >= SHORTEST_FOR_CONSONANT;
}

/** Whether `word` is how someone might mistype or misspell `key`. It may still be a real word. */
export function isSlip(key: string, word: string): boolean {
  const { length } = key;
  if (length < SHORTEST_FOR_SLIP || Math.abs(length - word.length) > 3) return false;
  const [a, b] = [sound(key), sound(word)];
  // Russia and Prussia, Zambia and Gambia: people rarely slip on the first sound.
  if (a[0] !== b[0]) return false;
  if (a === b || isOneSlip(key, word, length) || isOneSlip(a, b, length)) return true;
  const consonants = (text: string) => text.replace(/[aeiou]/g, '');
  return length >= SHORTEST_FOR_TWO && consonants(a) === consonants(b) && distance(a, b) <= 2;
}

/** Whether two words are near enough in spelling to be mistaken for each other. */
export function looksLike(a: string, b: string): boolean {
  const shortest = Math.min(a.length, b.length);
  const most =
    shortest >= 6 && a.length + b.length > 12 && a[0] === b[0] && a.at(-1) === b.at(-1) ? 2 : 1;
  return Math.abs(a.length - b.length) <= most && distance(a, b) <= most;
}

/** Whether two words are one root with different endings: "condense", "condensing". */
export function sharesRoot(a: string, b: string): boolean {
  for (let cut = 3; cut <= a.length && a.slice(0, cut) === b.slice(0, cut); cut++) {
    const endings = [a.slice(cut), b.slice(cut)];
    // Nigeria is no form of Niger, but "anaemia" is one of "anaemic".
    const fits = (each: string) => ENDING.test(each) || (each === 'ia' && endings.includes('ic'));
    if (endings.every(fits)) return true;
  }
  return false;
}

/** Whether an affix sets two terms apart: "endothermic" and "exothermic", "nitrate" and "nitrite". */
export function contrasts(a: string, b: string): boolean {
  if (a === b) return false;
  for (const family of SUBSTANCES) {
    const root = family.exec(a)?.[1];
    if (root && root === family.exec(b)?.[1]) return true;
  }
  const shortest = Math.min(a.length, b.length);
  for (let tail = 1; tail <= shortest && a.at(-tail) === b.at(-tail); tail++) {
    const [x, y] = [a.slice(0, -tail), b.slice(0, -tail)];
    if (tail >= 5 && tail === shortest && NEGATING.test(x + y)) return true;
    // "mon" and "mono" are one prefix.
    if (x === `${y}o` || y === `${x}o`) continue;
    if (tail >= 3 && CONTRASTS.some((set) => set.test(x) && set.test(y))) return true;
  }
  return false;
}
