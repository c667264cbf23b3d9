import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

import { GERMAN } from '../../src/languages/de/index.js';
import { readPassage } from '../../src/text/passage.js';
import { fakeScorer, grade, leaning } from './fake-scorer.js';
import { asked, caseChecker } from './rule-cases.js';

const check = caseChecker({ language: 'de' });
const STYLE = { language: GERMAN, decimalComma: true, literal: false };
const numbersIn = (text: string) =>
  readPassage(text, STYLE).terms.flatMap((term) => term.quantity?.value ?? []);

describe('number words', () => {
  it.each([
    ['null', 0],
    ['eins', 1],
    ['Zwölf', 12],
    ['sechzehn', 16],
    ['einundzwanzig', 21],
    ['ein und zwanzig', 21],
    ['siebenunddreißig', 37],
    ['fuenfundfuenfzig', 55],
    ['hundertundeins', 101],
    ['dreihundertvier', 304],
    ['neunzehnhundertfünfundvierzig', 1945],
    ['zweihunderttausenddreihundert', 200_300],
    ['eine Million', 1e6],
    ['drei Millionen fünfhunderttausend', 3.5e6],
    ['eine halbe Milliarde', 5e8],
    ['eine Billion', 1e12],
    ['2,5 Mio', 2.5e6],
    ['zwei Dutzend', 24],
    ['ein Drittel', 1 / 3],
    ['dreiviertel', 0.75],
    ['sieben Hundertstel', 0.07],
    ['anderthalb', 1.5],
    ['zweieinhalb', 2.5],
    ['drei Komma fünf', 3.5],
    ['null komma null fünf', 0.05],
    ['minus vier', -4],
    ['dritte', 3],
    ['einundzwanzigsten', 21],
  ])('reads %j', (text, value) => expect(numbersIn(text)).toEqual([value]));

  it.each([
    'ein Tier',
    'ein N',
    'Jahrhundert',
    'Hunderte',
    'Millionen',
    'einte',
    'einzig',
    'Dreieck',
  ])('finds none in %j', (text) => expect(numbersIn(text)).toEqual([]));

  it('never throws, or finds a number that is none', () => {
    const parts = 'ein und hundert tausend komma halb tel te zig zehn drei ß'.split(' ');
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...parts, ' '), { maxLength: 40 }), (all) =>
        numbersIn(all.join('')).every(Number.isFinite),
      ),
    );
  });
});

describe('numbers and units', () =>
  check([
    ['1.234,5', '1 234,50', '+same-number'],
    ['1000', '1.000', '+same-number'],
    ['1', '1.000', '-wrong-number'],
    ['3,5', '3.5', '+same-number', { language: 'de-AT' }],
    ['9,806', '9.806', 'model'],
    ['1234.5', "1'234.5", '+same-number', { language: 'de-CH' }],
    ['1.25', '1,250', '+same-number', { language: 'de-CH' }],
    ['1250', '1.250', '-wrong-number', { language: 'de-CH' }],
    ['21', 'Es sind einundzwanzig.', '+same-number'],
    ['21', 'zwölf', '-wrong-number'],
    ['Ludwig XIV.', 'Ludwig der Vierzehnte', '+same-number'],
    ['3', 'dritte', 'model'],
    ['90 min', 'anderthalb Stunden', '+same-number'],
    ['90 min', '1 Stunde und 30 Minuten', '+same-number'],
    ['1 m', 'hundert Zentimeter', '+same-number'],
    ['1000 g', 'ein Kilogramm', '+same-number'],
    ['100 °C', 'hundert Grad Celsius', '+same-number'],
    ['5 m²', '5 Quadratmeter', '+same-number'],
    ['36 km/h', '10 Meter pro Sekunde', '+same-number'],
    ['19 %', 'neunzehn Prozent', '+same-number'],
    ['vier Monate', 'vier Wochen', '-wrong-unit'],
    ['7 Tage', '7', '+same-number', asked('Wie viele Tage hat eine Woche?')],
    ['1/6', '1 von 6', 'model'],
    ['50 %', 'jeder zweite', 'model'],
    ['3', 'Wurzel aus 9', 'model'],
    ['19 %', 'ich glaub 21%', '-wrong-number'],
    ['0,75', '3/4', 'model', asked('Schreibe den Anteil als Dezimalzahl.')],
    ['6', '6 oder 8', '-several-guesses'],
    ['6', 'nicht 5', 'model'],
    ['Masse/Volumen', 'Masse', 'model'],
  ]));

describe('umlauts', () =>
  check([
    ['Größe', 'groesse', '+accents'],
    ['Oesterreich', 'Österreich', '+accents'],
    ['Straße', 'STRASSE', '+accents'],
    ['schön', 'schon', 'model'],
    ['drucken', 'drücken', 'model'],
    ['Größe', 'Groesse', '-misspelled', { strict: true }],
    ['schön', 'schon', '-misspelled', { strict: true }],
    ['Der Bär schläft', 'im Winter ruht der Bar', '-misspelled', { strict: true }],
    ['Häuser', 'Hauser', '-misspelled', asked('Wie lautet der Plural von Haus?')],
  ]));

describe('articles, frames and endings', () =>
  check([
    ['Mitochondrien', 'die Mitochondrien', '+same-words'],
    ['die Zugspitze', 'Ich glaube, das ist die Zugspitze', '+same-words'],
    ['Chloroplasten', 'in den Chloroplasten', '+same-words'],
    ['der See', 'die See', 'model'],
    ['Der Hund beißt den Mann', 'Den Hund beißt der Mann', 'model'],
    ['das Mädchen', 'Mädchen', 'model', asked('Übersetze "girl", mit Artikel.')],
    ['ein Elektron', 'Elektronen', 'model', asked('Wie viele Elektronen gibt Natrium ab?')],
    ['Zelle', 'Zellen', '+inflection'],
    ['Mitochondrium', 'die Mitochondrien', '+inflection'],
    ['rote Blutkörperchen', 'rotes Blutkörperchen', '+inflection'],
    ['Eis', 'Eisen', 'model'],
    ['Physik', 'Physiker', 'model'],
    ['klein', 'kleiner', 'model'],
    ['Romantik', 'Romanik', 'model'],
    ['Protonen und Neutronen', 'Neutronen, Protonen', '+reordered-list'],
    ['Rot, Grün und Blau', 'rot und blau', '-incomplete-list', asked('Nenne die drei Farben.')],
    ['sowohl Eis als auch Dampf', 'sowohl Dampf als auch Eis', 'model'],
  ]));

describe('negation', () =>
  check([
    ['Sauerstoff', 'kein Sauerstoff', '-negated'],
    ['Sauerstoff', 'ohne Sauerstoff', '-negated'],
    ['Die Lampe leuchtet', 'Die Lampe leuchtet nie', '-negated'],
    ['Die Lampe leuchtet nicht', 'die Lampe leuchtet', '-negated'],
    ['Es ist löslich', 'unlöslich', '-different-term'],
    ['unlöslich', 'nicht löslich', 'model'],
    ['löslich', 'nicht unlöslich', 'model'],
    ['Kosten', 'Unkosten', 'model'],
    ['Sauerstoff', 'nicht nur Sauerstoff', 'model'],
    ['Sauerstoff', 'Sauerstoff, nicht?', 'model'],
    ['Eis schwimmt', 'Nein Eis schwimmt', 'model'],
    ['Eisen', 'Eisen, nein', 'model', asked('Was ist es, ja oder nein?')],
    ['Fleisch', 'kein Fleisch', 'model', asked('Was frisst eine Kuh nicht?')],
    ['Eisen', 'Eisen ist nicht magnetisch', 'model', asked('Was ist nicht magnetisch?')],
  ]));

describe('no attempt', () =>
  check([
    ['Berlin', 'Keine Ahnung!', '-no-attempt'],
    ['Berlin', 'das weiss ich leider nicht', '-no-attempt'],
    ['Berlin', 'weiß nicht', '-no-attempt', { language: undefined }],
    ['Berlin', 'hab ich vergessen', '-no-attempt'],
    ['verlernen', 'vergessen', 'model'],
    ['Ich weiß es nicht', 'keine Ahnung', 'model'],
    ['Berlin', 'weiß nicht, vielleicht Berlin', 'model'],
  ]));

describe('with no language given', () => {
  const unset = { language: undefined, question: 'Wie heißt das, und wie viel ist es?' };
  check([
    ['Romantik', 'Romanik', 'model', unset],
    ['schön', 'schon', 'model', unset],
    ['1000', '1.000', '+same-number', unset],
    ['6', 'es sind nicht 5, sondern sechs', 'model', { language: undefined }],
    [
      'artery',
      'arteries',
      '+inflection',
      { language: undefined, question: 'Why did von Braun die?' },
    ],
  ]);
});

describe('with the model', () => {
  const scorer = (judge = () => leaning('correct')) => fakeScorer(judge, { languages: ['de'] });
  const holds = async (keyword: string, answer: string) => {
    const keywords = { required: [keyword] };
    const input = { reference: 'Die Pflanze wächst', answer, keywords, language: 'de' };
    return !(await grade(input, scorer())).reasons.includes('missing-keyword');
  };

  it.each([
    ['Licht', 'wegen des Lichts', true],
    ['Kraft', 'zwei Kräfte wirken', true],
    ['Verdunstung', 'das Wasser verdunstet', true],
    ['Wärme', 'durch Waerme', true],
    ['schön', 'das ist schon so', false],
    ['Licht', 'sie braucht kein Licht', false],
    ['Licht', 'sie wächst ohne Licht', false],
    ['Licht', 'Licht wird nicht gebraucht', false],
    ['Licht', 'Licht spielt keine Rolle', false],
    ['Licht', 'Wasser statt Licht', false],
    ['löslich', 'es bleibt unlöslich', false],
    ['Licht', 'ohne Licht wächst sie nicht', true],
    ['Licht', 'nicht nur Licht', true],
    ['Licht', 'nicht Wasser sondern Licht', true],
  ])('finds the key word %j in %j: %s', async (keyword, answer, found) =>
    expect(await holds(keyword, answer)).toBe(found),
  );

  it.each([
    'Eisen oder Kupfer',
    'entweder Kupfer oder das Eisen',
    'Es ist wohl Eisen, oder vielleicht Kupfer',
  ])('reads each guess in %j', async (answer) => {
    const german = fakeScorer(undefined, { languages: ['de'] });
    const result = await grade({ reference: 'Eisen', answer, language: 'de' }, german);
    expect(result).toMatchObject({ correct: false, reasons: ['several-guesses'] });
  });

  it('takes a case with its condition for no guess', async () => {
    const input = { reference: 'Eis', answer: 'Eis, oder Wasser falls es taut', language: 'de' };
    expect((await grade(input, fakeScorer(undefined, { languages: ['de'] }))).reasons).toEqual([]);
  });

  it('leaves German to a model that knows it', async () => {
    const input = { reference: 'Das Eis ist leichter', answer: 'weil es nicht so dicht ist' };
    expect((await grade(input)).reasons).toEqual(['unsupported-language']);
  });
});
