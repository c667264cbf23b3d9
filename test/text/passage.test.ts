import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

import { bracketForms, slashForms } from '../../src/grading/read/key-forms.js';
import { ENGLISH } from '../../src/languages/en/index.js';
import { NEUTRAL } from '../../src/languages/neutral.js';
import { cleanText, sourceRange } from '../../src/text/clean-text.js';
import { readPassage } from '../../src/text/passage.js';

const english = { language: ENGLISH, decimalComma: false, literal: false };

describe('cleanText', () => {
  it.each([
    ['  “Ohm’s”\u00a0\u200b law ', '"Ohm\'s" law'],
    ['<p>caf&eacute; &amp; <b>tea</b></p>', 'café & tea'],
    ['H<sub>2</sub>O, 10<sup>3</sup>, 10², 3½', 'H2O, 10^3, 10^2, 3 1/2'],
    ['**nucleus**', 'nucleus'],
    ['use the <strong> tag', 'use the <strong> tag'],
    ['a<b and c>d, 2**3**4', 'a<b and c>d, 2**3**4'],
    ['&constructor; &#9999999;', '&constructor; &#9999999;'],
  ])('reads %j as %j', (source, text) => {
    expect(cleanText(source).text).toBe(text);
  });

  it.each(['\u0301\u0316', '\u0301\u200b', '\uff9e\u0301'])(
    'keeps a few marks of a run of %j',
    (marks) => {
      expect(cleanText(`a${marks.repeat(25_000)} b`).text).toMatch(/^.{1,9} b$/u);
    },
  );

  it('maps each word back to its place, whatever surrounds it', () => {
    const word = fc.constantFrom('ice', 'café', 'cafe\u0301', 'caf&eacute;', '𝐀𝐁', '水', 'ﬁsh');
    const wrap = fc.constantFrom(
      ['', ''],
      ['<b>', '</b>'],
      ['👩‍🔬 ', ''],
      ['\u200b', '\u00a0'],
      ['“', '”'],
    );
    fc.assert(
      fc.property(fc.array(fc.tuple(word, wrap)), (items) => {
        const source = items.map(([text, [open, close]]) => open + text + close).join(' ');
        const passage = readPassage(source, english);
        const words = passage.terms
          .filter((term) => term.kind === 'word')
          .map((term) => sourceRange(passage, term));
        expect(words.map(({ start, end }) => source.slice(start, end))).toEqual(
          items.map(([text]) => text),
        );
      }),
      { seed: 1 },
    );
  });
});

describe('numbers', () => {
  it.each([
    ['1,234.5', 1234.5],
    ['2 500', 2500],
    ['.5', 0.5],
    ['−3', -3],
    ['minus forty', -40],
    ['3 1/2', 3.5],
    ['3e8', 3e8],
    ['6.02 × 10²³', 6.02e23],
    ['2.5 million', 2.5e6],
    ['two hundred and six', 206],
    ['twenty-four', 24],
    ['three quarters', 0.75],
    ['one and a half', 1.5],
    ['nine point eight', 9.8],
    ['nineteen forty-five', 1945],
    ['a dozen', 12],
    ['21st', 21],
    ['one hundred thousand', 1e5],
  ])('reads %s', (text, value) => {
    const { terms } = readPassage(text, english);
    expect(terms).toHaveLength(1);
    expect(terms[0]!.quantity!.value / value).toBeCloseTo(1, 12);
  });

  it('follows the decimal mark of the language', () => {
    const german = { ...english, language: NEUTRAL, decimalComma: true };
    expect(readPassage('1.234,5', german).terms[0]!.quantity!.value).toBe(1234.5);
  });

  it('takes the hyphen of a range for no sign', () => {
    const values = readPassage('1939-1945', english).terms.flatMap(
      (term) => term.quantity?.value ?? [],
    );
    expect(values).toEqual([1939, 1945]);
  });
});

describe('key shorthand', () => {
  const forms = (key: string) => slashForms(key).flatMap(bracketForms);

  it.each([
    ['melting/fusion (of ice)', ['melting', 'melting of ice', 'fusion', 'fusion of ice']],
    ['cell wall/membrane', ['cell wall', 'cell membrane']],
    ['carbon dioxide/CO2', ['carbon dioxide', 'CO2']],
    ['table salt / sodium chloride', ['table salt', 'sodium chloride']],
    ['(Isaac) Newton', ['Newton', 'Isaac Newton']],
    ['enzyme(s)', ['enzyme', 'enzymes']],
  ])('expands %s', (key, expected) => {
    expect(forms(key)).toEqual(expected);
  });

  it.each([
    'km/h',
    '30 m/s',
    'TCP/IP',
    '3/4',
    '3 / 4',
    'and/or',
    'mass/volume',
    'metres/second',
    'f(x)',
    'Ca(OH)2',
    'iron (III) oxide',
    '(3, 4)',
    '/usr/bin',
    'v = d/t',
  ])('leaves %s whole', (key) => {
    expect(forms(key)).toEqual([key]);
  });
});
