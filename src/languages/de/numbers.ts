/** German number words. They are read with their spaces taken out, as they are properly written. */

import type { SpelledNumber } from '../../text/lexicon.js';
import { spellOutUmlauts } from './words.js';

const SMALL = 'null eins zwei drei vier fuenf sechs sieben acht neun zehn elf zwoelf'.split(' ');
/** As they begin "sechzehn" and "siebzig", from two on. */
const STEMS = 'zwan drei vier fuenf sech sieb acht neun'.split(' ');
const SCALES: [name: RegExp, value: number][] = [
  [/billion(?:en)?/, 1e12],
  [/milliarden?|mrd/, 1e9],
  [/million(?:en)?|mio/, 1e6],
  [/tausend/, 1e3],
  [/hundert/, 100],
  [/dutzend/, 12],
];
/** Most words fail this, and cost nothing more. */
const OPENING = /^(nul|ein|zw|dr|vie|f[üu]|sec|sie|ach|neu|zeh|elf|hun|tau|dut|h[aä]|and|ers)/i;
/** No number that a learner spells out is longer, or takes more words. */
const WORDS = /^\p{L}{1,80}(?: \p{L}{1,40}){0,7}(?![\p{L}\d'])/u;
const ARTICLE = /^ein(e[mnrs]?)?$/;

/** The multiplier that a lower-case word such as "millionen" stands for. */
export function germanScale(word = ''): number | undefined {
  return SCALES.find(([name]) => name.exec(word)?.[0] === word)?.[1];
}

/** What follows "Komma": single digits, or one number. */
function digits(word: string): string | number {
  const each = SMALL.slice(0, 10).reduce((rest, name, at) => rest.replaceAll(name, `${at}`), word);
  return /\D/.test(each) ? cardinal(word) : each;
}

/** `NaN` if the word is no number, here and below. */
function cardinal(word: string): number {
  for (const [name, scale] of SCALES) {
    const [head, tail, more] = word.split(name);
    if (tail === undefined) continue;
    // "Millionen" alone is no number.
    const times = head ? cardinal(head) : scale < 1e6 ? 1 : NaN;
    const rest = tail ? cardinal(tail.replace(/^und/, '')) : 0;
    return more === undefined && times < 1000 && rest < scale ? times * scale + rest : NaN;
  }
  if (ARTICLE.test(word)) return 1;
  if (SMALL.includes(word)) return SMALL.indexOf(word);
  if (/^(ein(e[mnrs]?)?)?(halb(e[mnrs]?)?|haelfte)$/.test(word)) return 0.5;
  if (word === 'anderthalb') return 1.5;
  const [, whole, half, decimals] = /^(.+?)(?:(?:und)?(einhalb)|komma(.+))$/.exec(word) ?? [];
  if (whole) return Number(`${cardinal(whole)}.${half ? 5 : digits(decimals!)}`);
  const [, ones, stem, teen] = /^(?:(.+)und)?(.+?)(?:(zehn)|zig|ssig)$/.exec(word) ?? [];
  const digit = STEMS.indexOf(stem!) + 2;
  const added = ones ? cardinal(ones) : 0;
  if (digit < 2 || !(added < 10)) return NaN;
  return teen ? (ones ? NaN : 10 + digit) : digit * 10 + added;
}

/** The number in what stands before the "-te" of an ordinal, or the "-tel" of a fraction. */
function rank(stem: string): number {
  const irregular = { ers: 1, drit: 3, sieb: 7, ach: 8 }[stem];
  const value = cardinal(stem.replace(/(?<=[gtd])s$/, ''));
  return typeof irregular === 'number' ? irregular : value > 1 ? value : NaN;
}

function fraction(word: string): number {
  const stem = /^(.+)teln?$/.exec(word)?.[1] ?? '';
  for (let cut = 3; cut < stem.length; cut++) {
    const value = cardinal(stem.slice(0, cut)) / rank(stem.slice(cut));
    if (value) return value;
  }
  return NaN;
}

/** The number spelled out from `at` on. */
export function readGermanNumber(text: string, at: number): SpelledNumber | undefined {
  const rest = text.slice(at, at + 120);
  const words = (OPENING.test(rest) && WORDS.exec(rest)?.[0].split(' ')) || [];
  for (; words.length > 0; words.pop()) {
    const word = spellOutUmlauts(words.join('').toLowerCase());
    const place = rank(/^(.+)te[mnrs]?$/.exec(word)?.[1] ?? '');
    const value = place || fraction(word) || cardinal(word);
    const end = at + words.join(' ').length;
    if (value >= 0) return { value, ordinal: place > 0, end, article: ARTICLE.test(word) };
  }
  return undefined;
}

// prettier-ignore
const UNIT_NAMES: [RegExp, string][] = [
  [/^zenti/, 'centi'], [/^dezi/, 'deci'], [/^mikro/, 'micro'], [/gramm$/, 'gram'], [/tern$/, 'ter'],
  [/sek(unden?)?$/, 'second'], [/^minuten$/, 'minute'], [/^(stunden?|std)$/, 'hour'],
  [/^tag(en?)?$/, 'day'], [/^wochen?$/, 'week'], [/^monat(en?)?$/, 'month'], [/^jahr(en?)?$/, 'year'],
  [/^t(onnen)?$/, 'tonne'], [/^prozent$/, 'percent'], [/^grad$/, 'degree'], [/^stundenkilometer$/, 'kmh'],
];

/** The English name of a unit that is given in German. */
export function englishUnit(word: string): string {
  // A capital T is a tesla and no tonne.
  if (word === 'T') return 't';
  return UNIT_NAMES.reduce((name, [from, to]) => name.replace(from, to), word.toLowerCase());
}
