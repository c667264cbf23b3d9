/** English number words. */

import type { SpelledNumber } from '../../text/lexicon.js';

const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen';
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety';
const IRREGULAR_ORDINALS =
  'first:1 second:2 third:3 fifth:5 eighth:8 ninth:9 twelfth:12 hundredth:100 thousandth:1000';
// prettier-ignore
const SCALES: Record<string, number> = {
  dozen: 12, hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9, trillion: 1e12,
};
/** No number that a learner spells out takes more words. */
const MAX_WORDS = 24;

interface NumberWord {
  value: number;
  ordinal: boolean;
}

let table: Map<string, NumberWord> | undefined;

function lookUp(word = ''): NumberWord | undefined {
  if (!table) {
    table = new Map();
    for (const [at, name] of `${SMALL} ${TENS}`.split(' ').entries()) {
      const value = at < 20 ? at : (at - 18) * 10;
      table.set(name, { value, ordinal: false });
      table.set(`${name.replace(/y$/, 'ie')}th`, { value, ordinal: true });
    }
    for (const [name, value] of IRREGULAR_ORDINALS.split(' ').map((each) => each.split(':'))) {
      table.set(name!, { value: Number(value), ordinal: true });
    }
  }
  return table.get(word);
}

/** The multiplier that a word such as "million" stands for. */
export function scaleOf(word = ''): number | undefined {
  return Object.hasOwn(SCALES, word) ? SCALES[word] : undefined;
}

function denominator(word = ''): number | undefined {
  if (/^(half|halves)$/.test(word)) return 2;
  if (/^quarters?$/.test(word)) return 4;
  const found = lookUp(word.replace(/s$/, ''));
  return found?.ordinal && found.value > 2 ? found.value : undefined;
}

interface Reading extends NumberWord {
  /** How many words it took. */
  count: number;
}

function readWhole(words: string[]): Reading {
  let total = 0;
  let group = 0;
  let count = 0;
  /** The next word must be worth less: "twenty one" is a number, "one twenty" is two. */
  let ceiling = Infinity;
  for (const [at, word] of words.entries()) {
    const scale = scaleOf(word);
    const found = lookUp(word);
    if (word === 'a' && at === 0 && scaleOf(words[1])) continue;
    if (word === 'and' && ceiling === 100 && count === at) continue;
    if (scale && words[at - 1] !== 'and') {
      if (scale > 100) [total, group] = [total + (group || 1) * scale, 0];
      else group = (group || 1) * scale;
      ceiling = 100;
    } else if (found && found.value < ceiling) {
      group += found.value;
      ceiling = found.value >= 20 ? 10 : 0;
      if (found.ordinal) return { value: total + group, ordinal: true, count: at + 1 };
    } else break;
    count = at + 1;
  }
  return { value: total + group, ordinal: false, count };
}

/** Reads "three quarters" or "a half". */
function readFraction([first, second]: string[]): number | undefined {
  const top = first === 'a' ? { value: 1, ordinal: false } : lookUp(first);
  const bottom = denominator(second);
  return top && !top.ordinal && top.value < 20 && bottom ? top.value / bottom : undefined;
}

function readWords(words: string[]): Reading {
  if (words[0] === 'half') {
    const dozen = words[1] === 'a' && scaleOf(words[2]);
    return { value: (dozen || 1) / 2, ordinal: false, count: dozen ? 3 : 1 };
  }
  const fraction = readFraction(words);
  if (fraction) return { value: fraction, ordinal: false, count: 2 };
  const whole = readWhole(words);
  if (whole.count === 0 || whole.ordinal) return whole;
  const [next, ...rest] = words.slice(whole.count);
  const part = next === 'and' && readFraction(rest);
  if (part) return { ...whole, value: whole.value + part, count: whole.count + 3 };
  let digits = '';
  for (const word of next === 'point' ? rest : []) {
    const digit = lookUp(word);
    if (!digit || digit.ordinal || digit.value > 9) break;
    digits += digit.value;
  }
  if (digits) {
    const count = whole.count + 1 + digits.length;
    return { ...whole, value: Number(`${whole.value}.${digits}`), count };
  }
  // A year is read in halves: "nineteen forty-five".
  const year = readWhole(words.slice(whole.count));
  const halves = whole.value >= 10 && whole.value <= 20 && year.value >= 10 && year.value < 100;
  if (!halves || year.ordinal) return whole;
  return { ...whole, value: whole.value * 100 + year.value, count: whole.count + year.count };
}

/** Most words fail this, and cost nothing more. */
const OPENING =
  /(?:a[ -])?(?:zer|one|tw|thi|thr|tho|tri|fou|for|fi[fvr]|si|se[vc]|eig|nin|ten|ele|doz|hun|[mb]il|hal|qua)/iy;
const WORD = /[a-z]+(?![\p{L}\d'])/iuy;

/** The number spelled out from `at` on. */
export function readNumberWords(text: string, at: number): SpelledNumber | undefined {
  OPENING.lastIndex = at;
  if (!OPENING.test(text)) return undefined;
  const words: string[] = [];
  const ends: number[] = [];
  for (WORD.lastIndex = at; words.length < MAX_WORDS; WORD.lastIndex++) {
    const word = WORD.exec(text)?.[0].toLowerCase();
    const fits = lookUp(word) || scaleOf(word) || denominator(word);
    if (!word || !(fits || /^(a|and|point)$/.test(word))) break;
    words.push(word);
    ends.push(WORD.lastIndex);
    if (!/[ -]/.test(text[WORD.lastIndex] ?? '')) break;
  }
  if (words.length === 0) return undefined;
  const { value, ordinal, count } = readWords(words);
  return count > 0 ? { value, ordinal, end: ends[count - 1]! } : undefined;
}
