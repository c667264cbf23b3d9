/**
 * Ranges: "6.5 to 7.5", "20 Hz - 20 kHz", "9.8 ± 0.1". A key may ask for the range itself, or
 * accept any number in it.
 */

import type { Passage } from '../../text/passage.js';
import { readQuantity, type Quantity } from '../../text/quantity.js';
import { rewriteText } from '../../text/rewrite.js';
import type { Unit } from '../../text/units.js';
import { conflict, match, type Finding } from '../finding.js';
import type { Setting } from '../read/task.js';
import { soleValue } from './frame.js';
import type { Found, Kind } from './kind.js';
import { hasCue, hasNumber, inNotation, matchAt, scan } from './words.js';

/** One number is a range whose ends are equal. */
interface Span {
  low: number;
  high: number;
  unit?: Unit;
  /** It is written with "±", so it is the leeway of one value. */
  leeway?: boolean;
}

const JOINT = / ?(…|-|—|\.\.\.?|±) ?/y;
/** A range no wider than this share of its ends is the leeway of one value. */
const NARROW = 0.3;
/** Ends within this share of the range's width are near enough for a person to decide. */
const NEAR = 0.1;
const EPSILON = 1e-9;

const isYear = (value: number): boolean => Number.isInteger(value) && value > 1000 && value < 2100;

/** A value in another unit; `NaN` if that measures something else. */
function convert(value: number, from: Unit | undefined, to: Unit | undefined): number {
  if (!from || !to) return value;
  if (from.dimension !== to.dimension)
    return from.dimension === '°' || to.dimension === '°' ? value : NaN;
  return (value * from.factor + from.offset - to.offset) / to.factor;
}

function join(first: Quantity, second: Quantity, joint: string, scale: number): Span | undefined {
  const unit = first.unit ?? second.unit;
  const other = convert(second.value, second.unit, unit);
  if (joint === '±') {
    const share = second.unit?.dimension === '%' && first.unit?.dimension !== '%';
    const reach = share ? Math.abs(first.value * second.value) / 100 : other;
    const [low, high] = [first.value - reach, first.value + reach];
    return low < high ? { low, high, unit: share ? first.unit : unit, leeway: true } : undefined;
  }
  // "5 to 10 million" and "1939-45".
  const low = first.value * scale < other ? first.value * scale : first.value;
  const high = isYear(low) && other < 100 ? low - (low % 100) + other : other;
  // "-5 to -10" runs downwards, but "3-2" is a score and "10 to 4" a time.
  if (high < low && high < 0) return { low: high, high: low, unit };
  return low < high ? { low, high, unit } : undefined;
}

function findSpans(passage: Passage, setting: Setting): Found<Span>[] {
  const { style, language } = setting;
  const written = rewriteText(inNotation(passage.text, 'range', setting), [
    [/\+\/?-/g, '±'],
    [/(?<=^1\d{3}|^20\d\d)\/(?=\d\d)/g, ' … '],
    [/ ?< ?=? ?[a-z] ?< ?=? ?| ?≤ ?[a-z] ?[<≤] ?/gi, ' … '],
    [/[£$€](?=\d)| ?€/g, ''],
  ]);
  const { text } = written;
  return scan(written, (at) => {
    const first = readQuantity(text, at, style);
    if (!first) return undefined;
    const joint = matchAt(JOINT, text, first.end);
    const start = first.end + (joint?.[0].length ?? 0);
    const second = joint && readQuantity(text, start, style);
    if (second) {
      const scale = language.scaleOf(text.slice(start, second.end).toLowerCase().split(' ')[1]);
      const value = join(first.quantity, second.quantity, joint[1]!, scale ?? 1);
      if (value) return { value, end: second.end };
    }
    const { value, unit } = first.quantity;
    return { value: { low: value, high: value, unit }, end: first.end };
  });
}

/** The verdict on an answer that lies inside the key's range. */
function judgeInside(key: Span, single: boolean, setting: Setting): Finding {
  const open = setting.input.expect?.open;
  if (open !== undefined) return open ? match('in-range') : conflict('wrong-range');
  if (key.leeway) return match('in-range');
  const narrow = key.high - key.low <= NARROW * Math.max(Math.abs(key.low), Math.abs(key.high));
  const asksForEnds = hasCue('range', setting) || (isYear(key.low) && !key.unit);
  if (narrow && !asksForEnds) return match('in-range', { unsure: !single });
  const anyWillDo = !asksForEnds && (single || setting.expects.open);
  return anyWillDo
    ? match('in-range', { unsure: true })
    : conflict('wrong-range', { unsure: true });
}

export const RANGE: Kind<Span> = {
  name: 'number',
  read(key, setting) {
    // In "1 < x ≤ 5" it counts whether an end belongs to it, which algebra knows.
    if (!hasNumber(key) || /[<≤]/.test(key.text)) return undefined;
    const span = soleValue(key, findSpans(key, setting), setting);
    // "1 to 4" may be a ratio, and "five to ten" a time.
    if (/^\D+$/.test(key.text) && !span?.unit && hasCue('time', setting)) return undefined;
    const isRatio = !span?.unit && hasCue('ratio', setting) && !hasCue('range', setting);
    return span && span.low < span.high && !isRatio ? span : undefined;
  },
  find: (text, _, setting) => findSpans(text, setting),
  compare(key, given, setting) {
    const single = given.low === given.high;
    // Both ends of "between 20 and 20000 hertz" are in its one unit.
    const [low, high] = [given.low, given.high].map((end) =>
      convert(end, given.unit, key.unit),
    ) as [number, number];
    if (Number.isNaN(low))
      return key.unit?.vague || given.unit?.vague ? undefined : conflict('wrong-unit');
    // For the key "2 to 3", "150 minutes" may be right.
    if (given.unit && !key.unit && (low < key.low || high > key.high)) return undefined;

    const width = key.high - key.low;
    const slack = (setting.input.tolerance ?? 0) + EPSILON * width;
    const furthest = Math.max(Math.abs(low - key.low), Math.abs(high - key.high));
    if (furthest <= slack) return match('same-number');
    if (low >= key.low - slack && high <= key.high + slack)
      return judgeInside(key, single, setting);
    if (single) return conflict('out-of-range');
    const close = furthest <= NEAR * width && !isYear(key.low);
    return conflict('wrong-range', { unsure: close });
  },
};
