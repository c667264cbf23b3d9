/** Reads numbers with their units, and compares them by value. */

import type { Lexicon } from './lexicon.js';
import { readUnit, type Unit } from './units.js';

export interface Quantity {
  value: number;
  unit?: Unit;
  ordinal: boolean;
  /** Written in words. */
  spelled: boolean;
  /** It has another reading, as "3,5" has in English. */
  ambiguous: boolean;
}

export interface NumberStyle {
  language: Lexicon;
  /** "1.234,5" rather than "1,234.5". */
  decimalComma: boolean;
}

const SIGN = /-|\+(?=\d)|minus |negative /iy;
const FRACTION = /(?:(\d{1,9}) )?(\d{1,9}) ?\/ ?([1-9]\d{0,8})(?![\d/]|[.,]\d)/y;
const DECIMAL =
  /(?:[1-9]\d{0,2}(?:(?:,\d{3}){1,4}|(?: \d{3}){1,4})(?!\d)|\d{1,15})(?:\.\d{1,15})?(?!\d|[.,]\d)|\.\d{1,15}(?!\d)/y;
const OTHER_DECIMAL = /\d{1,15},\d{1,15}(?!\d|[.,]\d)/y;
const EXPONENT =
  /(?:e| ?[x×*·] ?10 ?(?:\^|\*\*) ?\(?)([-+]?\d{1,3})(?!\d)(?:(?<=\([-+]?\d+)\))?|\^(-?\d{1,3})(?![\d.])/iy;
const ORDINAL = /(?:st|nd|rd|th)\b/iy;
const SCALE = / ([a-z]+)\b/iy;
/** Numbers that differ by less than this share differ by floating-point error alone. */
const EPSILON = 1e-13;
/** Up to this share, a difference may be rounding: 9.8 and 9.81. */
const ROUNDING = 0.05;

function readDigits(text: string, start: number, style: NumberStyle) {
  // The longest number fits in this, and the copy keeps swapping the marks cheap.
  let rest = text.slice(start, start + 64);
  if (style.decimalComma) rest = rest.replace(/[.,](?=\d)/g, (mark) => (mark === '.' ? ',' : '.'));
  // The Swiss write 1'000.5, and by hand 1'000,5.
  else if (style.language.mixesDecimalMarks)
    rest = rest.replace(/,(?=\d)/g, '.').replace(/'(?=\d{3})/g, ',');
  let at = 0;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const match = pattern.exec(rest);
    if (match) at = pattern.lastIndex;
    return match;
  };

  let value: number;
  const fraction = text[start - 1] === '/' ? null : take(FRACTION);
  const decimal = fraction ? null : take(DECIMAL);
  const other = fraction || decimal ? null : take(OTHER_DECIMAL);
  if (fraction) value = Number(fraction[1] ?? 0) + Number(fraction[2]) / Number(fraction[3]);
  else if (decimal) value = Number(decimal[0].replace(/[, ]/g, ''));
  else if (other) value = Number(other[0].replace(',', '.'));
  else return undefined;

  const ordinal = take(ORDINAL) !== null;
  const exponent = take(EXPONENT);
  if (exponent?.[1]) value *= 10 ** Number(exponent[1]);
  else if (exponent) value **= Number(exponent[2]);
  const beforeScale = at;
  const word = take(SCALE)?.[1]!.toLowerCase();
  const scale = style.language.scaleOf(word);
  if (!scale) at = beforeScale;
  return { value: value * (scale ?? 1), ordinal, ambiguous: other !== null, end: start + at };
}

type Read = { quantity: Quantity; end: number } | undefined;

function readSingle(text: string, start: number, style: NumberStyle): Read {
  // After a word or a number, a hyphen joins or subtracts.
  SIGN.lastIndex = start;
  const joined = /[\p{L}\d).]$|\d $/u.test(text.slice(Math.max(0, start - 2), start));
  const sign = (!joined && SIGN.exec(text)?.[0]) || '';
  const at = start + sign.length;
  // "1960s" is a decade, and the dot in "no.5" is no decimal point.
  if (/^\d{3}0'?s\b/.test(text.slice(at, at + 7)) || (joined && text[at] === '.')) return undefined;

  const digits = /[\d.]/.test(text[at] ?? '') ? readDigits(text, at, style) : undefined;
  const spelled = digits ? undefined : style.language.readNumber(text, at);
  const number = digits ?? spelled;
  if (!number || !Number.isFinite(number.value)) return undefined;
  // After a currency sign, "m" is a million and no metre.
  if (/[£$€]/.test(text[start - 1] ?? '')) {
    const short = /^(k|m|bn)\b/i.exec(text.slice(number.end, number.end + 3))?.[0] ?? '';
    number.value *= { k: 1e3, m: 1e6, bn: 1e9 }[short.toLowerCase()] ?? 1;
    number.end += short.length;
  }
  const gap = text[number.end] === ' ' ? 1 : 0;
  const unit = number.ordinal ? undefined : readUnit(text, number.end + gap, style.language);
  // "ein" counts only before the name of a unit: "ein Meter", but not "ein Tier" or "ein N".
  if (spelled?.article && !(unit && unit.end > number.end + 3)) return undefined;
  const quantity: Quantity = {
    value: sign && sign !== '+' ? -number.value : number.value,
    unit: unit?.unit,
    ordinal: number.ordinal,
    spelled: !digits,
    ambiguous: digits?.ambiguous ?? false,
  };
  return { quantity, end: unit?.end ?? number.end };
}

/** "An hour and a half" and "half an hour": only here does an article count a unit. */
function readArticle(text: string, start: number): Read {
  const lead = /^(half )?an? (?=\w{3})/i.exec(text.slice(start, start + 11));
  const unit = lead && readUnit(text, start + lead[0].length);
  if (!unit || !(lead[1] || text.startsWith(' and a half', unit.end))) return undefined;
  const quantity = { value: lead[1] ? 0.5 : 1, ordinal: false, spelled: true, ambiguous: false };
  return { quantity: { ...quantity, unit: unit.unit }, end: unit.end };
}

/** The number that starts at `start`, with its sign and unit, and any smaller part: "1 h 30 min". */
export function readQuantity(text: string, start: number, style: NumberStyle): Read {
  const first = readArticle(text, start) ?? readSingle(text, start, style);
  const { unit, value = 0 } = first?.quantity ?? {};
  if (!first || !unit || unit.offset || value < 1 || !Number.isInteger(value)) return first;
  const joint = /^ ?([au]nd )?(an? half\b(?!-))?/i.exec(text.slice(first.end, first.end + 16))!;
  const end = first.end + joint[0].length;
  if (joint[1] && joint[2]) return { quantity: { ...first.quantity, value: value + 0.5 }, end };

  const next = joint[2] ? undefined : readSingle(text, end, style);
  const small = next?.quantity.unit;
  if (!next || small?.dimension !== unit.dimension || small.factor >= unit.factor) return first;
  const part = (next.quantity.value * small.factor) / unit.factor;
  if (part <= 0 || part >= 1) return first;
  // "2 m and 50 cm" may also be two lengths, so it is never settled as wrong.
  const ambiguous = first.quantity.ambiguous || joint[1] !== undefined;
  return { quantity: { ...first.quantity, value: value + part, ambiguous }, end: next.end };
}

function isRounding(a: number, b: number): boolean {
  if (Math.abs(a - b) > ROUNDING * Math.abs(a)) return false;
  // Small whole numbers are counts or years, which nobody rounds.
  if (Number.isInteger(a) && Number.isInteger(b) && Math.abs(a) < 2200) return false;
  const rounds = (exact: number, rough: number): boolean => {
    const [digits, exponent] = Number(rough.toPrecision(12)).toExponential().split('e');
    const step = 10 ** (Number(exponent) - digits!.replace(/\D/g, '').length + 1);
    return Math.abs(exact - rough) < step * (1 - 1e-6);
  };
  return rounds(a, b) || rounds(b, a);
}

type Comparison = 'equal' | 'unclear' | 'wrong-number' | 'wrong-unit';

const isWrong = (result: Comparison) => result === 'wrong-number' || result === 'wrong-unit';

function compareAsRead(key: Quantity, given: Quantity, tolerance?: number): Comparison {
  const near = (value: number): boolean =>
    Math.abs(value - key.value) <=
    (tolerance ?? 0) + EPSILON * Math.max(Math.abs(key.value), key.unit?.offset ?? 0);
  const close = (value: number): boolean =>
    near(value) || (tolerance === undefined && isRounding(key.value, value));
  const [to, from] = [key.unit, given.unit];
  const doubt = key.ambiguous || given.ambiguous;

  if (!to || !from) {
    if (!to && !from && near(given.value)) return 'equal';
    if (to?.dimension === '%' && near(given.value * 100)) return 'equal';
    if (from?.dimension === '%' && near(given.value / 100)) return 'equal';
    const mixed = key.ordinal !== given.ordinal && !Number.isInteger(key.value + given.value);
    const shortYear = key.value > 1000 && key.value < 2200 && key.value % 100 === given.value;
    return doubt || mixed || shortYear || close(given.value) ? 'unclear' : 'wrong-number';
  }
  const vague = to.vague || from.vague;
  // "100 degrees" is on the scale that the other side names.
  if (from.dimension === '°' && to.offset)
    return compareAsRead(key, { ...given, unit: to }, tolerance);
  if (to.dimension === '°' && from.offset) return near(given.value) ? 'equal' : 'unclear';
  if (to.dimension !== from.dimension) {
    if (!close(given.value)) return doubt ? 'unclear' : 'wrong-number';
    // Compound units have many equal forms: N/m² is Pa.
    return vague || (to.dimension + from.dimension).includes('/') ? 'unclear' : 'wrong-unit';
  }
  const value = (given.value * from.factor + from.offset - to.offset) / to.factor;
  if (near(value)) return 'equal';
  const converted = to.factor !== from.factor || to.offset !== from.offset;
  const slack = converted && tolerance === undefined && (vague || !Number.isInteger(value));
  const rough =
    slack &&
    Math.abs(value - key.value) <= ROUNDING * Math.max(Math.abs(key.value), to.offset / 50);
  if (doubt || rough || close(value)) return 'unclear';
  return converted && near(given.value) ? 'wrong-unit' : 'wrong-number';
}

function otherReading(quantity: Quantity): Quantity | undefined {
  const { unit } = quantity;
  return unit?.otherFactor
    ? { ...quantity, unit: { ...unit, factor: unit.otherFactor } }
    : undefined;
}

/**
 * `unclear` covers what only the question can settle: a missing unit, or rounding where the
 * author gave no tolerance.
 *
 * @param tolerance In the unit of `key`.
 */
export function compareQuantities(key: Quantity, given: Quantity, tolerance?: number): Comparison {
  const result = compareAsRead(key, given, tolerance);
  if (!isWrong(result)) return result;
  // A learner's "mhz" is read as the key has it. What an author meant by it is not known.
  const [otherKey, otherGiven] = [otherReading(key), otherReading(given)];
  const second = otherGiven && compareAsRead(key, otherGiven, tolerance);
  if (second && !isWrong(second)) return second;
  const mayFit = otherKey && !isWrong(compareAsRead(otherKey, given, tolerance));
  return mayFit ? 'unclear' : result;
}
