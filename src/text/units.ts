/** Reads the units of school science as learners type them: "ma", "metres per second", "g/cm3". */

import type { Lexicon } from './lexicon.js';

export interface Unit {
  /** Units of one dimension convert into each other. */
  dimension: string;
  /** A value in the base unit is `value * factor + offset`. */
  factor: number;
  offset: number;
  /** The factor of a second reading, where the spelling hides the prefix's case: "mhz". */
  otherFactor?: number;
  /** Its size or meaning varies (months, pounds, bytes), so a mismatch proves nothing. */
  vague: boolean;
}

type Row = [symbols: string, names: string, dimension: string, factor: number, offset?: number];

/** Units that take a prefix. */
const METRIC: Row[] = [
  ['m', 'metre meter', 'm', 1],
  ['g', 'gram gramme', 'g', 1],
  ['s', 'second sec', 's', 1],
  ['l L', 'litre liter', 'm3', 1e-3],
  ['N', 'newton', 'N', 1],
  ['J', 'joule', 'J', 1],
  ['W', 'watt', 'W', 1],
  ['Wh', '', 'J', 3600],
  ['V', 'volt', 'V', 1],
  ['A', 'amp ampere', 'A', 1],
  ['Ω', 'ohm', 'Ω', 1],
  ['Hz', 'hertz', 'Hz', 1],
  ['Pa', 'pascal', 'Pa', 1],
  ['mol', 'mole', 'mol', 1],
  ['B', 'byte', 'bit', 8],
  ['', 'bit', 'bit', 1],
];
const OTHER: Row[] = [
  ['%', 'percent', '%', 0.01],
  ['min', 'min minute', 's', 60],
  ['h', 'hr hour', 's', 3600],
  ['', 'day', 's', 86_400],
  ['', 'week', 's', 604_800],
  ['', 'month', 's', 2_629_800],
  ['', 'yr year', 's', 31_557_600],
  ['', 'inch inche', 'm', 0.0254],
  ['ft', 'foot feet', 'm', 0.3048],
  ['yd', 'yard', 'm', 0.9144],
  ['mi', 'mile', 'm', 1609.344],
  ['oz', 'ounce', 'g', 28.349523125],
  ['', 'lb pound', 'g', 453.59237],
  ['', 'tonne', 'g', 1e6],
  ['', 'kilo', 'g', 1e3],
  ['cc', '', 'm3', 1e-6],
  ['mph', '', 'm/s', 0.44704],
  ['kph kmh', '', 'm/s', 0.277_777_777_777_777_8],
  ['Nm', '', 'Nm', 1],
  ['K', 'kelvin', 'K', 1],
  ['°C oC C', 'celsius celcius centigrade', 'K', 1, 273.15],
  ['°F F', 'fahrenheit farenheit', 'K', 0.555_555_555_555_555_6, 255.372_222_222_222_23],
  ['°', 'deg degree', '°', 1],
];
// Where case is ignored, the first that fits wins: "mv" is millivolts before it is megavolts.
const PREFIXES: [symbol: string, name: string, factor: number][] = [
  ['', '', 1],
  ['k', 'kilo', 1e3],
  ['c', 'centi', 1e-2],
  ['m', 'milli', 1e-3],
  ['d', 'deci', 0.1],
  ['μ', 'micro', 1e-6],
  ['n', 'nano', 1e-9],
  ['M', 'mega', 1e6],
  ['G', 'giga', 1e9],
];
const VAGUE = /^(week|month|yr|year|lb|pound|deg|degree|°|C|F|Nm)$/;
/** Spellings that are more often an English word or a name than a unit. */
const NOT_UNITS = /^(b|k|gas|ds|cs|da|ca|na|cv|dna|gl|gm|cl2|ng|nl|nb|cb|db)$/;
/** Symbols with milli or mega, also of units that the table lacks. */
const CASED_PREFIX = /(?<!\p{L})[mM](?=(?:e?V|Wh?|Hz|Pa|Sv|Gy|Bq|[AΩJNTFHSC])(?!\p{L}))/gu;

let table: Map<string, Unit> | undefined;

function buildTable(): Map<string, Unit> {
  const exact = new Map<string, Unit>();
  const anyCase = new Map<string, Unit>();
  for (const row of [...OTHER, ...METRIC]) {
    const [symbols, names, dimension, size, offset = 0] = row;
    for (const [short, long, scale] of METRIC.includes(row) ? PREFIXES : PREFIXES.slice(0, 1)) {
      const add = (spelling: string): void => {
        const vague = VAGUE.test(spelling) || (dimension === 'bit' && scale !== 1);
        const unit = { dimension, factor: size * scale, offset, vague };
        if (dimension === 'bit' && scale < 1) return;
        exact.set(spelling, unit);
        const lower = spelling.toLowerCase();
        const first = anyCase.get(lower);
        if (!first && !NOT_UNITS.test(lower)) anyCase.set(lower, unit);
        if (first && spelling[0] === 'M')
          anyCase.set(lower, { ...first, otherFactor: unit.factor });
      };
      for (const symbol of symbols.match(/\S+/g) ?? []) add(short + symbol);
      for (const name of names.match(/\S+/g) ?? []) add(long + name);
    }
  }
  // On labels and in capitals, "ML" is far more often millilitres.
  exact.set('ML', anyCase.get('ml')!);
  return new Map([...anyCase, ...exact]);
}

function lookUp(word: string, language?: Lexicon): Unit | undefined {
  table ??= buildTable();
  const lower = language?.unitName(word) ?? word.toLowerCase();
  const singular = lower.length > 2 ? lower.replace(/s$/, '') : lower;
  const unit = table.get(word) ?? table.get(lower) ?? table.get(singular);
  if (!unit?.otherFactor || word === word.toLowerCase() || word === word.toUpperCase()) return unit;
  // Whoever types "Mhz" has chosen the prefix's case.
  const factor = word[0] === 'M' ? unit.otherFactor : unit.factor;
  return { ...unit, factor, otherFactor: undefined };
}

/** The text with milli for mega and the reverse, "5 mW" for "5 MW"; `undefined` if it has neither. */
export function swapPrefixCase(text: string): string | undefined {
  const swapped = text.replace(CASED_PREFIX, (it) =>
    it < 'a' ? it.toLowerCase() : it.toUpperCase(),
  );
  return swapped === text ? undefined : swapped;
}

const TEMPERATURE =
  /(?:° ?|deg(?:rees?)? |grad )(c|f|k|cel[sc]ius|centigrade|fah?renheit|kelvin)\b/iy;
const SIMPLE =
  /(square |sq |cubic |quadrat|kubik)?(per cent|[%°]|\p{L}+)(?:\^?([23])| (squared|cubed))?(?![\p{L}\d'^])/iuy;
const PER = / ?\/ ?| per | pro | an (?=hour)/iy;
/** "m s^-1", "kg m-3" and "ms^-1" divide by their last unit. */
const NEGATIVE_POWER = /(\p{L}{1,3}[ ·*.]?\p{L}{1,3})\^?-([123])(?![\p{L}\d])/uy;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function readSimple(
  text: string,
  at: number,
  language?: Lexicon,
): { unit: Unit; end: number } | undefined {
  const match = matchAt(SIMPLE, text, at);
  const unit = match && lookUp(match[2]!.replace(' ', ''), language);
  if (!unit) return undefined;
  const end = at + match[0].length;
  const raised = match[1] ?? match[3] ?? match[4];
  if (!raised) return { unit, end };
  const power = /^[3ck]/i.test(raised) ? 3 : 2;
  return {
    unit: {
      ...unit,
      dimension: unit.dimension + power,
      factor: unit.factor ** power,
      otherFactor: unit.otherFactor && unit.otherFactor ** power,
    },
    end,
  };
}

function divide(above: Unit, below: Unit): Unit {
  return {
    dimension: `${above.dimension}/${below.dimension}`,
    factor: above.factor / below.factor,
    otherFactor: above.otherFactor
      ? above.otherFactor / below.factor
      : below.otherFactor && above.factor / below.otherFactor,
    offset: 0,
    vague: above.vague || below.vague,
  };
}

function readNegativePower(
  text: string,
  at: number,
  language?: Lexicon,
): { unit: Unit; end: number } | undefined {
  const [whole, letters = '', power] = matchAt(NEGATIVE_POWER, text, at) ?? [];
  for (let cut = letters.length - 1; cut > 0; cut--) {
    const above = lookUp(letters.slice(0, cut).replace(/[ ·*.]$/, ''), language);
    const below = readSimple(letters.slice(cut) + (power === '1' ? '' : power), 0, language);
    if (above && below) return { unit: divide(above, below.unit), end: at + whole!.length };
  }
  return undefined;
}

/** The unit that starts at `at`, such as "cm", "degrees Celsius" or "m/s^2". */
export function readUnit(
  text: string,
  at: number,
  language?: Lexicon,
): { unit: Unit; end: number } | undefined {
  const degrees = matchAt(TEMPERATURE, text, at);
  if (degrees) {
    const unit = lookUp(degrees[1]!.toUpperCase())!;
    return { unit: { ...unit, vague: false }, end: at + degrees[0].length };
  }
  // In "5 a day" and "3 a.m." the "a" is no ampere.
  if (/^a[ .]\p{L}/u.test(text.slice(at, at + 3))) return undefined;
  const powered = readNegativePower(text, at, language);
  if (powered) return powered;
  const top = readSimple(text, at, language);
  const per = top && matchAt(PER, text, top.end);
  const bottom = per && readSimple(text, top.end + per[0].length, language);
  return bottom ? { unit: divide(top.unit, bottom.unit), end: bottom.end } : top;
}
