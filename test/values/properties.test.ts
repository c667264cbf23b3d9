/** For each kind: a random value is printed two ways, which are equal, and changed, which is not. */

import fc from 'fast-check';
import { expect, it } from 'vitest';

import type { GradeInput } from '../../src/grading/types.js';
import { outcomeOf } from './examples.js';

const RUNS = { seed: 17, numRuns: 40 };
const int = (min: number, max: number) => fc.integer({ min, max });
const two = (value: number) => String(value).padStart(2, '0');
const subscript = (text: string) => text.replace(/\d/g, (digit) => '₀₁₂₃₄₅₆₇₈₉'[+digit]!);

function holds<T>(
  name: string,
  values: fc.Arbitrary<T>,
  change: (value: T) => T,
  printers: ((value: T) => string)[],
  more: Partial<GradeInput> = {},
) {
  const printer = int(0, printers.length - 1);
  it(name, () => {
    fc.assert(
      fc.property(values, printer, printer, (value, key, answer) => {
        const reference = printers[key]!(value);
        for (const [given, outcome] of [
          [printers[answer]!(value), 'right'],
          [printers[answer]!(change(value)), 'wrong'],
        ] as const) {
          const input = { reference, answer: given, ...more };
          expect(outcomeOf(input), `${given} for ${reference}`).toBe(outcome);
        }
      }),
      RUNS,
    );
  });
}

const monthName = (month: number, tag: string, length: 'long' | 'short') =>
  new Date(2000, month - 1).toLocaleString(tag, { month: length });
const dates = fc.tuple(int(1000, 2050), int(1, 12), int(1, 28));
type Day = [number, number, number];
const dateChanges: [string, (date: Day) => Day][] = [
  ['year', ([y, m, d]) => [y + 1, m, d]],
  ['month', ([y, m, d]) => [y, (m % 12) + 1, d]],
  ['day', ([y, m, d]) => [y, m, (d % 28) + 1]],
];
for (const [part, change] of dateChanges) {
  holds(
    `dates, with another ${part}`,
    dates,
    change,
    [
      ([y, m, d]) => `${d} ${monthName(m, 'en', 'long')} ${y}`,
      ([y, m, d]) => `${monthName(m, 'en', 'short')} ${d}, ${y}`,
      ([y, m, d]) => `${d}. ${monthName(m, 'de', 'long')} ${y}`,
      ([y, m, d]) => `${y}-${two(m)}-${two(d)}`,
      ([y, m, d]) => `${d}/${m}/${y}`,
    ],
    { language: 'en-GB' },
  );
}

const dial = (minutes: number) => Math.floor(minutes / 60) % 12 || 12;
for (const shift of [1, 60, 720]) {
  holds(
    `times, ${shift} minutes on`,
    int(0, 1439),
    (minutes) => (minutes + shift) % 1440,
    [
      (it) => `${dial(it)}:${two(it % 60)} ${it < 720 ? 'am' : 'pm'}`,
      (it) => `${dial(it)}.${two(it % 60)}${it < 720 ? 'A.M.' : 'P.M.'}`,
      // Without its half of the day, 10:00 to 12:59 has two readings.
      (it) =>
        `${two(Math.floor(it / 60))}:${two(it % 60)}${it >= 600 && it < 780 ? (it < 720 ? ' am' : ' pm') : ''}`,
    ],
    { question: 'When does it start?' },
  );
}

holds('money', int(101, 99_999), (pence) => pence + 1, [
  (pence) => `£${(pence / 100).toFixed(2)}`,
  (pence) => `${pence} pence`,
  (pence) => `£${Math.floor(pence / 100)} and ${pence % 100}p`,
  (pence) => `${pence / 100} GBP`,
]);

holds('numbers with units', int(11, 999), (value) => value * 2, [
  (value) => `${value} cm`,
  (value) => `${value / 100} metres`,
  (value) => `${value} × 10⁻² m`,
  (value) => `$${value * 10}\\,\\mathrm{mm}$`,
]);

holds(
  'ranges',
  fc.tuple(int(1, 400), int(1, 90)),
  ([low, width]): [number, number] => [low + 2 * width, width],
  [
    ([low, width]) => `${low} to ${low + width} g`,
    ([low, width]) => `between ${low} g and ${low + width} g`,
    ([low, width]) => `${low / 1000}–${(low + width) / 1000} kg`,
  ],
);

const signed = (value: number) => (value < 0 ? `- ${-value}` : `+ ${value}`);
const coefficient = fc.oneof(int(-20, -2), int(2, 20));
holds(
  'polynomials',
  fc.tuple(int(2, 9), coefficient, coefficient),
  ([a, b, c]): Day => [a, -b, c],
  [
    ([a, b, c]) => `${a}x^2 ${signed(b)}x ${signed(c)}`,
    ([a, b, c]) => `${c} ${signed(b)}x + ${a}x²`.replaceAll(' ', ''),
    ([a, b, c]) => `${b}*x + ${a}*x**2 ${signed(c)}`,
    ([a, b, c]) => `\\(${a}x^{2} ${signed(c)} ${signed(b)} \\cdot x\\)`,
  ],
);

holds('lines', fc.tuple(coefficient, coefficient), ([m, c]): [number, number] => [m, c + 1], [
  ([m, c]) => `y = ${m}x ${signed(c)}`,
  ([m, c]) => `y ${signed(-m)}x = ${c}`,
  ([m, c]) => `${2 * m}x - 2y ${signed(2 * c)} = 0`,
]);

holds(
  'inequalities',
  fc.tuple(int(-50, 50), fc.boolean()),
  ([bound, above]): [number, boolean] => [bound, !above],
  [
    ([bound, above]) => `x ${above ? '≥' : '≤'} ${bound}`,
    ([bound, above]) => `${bound}${above ? '<=' : '>='}x`,
    ([bound, above]) => `$x \\${above ? 'geq' : 'leq'} ${bound}$`,
    ([bound, above]) => (above ? `[${bound}, ∞)` : `(-∞, ${bound}]`),
  ],
);

holds('points', fc.tuple(int(-99, 0), int(1, 99)), ([x, y]): [number, number] => [y, x], [
  ([x, y]) => `(${x}, ${y})`,
  ([x, y]) => `(${x}|${y})`,
  ([x, y]) => `y = ${y} and x = ${x}`,
]);

const formulas = fc.tuple(
  fc.constantFrom('Ca', 'Al', 'Fe', 'K', 'Mg'),
  fc.constantFrom('OH', 'NO3', 'SO4', 'PO4'),
  int(2, 4),
);
holds(
  'formulas',
  formulas,
  ([metal, group, count]): [typeof metal, typeof group, number] => [metal, group, count + 1],
  [
    ([metal, group, count]) => `${metal}(${group})${count}`,
    ([metal, group, count]) => subscript(`${metal}(${group})${count}`),
    ([metal, group, count]) => `${metal}(${group})_{${count}} (aq)`,
  ],
);

holds('reactions', int(1, 8), (count) => count + 1, [
  (n) => `C${n + 1}H${2 * n + 2} + ${1.5 * (n + 1)}O2 -> ${n + 1}CO2 + ${n + 1}H2O`,
  (n) =>
    `${1.5 * (n + 1)} O₂ + ${subscript(`C${n + 1}H${2 * n + 2}`)} → ${n + 1} H₂O + ${n + 1} CO₂`,
]);

holds('true or false', fc.boolean(), (value) => !value, [
  (value) => `${value}`,
  (value) => (value ? 'T' : 'F'),
  (value) => (value ? 'Yes.' : 'No.'),
  (value) => (value ? 'wahr' : 'falsch'),
]);

const things = fc.shuffledSubarray(
  ['iron', 'tin', 'carbon dioxide', 'salt', 'sea water', 'chalk'],
  { minLength: 3 },
);
const listings: ((items: string[]) => string)[] = [
  (items) => items.join(', '),
  (items) => items.join('\n'),
  (items) => `${items.slice(0, -1).join('; ')} and ${items.at(-1)}`,
  (items) => items.map((item, at) => `${at + 1}. ${item}`).join(' '),
];
holds('ordered lists', things, (items) => items.toReversed(), listings, {
  expect: { ordered: true },
});
holds(
  'unordered lists',
  things,
  (items) => items.slice(1),
  [...listings, (items) => items.toSorted().join(', ')],
  {
    expect: { ordered: false },
  },
);

holds(
  'code',
  fc.tuple(fc.constantFrom('a', 'my text'), int(0, 99)),
  ([text, count]): [typeof text, number] => [text, count + 1],
  [
    ([text, count]) => `items.insert(${count}, "${text}")`,
    ([text, count]) => `items.insert( ${count},'${text}' );`,
  ],
);

it('passes a surname or initials, and never a relative as sure', () => {
  const given = fc.shuffledSubarray(['Ada', 'Boris', 'Clara', 'Dmitri', 'Greta'], {
    minLength: 2,
    maxLength: 2,
  });
  fc.assert(
    fc.property(
      given,
      fc.constantFrom('Okafor', 'Lindqvist', 'de Souza', "O'Neill"),
      ([first, other], surname) => {
        const grade = (answer: string) =>
          outcomeOf({ question: 'Who wrote it?', reference: `${first} ${surname}`, answer });
        for (const answer of [surname, `${first![0]}. ${surname}`, `Dr ${first} ${surname}`]) {
          expect(grade(answer), answer).toBe('right');
        }
        for (const answer of [
          `${other} ${surname}`,
          `${other![0]}. ${surname}`,
          `${first} ${surname} Jr`,
        ]) {
          expect(grade(answer), answer).not.toBe('right');
        }
      },
    ),
    RUNS,
  );
});

it('reads either kana', () => {
  fc.assert(
    fc.property(fc.array(int(0x3042, 0x3093), { minLength: 1, maxLength: 6 }), (codes) => {
      const reference = String.fromCharCode(...codes);
      const answer = String.fromCharCode(...codes.map((code) => code + 0x60));
      expect(outcomeOf({ reference, answer })).toBe('right');
      expect(outcomeOf({ reference, answer: `${answer}ン` })).toBe('likelyWrong');
    }),
    RUNS,
  );
});
