/** Reads the shorthand of answer keys: "melting/fusion (of ice)". */

import { hasPhrase } from '../../languages/index.js';
import type { Language } from '../../languages/language.js';
import { readUnit } from '../../text/units.js';

/** More forms than this mean that the marks are no shorthand. */
const MAX_FORMS = 16;
/** Shorthand is read in keys up to this length. */
const MAX_KEY_CHARACTERS = 300;

const CODE = /[=+*^<>{}\\_@]|\/\/|^\/|\/$|\w\.\w+\/|\/\w+\.\w/;
const SLASHED = /[\p{L}\d'-]+(?:\/[\p{L}\d'-]+)+/gu;
const BRACKETED = /(?:^| )\([^()]+\)(?=$|[ .,;])|(?<=\p{L}{3})\(e?s\)/gu;

/** Not so in "km/h", "TCP/IP", "3/4", "and/or" or "mass/volume". */
function areAlternatives(parts: string[], language?: Language): boolean {
  const isUnit = (part: string) => readUnit(part, 0, language)?.end === part.length;
  if (parts.some((part) => !/\p{L}{2}/u.test(part) || /^\d/.test(part))) return false;
  if (parts.every((part) => part === part.toUpperCase())) return false;
  if (parts.every((part) => hasPhrase('quantity', part)) || isUnit(parts.at(-1)!)) return false;
  return parts.every((part) => part.length > 2) || parts.some((part) => part.length > 4);
}

/** Every text that results from choosing one option at each match. */
function expand(text: string, pattern: RegExp, options: (match: string) => string[]): string[] {
  let forms = [''];
  let at = 0;
  for (const { index, 0: match } of text.matchAll(pattern)) {
    const before = text.slice(at, index);
    forms = forms.flatMap((form) => options(match).map((option) => form + before + option));
    if (forms.length > MAX_FORMS) return [text];
    at = index + match.length;
  }
  return forms.map((form) => (form + text.slice(at)).trim());
}

/** The alternatives that slashes set apart, or the key alone. */
export function slashForms(key: string, language?: Language): string[] {
  if (!key.includes('/') || key.length > MAX_KEY_CHARACTERS || CODE.test(key)) return [key];
  // In "sun; reject moon / stars", the slash parts wrong answers.
  if (/not accept|reject /i.test(key)) return [key];
  const [, head, tail = ''] = /^([^]*?)( \([^()]*\))?$/.exec(key)!;
  const phrases = head!.split(/ \/ ?|\/ /);
  if (phrases.length > 1 && phrases.length <= MAX_FORMS && !/[()]/.test(head!)) {
    const last = phrases.at(-1)!;
    const numeric = phrases.every((each) => /\d/.test(each)) && !/^[\d.]+$/.test(last);
    return areAlternatives(phrases, language) || (numeric && !/^[\d.]+$/.test(phrases[0]!))
      ? phrases.map((each) => each + tail)
      : [key];
  }
  const forms = expand(key, SLASHED, (match) => {
    const parts = match.split('/');
    return areAlternatives(parts, language) ? parts : [match];
  });
  // In "carbon dioxide/CO2" the slash parts two names; in "cell wall/membrane", two words.
  const names = head!.split('/');
  const short = names.every((name) => name.split(' ').length <= 2) && !/[()]/.test(head!);
  const whole = names.filter((name) => /^\p{Lu}[\p{Lu}\d]+$/u.test(name));
  if (forms.length < 2 || !short) return forms;
  if (whole.length > 0 || names.every((name) => name.includes(' '))) {
    return names.map((name) => name + tail);
  }
  return forms;
}

/** The key with and without each remark in brackets; not so in "f(x)" or "iron (III) oxide". */
export function bracketForms(key: string): string[] {
  if (!key.includes('(') || key.length > MAX_KEY_CHARACTERS || CODE.test(key)) return [key];
  const forms = expand(key, BRACKETED, (match) => {
    const inside = match.trim().slice(1, -1);
    if (/^e?s$/.test(inside) && match[0] === '(') return ['', inside];
    const remark = /\p{L}{2}|^\p{L}+\d/u.test(inside) && !/^([IVX]+|aq)$/.test(inside);
    return remark ? ['', match.replace(/[()]/g, '')] : [match];
  });
  return forms.filter((form) => /[\p{L}\d]/u.test(form));
}
