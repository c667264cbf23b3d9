/** Dates, years, decades and centuries: "9 Nov 1989", "44 BC", "the sixties". */

import type { Passage } from '../../text/passage.js';
import { conflict, match, matches, type Finding } from '../finding.js';
import type { Setting } from '../read/task.js';
import { soleValue } from './frame.js';
import type { Found, Kind } from './kind.js';
import { hasCue, hasNumber, inNotation, matchAt, scan } from './words.js';

interface Reading {
  /** The first year, without its sign. Under 100 and with no era, its century is left out. */
  year?: number;
  /** 1, or 10 for a decade, or 100 for a century. */
  years: number;
  era?: string;
  month?: number;
  day?: number;
}

interface Dated {
  /** Two for "6/7/1944", unless the language decides. */
  readings: Reading[];
  /** It is digits and marks alone, which may be no date. */
  bare: boolean;
  /** Its month is named. */
  named?: boolean;
}

const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th|\.)?`;
const MONTH = String.raw`@(?<month>\d\d?)`;
const YEAR = String.raw`(?<lead>AD ?|BC ?)?'?(?<year>\d{1,2},\d{3}(?= ?BC)|\d{5}(?= ?BC)|\d{1,4})(?: ?(?<era>BC|AD))?`;
const END = String.raw`(?![a-z\d]|[.,:/]\d)`;
/** The first that fits is read. */
const FORMATS = [
  String.raw`(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)`,
  String.raw`(?<first>\d\d?)(?<mark>[-/ ]|\. ?)(?<second>\d\d?)\k<mark>(?<year>\d{2,4})`,
  String.raw`(?<year>\d{4}),? ${MONTH}(?: ${DAY})?`,
  String.raw`${DAY}[-/ ]?${MONTH}(?:(?:, ?|[-/ ])${YEAR})?`,
  String.raw`${MONTH}[-/ ]${DAY}(?! ?(?:BC|AD))(?:(?:, ?|[-/ ])${YEAR})?`,
  String.raw`${MONTH}(?:, ?|[-/ ])${YEAR}`,
  String.raw`(?<first>\d\d?)(?<mark>[/.])(?<second>\d\d?)\.?`,
  String.raw`(?<month>\d\d?)[/.](?<year>\d{4})`,
  String.raw`'?(?<decade>\d{1,3}0)'?s(?: (?<era>BC|AD))?`,
  String.raw`(?<century>\d\d?)(?:st|nd|rd|th)?[ -]century(?: (?<era>BC|AD))?`,
  String.raw`(?<century>\d\d?)(?:st|nd|rd|th)`,
  YEAR,
];
const LAST_YEAR = 2100;

let formats: RegExp[] | undefined;

/** Whether the language puts the day before the month; `undefined` for English with no region. */
function isDayFirst({ input, language }: Setting): boolean | undefined {
  const tag = input.language ?? language.tag;
  if (/^(en|und)$/i.test(tag)) return undefined;
  try {
    const order = new Intl.DateTimeFormat(tag).formatToParts(0).map((part) => part.type);
    return order.indexOf('day') < order.indexOf('month');
  } catch {
    return undefined;
  }
}

const isValid = ({ day = 1, month = 1 }: Reading): boolean =>
  day >= 1 && day <= 31 && month >= 1 && month <= 12;

function readingsOf(parts: Record<string, string | undefined>, setting: Setting): Reading[] {
  const number = (name: string) => (parts[name] ? Number(parts[name].replace(',', '')) : undefined);
  const era = (parts.era ?? parts.lead)?.trim();
  const [century, decade, first, second] = ['century', 'decade', 'first', 'second'].map(number);
  if (century) return [{ year: (century - 1) * 100, years: 100, era: era ?? 'AD' }];
  if (decade !== undefined) {
    // "The 1800s" is mostly a century, and "the 2000s" a decade.
    return [{ year: decade, years: decade % 100 === 0 && decade % 2000 !== 0 ? 100 : 10, era }];
  }
  const date = { year: number('year'), years: 1, era, month: number('month'), day: number('day') };
  if (first === undefined) return [date].filter(isValid);

  const orders = [
    { ...date, day: first, month: second },
    { ...date, day: second, month: first },
  ];
  const valid = orders.filter(isValid);
  if (valid.length < 2 || first === second) return valid.slice(0, 1);
  const dayFirst = isDayFirst(setting) ?? (parts.mark!.startsWith('.') || undefined);
  return dayFirst === undefined ? orders : [orders[dayFirst ? 0 : 1]!];
}

function findDates(passage: Passage, setting: Setting): Found<Dated>[] {
  formats ??= FORMATS.map((format) => new RegExp(format + END, 'iy'));
  const written = inNotation(passage.text, 'date', setting);
  return scan(written, (at) => {
    for (const format of formats!) {
      const found = matchAt(format, written.text, at);
      const readings = found ? readingsOf(found.groups!, setting) : [];
      if (readings.length === 0) continue;
      const bare = !/@|BC|AD|century|\d{3}0'?s|'\d0s|\d\D+\d\d?\D+\d/.test(found![0]);
      return {
        value: { readings, bare, named: found![0].includes('@') },
        end: at + found![0].length,
      };
    }
    return undefined;
  });
}

/** How the years of an answer lie to those of the key; `undefined` if they don't overlap. */
function placeYears(key: Reading, given: Reading, tolerance = 0) {
  const short = (reading: Reading) => reading.year! < 100 && !reading.era && reading.years < 100;
  const cut = (reading: Reading) =>
    short(key) || short(given) ? reading.year! % 100 : reading.year!;
  const offset = cut(given) - cut(key);
  if (given.years === key.years) return Math.abs(offset) <= tolerance ? 'same' : undefined;
  // The 19th century is 1801 to 1900, or 1800 to 1899.
  const reach = (reading: Reading) => (reading.years === 100 ? 101 : reading.years);
  if (given.years < key.years) return offset >= 0 && offset < reach(key) ? 'within' : undefined;
  return offset <= 0 && -offset < reach(given) ? 'around' : undefined;
}

function compareReadings(key: Reading, given: Reading, setting: Setting): Finding {
  const onlyYears = [key, given].every((it) => it.years === 1 && !it.month && !it.era);
  const wrong = conflict(onlyYears ? 'wrong-number' : 'wrong-date');
  const differs = (part: 'era' | 'month' | 'day') =>
    key[part] !== undefined && given[part] !== undefined && key[part] !== given[part];
  const lacks = (part: keyof Reading) => key[part] !== undefined && given[part] === undefined;
  const hasYears = key.year !== undefined && given.year !== undefined;
  const years = hasYears ? placeYears(key, given, setting.input.tolerance) : 'same';
  if (!years || differs('era') || differs('month') || differs('day')) return wrong;
  // The author may have left out an era that the question implies.
  if (given.era === 'BC' && !key.era)
    return key.year! < 1000 ? match('same-value', { unsure: true }) : { ...wrong, unsure: true };

  const question = inNotation(setting.question.text, 'date', setting).text;
  const lacksYear = lacks('year') && !question.includes(`${key.year}`);
  const lacksEra = key.era === 'BC' && !given.era && !question.includes('BC');
  if (lacksYear || lacksEra || lacks('month') || lacks('day') || years === 'around') {
    const enough = hasYears && years === 'same' && !lacksEra && hasCue('year', setting);
    return enough
      ? match('same-value', { unsure: true })
      : conflict('incomplete-value', { unsure: true });
  }
  // The key can't vouch for a day, a month or a year that it doesn't have.
  const adds = (part: keyof Reading) => key[part] === undefined && given[part] !== undefined;
  const unsure =
    years === 'within' ||
    adds('day') ||
    adds('month') ||
    (adds('year') && !question.includes(`${given.year}`));
  return match(onlyYears ? 'same-number' : 'same-value', { unsure });
}

export const DATE: Kind<Dated> = {
  name: 'date',
  read(key, setting, stated) {
    if (!hasNumber(key) && !/(ties|igern?|jahren?)$/i.test(key.text)) return undefined;
    const date = soleValue(key, findDates(key, setting), setting);
    if (!date) return undefined;
    const { year = 0, years, month } = date.readings[0]!;
    if (stated) return date;
    // "1-2-3" and "5 10 15" are no dates, nor is every number a year.
    if (!date.bare && (date.named || !month || year >= 1000)) return date;
    const plausible = !date.bare || (!month && years === 1 && year >= 1000 && year <= LAST_YEAR);
    const counts =
      /\d,\d/.test(key.text) || (setting.askedUnits.length > 0 && !hasCue('year', setting));
    return plausible && !counts && hasCue('date', setting) ? date : undefined;
  },
  find(text, key, setting) {
    const wanted = key.readings[0]!;
    return findDates(text, setting).flatMap((found) => {
      if (!found.value.bare) return found;
      const { year = 0, years, month } = found.value.readings[0]!;
      if (month) return wanted.month ? found : [];
      if (years > 1) return wanted.years > 1 ? found : [];
      // To "In which century…?", "19" is one.
      if (wanted.years === 100 && year < 22) {
        const readings = [{ year: (year - 1) * 100, years: 100 }];
        return { ...found, value: { readings, bare: true } };
      }
      const fits = year > 31 || (!wanted.month && text.terms.length === 1);
      return fits && wanted.year !== undefined ? found : [];
    });
  },
  compare(key, given, setting) {
    const [first] = key.readings;
    // Two dates in digits are most likely in one order, whichever that is.
    const alike = key.readings.length === 2 && given.readings.length === 2;
    const findings = key.readings.flatMap((wanted) =>
      given.readings.map((reading) => compareReadings(wanted, reading, setting)),
    );
    if (alike && first!.day === given.readings[0]!.day) return findings[0];
    const best = findings.find(matches) ?? findings.find((it) => it.unsure) ?? findings[0]!;
    if (findings.every((it) => it.kind === best.kind)) return best;
    return alike || !matches(best)
      ? conflict('wrong-date', { unsure: true })
      : match('ambiguous-date', { unsure: true });
  },
  notation: (date) => (date.named ? 'words' : 'digits'),
};
