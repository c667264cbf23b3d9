/** Times of day: "19:30", "7.30pm", "quarter to four", "halb acht". */

import type { Passage } from '../../text/passage.js';
import { conflict, match } from '../finding.js';
import type { Setting } from '../read/task.js';
import { soleValue } from './frame.js';
import type { Found, Kind } from './kind.js';
import { hasCue, hasNumber, inNotation, matchAt, scan } from './words.js';

interface Time {
  /** Since midnight; or since 12 on the dial, where the half of the day isn't given. */
  seconds: number;
  /** `dial` is in words, and `either` is digits that both clocks have: "7:30". */
  clock: '12' | '24' | 'dial' | 'either';
  /** What shows that it is a time: a word, a colon, or nothing, as in "7.30" and "7". */
  mark?: 'word' | 'colon';
}

const HOUR = 3600;
const HALF_DAY = 12 * HOUR;
const TIME =
  /(?<hours>\d\d?)(?:(?<mark>: ?|[.h -]?)(?<minutes>[0-5]\d)(?::(?<seconds>[0-5]\d))?)?(?: ?(?<word>h|o'clock))?(?: ?(?<half>[ap]m))?(?![a-z\d]|[.,:/]\d)/iy;

function readTime(parts: Record<string, string | undefined>): Time | undefined {
  const hours = Number(parts.hours);
  const half = parts.half?.toLowerCase();
  const rest = Number(parts.minutes ?? 0) * 60 + Number(parts.seconds ?? 0);
  if (hours > 24 || (hours > 12 && half === 'am')) return undefined;
  const mark = half || parts.word ? 'word' : parts.mark?.startsWith(':') ? 'colon' : undefined;
  const onDial = (hours % 12) * HOUR + rest;
  if (half) return { seconds: onDial + (half === 'pm' ? HALF_DAY : 0), clock: '12', mark };
  const spoken = parts.word === "o'clock";
  if (hours > 12 || (!spoken && parts.hours!.startsWith('0'))) {
    return { seconds: (hours % 24) * HOUR + rest, clock: '24', mark };
  }
  return { seconds: onDial, clock: spoken ? 'dial' : 'either', mark };
}

function findTimes({ text }: Passage, setting: Setting): Found<Time>[] {
  const written = inNotation(text, 'time', setting);
  return scan(written, (at) => {
    const found = matchAt(TIME, written.text, at);
    const value = found && readTime(found.groups!);
    if (!value) return undefined;
    const end = at + found[0].length;
    // "10 minutes" is no time of day.
    return !value.mark && /^ \p{L}/u.test(written.text.slice(end)) ? undefined : { value, end };
  });
}

const knowsHalf = ({ clock }: Time): boolean => clock === '12' || clock === '24';

export const TIME_OF_DAY: Kind<Time> = {
  name: 'time',
  read(key, setting, stated) {
    if (!hasNumber(key) && !/noon|mid|mitt/i.test(key.text)) return undefined;
    const time = soleValue(key, findTimes(key, setting), setting);
    if (!time || stated) return time;
    // "3 h" is a duration, "500 pm" a length, and "1:20" may be a ratio.
    if (/^\d+ ?h(ours|rs)?$|\d{3} ?pm/.test(key.text) && key.text[0] !== '0') {
      return /\d{4}/.test(key.text) && hasCue('clock', setting) ? time : undefined;
    }
    if (time.mark === 'word') return /^\d+ to \d+$/.test(key.text) ? undefined : time;
    const hasCueOfTime = hasCue('time', setting);
    return time.mark && (hasCueOfTime || !hasCue('ratio', setting)) ? time : undefined;
  },
  find: (text, _, setting) => findTimes(text, setting),
  compare(key, given, setting) {
    const both = knowsHalf(key) && knowsHalf(given);
    if ((key.seconds - given.seconds) % (both ? 2 * HALF_DAY : HALF_DAY) !== 0) {
      // With nothing to show that they are times, "2:40" for "1:20" may be the same ratio.
      const mayBeRatio = key.mark === 'colon' && key.clock === 'either' && !hasCue('time', setting);
      return conflict('wrong-time', { unsure: mayBeRatio });
    }
    if (key.clock !== given.clock && hasCue('clock', setting)) {
      return conflict('wrong-form', { unsure: true });
    }
    // Beside a 24-hour time, "7:30" may well mean the morning.
    const [vague, other] = key.clock === 'either' ? [key, given] : [given, key];
    const afternoon = other.seconds >= HALF_DAY + HOUR || other.seconds < HOUR;
    // And where no time is asked for, the key "2:30" may be a duration.
    const unsure =
      (vague.clock === 'either' && other.clock === '24' && afternoon) ||
      (key.clock === 'either' && given.clock === '12' && hasCue('range', setting));
    return match('same-value', { unsure });
  },
  notation: (time) => time.clock,
};
