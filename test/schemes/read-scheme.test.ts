import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

import { MAX_CHARACTERS, MAX_CRITERIA } from '../../src/grading/limits.js';
import { readScheme } from '../../src/grading/read/scheme/read-scheme.js';
import type { Scheme } from '../../src/grading/read/scheme/scheme.js';
import { mayBeScheme } from '../../src/languages/scheme-signs.js';
import { allCases } from './cases.js';

const SEED = { seed: 18, numRuns: 150 };
const pointsOf = (scheme: Scheme) => scheme.groups.flatMap((group) => group.points);

/** "2: 2 of [a|b +c ~d !e; f*2]": marks, a menu, wordings, accepted, ignored, refused, a worth. */
function outline(text: string, question?: string): string | undefined {
  const scheme = readScheme(text, question);
  if (!scheme) return undefined;
  expect(mayBeScheme(text), 'the page must send it to the worker').toBe(true);
  const riders = ({
    accepted,
    ignored,
    refused,
  }: Pick<Scheme, 'accepted' | 'ignored' | 'refused'>) =>
    [accepted, ignored, refused]
      .flatMap((terms, at) => terms.map((term) => ` ${'+~!'[at]}${term}`))
      .join('');
  const groups = scheme.groups.map(({ points, needed, open }) => {
    const all = points.map(
      (it) => it.wordings.join('|') + (it.marks === 1 ? '' : `*${it.marks}`) + riders(it),
    );
    const list = needed < points.length ? `${needed} of [${all.join('; ')}]` : all.join('; ');
    return open ? `${list} …` : list;
  });
  return `${scheme.marks}: ${groups.join('; ')}${riders(scheme) && ` /${riders(scheme)}`}`;
}

describe('notations', () => {
  it.each([
    ['3x = 6 (1) x = 2 (1)', '2: 3x = 6; x = 2'],
    ['2 marks: it melts; it expands', '2: it melts; it expands'],
    ['It melts and it expands (2)', '2: It melts; it expands'],
    ['melts (1 pt), expands (2 pts)', '3: melts; expands*2'],
    ['melts (½) expands (½)', '1: melts*0.5; expands*0.5'],
    ['[3 marks] melts (1) expands (2)', '3: melts; expands*2'],
    [
      'heat it (1) it melts (1) OR salt it (1) it thaws (1)',
      '2: heat it|salt it; it melts|it thaws',
    ],
    ['12 (2 marks). Allow 1 mark for 6.', '2: 1 of [12*2; 6]'],
    ['pulse gets faster/stronger (1)', '1: pulse gets faster|pulse gets stronger'],
    ['no tanks / aircraft (1)', '1: no tanks|no aircraft'],
    ['mass / volume (1) 5 m/s (1)', '2: mass / volume; 5 m/s'],
    ['It gets hotter AW', '1: It gets hotter'],
    [
      'Causes (max 1): greed; fear. Effects (max 1): debt; ruin',
      '2: 1 of [greed; fear]; 1 of [debt; ruin]',
    ],
    ['Answers will vary. Possible answers: bus, train', '1: 1 of [bus; train] …'],
    ['any metal, e.g. iron or tin [1]', '1: metal|iron|tin …'],
    [
      'Osmosis. Accept diffusion. Ignore flow. Reject pumping.',
      '1: Osmosis +diffusion ~flow !pumping',
    ],
    [
      'Osmosis\nAccept:\n- diffusion\n- seepage\nReject:\n- pumping',
      '1: Osmosis +diffusion +seepage !pumping',
    ],
    ['osmosis - accept diffusion but not pumping', '1: osmosis +diffusion !pumping'],
    ["Accept 'stomata' or 'pores'. Do not accept 'holes'.", '1: stomata|pores !holes'],
    ['fleas (1) do not accept rats alone', '1: fleas ~rats'],
    ['oxygen (1) water (1). Accept air for oxygen.', '2: oxygen +air; water'],
    ['oxygen (1) water (1). Accept air. Reject salt.', '2: oxygen; water / +air !salt'],
    ['heat the acid (1) stir (1). Allow warm for heat.', '2: heat the acid +warm the acid; stir'],
    ['lend money (1), accept deposits (1)', '2: lend money; accept deposits'],
    ['First mark for melts, second mark for expands', '2: melts; expands'],
    ['M1 melts\nM2 expands', '2: melts; expands'],
    ['Device (1): metaphor. Effect (1): fear', '2: metaphor; fear'],
    ['heat [1] light [1] sound [1] Max [2]', '2: 2 of [heat; light; sound]'],
    ['heat, light (1 point for each correct form)', '2: heat; light'],
    ['2 marks for heat and light; 1 mark for only one', '2: heat; light'],
    ['Any one from: a, b AND any one from: c, d', '2: 1 of [a; b]; 1 of [c; d]'],
    ['sweat(ing) (1) real // float (1)', '2: sweating|sweat; real|float'],
    ['5 cm (allow ±0.2)', '1: 5 cm +5 cm ±0.2'],
    ['Osmosis. Allow: diffusion. Not: pumping.', '1: Osmosis +diffusion !pumping'],
    ['sun; reject moon / stars', '1: sun !moon !stars'],
    ['Eis (½ P) Dampf (1½ P)', '2: Eis*0.5; Dampf*1.5'],
    ['Bild. Auch Symbol akzeptieren. Akzeptiere nicht Reim.', '1: Bild +Symbol !Reim'],
    ['Metapher; auch: Bild; nicht: Vergleich', '1: Metapher +Bild !Vergleich'],
    ['Hund, Katze, Maus (je 0,5 P, max. 1 P)', '1: 2 of [Hund*0.5; Katze*0.5; Maus*0.5]'],
    ['Es wird wärmer o. Ä.', '1: Es wird wärmer'],
  ])('%j', (text, expected) => expect(outline(text)).toBe(expected));

  const terms = fc.shuffledSubarray(
    ['wind', 'Lima', 'carbon dioxide', 'the ice melts', 'Zellwand', '1,400 kg', 'vitamin C'],
    { minLength: 3 },
  );

  it('reads points alike however they are marked', () => {
    const marked = fc.constantFrom(
      ...['# (1)', '# [1]', '# (1 mark)', '# - 1 mark', '# (1 P)', '# ✓', '# (1 BE)', '# = 1 pt'],
      ...['1 mark for #', '1 point: #', '[1] #', '1 Punkt für #'],
    );
    const property = fc.property(
      terms,
      marked,
      fc.constantFrom('\n', '; ', ', ', '\r\n• '),
      (all, form, gap) => {
        const text = all.map((term) => form.replace('#', term)).join(gap);
        expect(outline(text), text).toBe(`${all.length}: ${all.join('; ')}`);
      },
    );
    fc.assert(property, SEED);
  });

  it('reads a menu alike however it is announced and listed', () => {
    const frame = fc.constantFrom(
      ...['Any two from: #', 'any 2 of: #', 'Two of the following: #', '1 mark each, max 2: #'],
      ...[
        '# (any two)',
        '# [max 2]',
        'Zwei von: #',
        '# (je 1 P, max. 2 P)',
        'Any two from: # (2 marks)',
      ],
    );
    const list = fc.constantFrom<(all: string[]) => string>(
      ...[', ', '; ', ' / ', ' | ', ' OR '].map((gap) => (all: string[]) => all.join(gap)),
      (all) => all.map((term) => `\n- ${term}`).join(''),
      (all) => all.map((term, at) => `\n${at + 1}. ${term}`).join(''),
      (all) => `<ul>${all.map((term) => `<li>${term}</li>`).join('')}</ul>`,
    );
    const property = fc.property(terms, frame, list, (all, form, write) => {
      const text = form.replace('#', write(all));
      expect(outline(text), text).toBe(`2: 2 of [${all.join('; ')}]`);
    });
    fc.assert(property, SEED);
  });

  it('takes the count from the question only where the scheme has none', () => {
    const list = '• thirst\n• tiredness\n• blurred vision';
    expect(readScheme(list, 'Give two symptoms.')).toMatchObject({ marks: 2, guessed: true });
    expect(readScheme(`${list} [3]`, 'Give two symptoms.')).toMatchObject({
      marks: 3,
      guessed: false,
    });
  });

  it('parts points at semicolons where the question says how many count', () => {
    const list = 'thirst; tiredness; blurred vision';
    expect(outline(list, 'Give the symptoms. (3 marks)')).toBe(`3: ${list}`);
    expect(outline(list, 'Give two symptoms.')).toBe(`2: 2 of [${list}]`);
    expect(outline(list, 'Give the symptoms.')).toBeUndefined();
  });

  it.each([
    ['instruction', 'Answers will vary.', 1],
    ['levels', 'Level 2 (3-4 marks): a full account. Level 1 (1-2 marks): simple statements.', 4],
    ['levels', '2 points: names both. 1 point: names one. 0 points: names none.', 2],
    ['carried-error', '40 (1) 80 (1) allow ecf', 2],
    ['carried-error', '40 (1 P) 80 (1 P), Folgefehler beachten', 2],
    ['method-marks', 'M1 for 3x = 12, A1 for x = 4', 2],
    ['instruction', '40 cm (1) 80 cm (1). Max 1 if no units.', 2],
    ['marks', 'melts (1) expands (1). Total: 3 marks', 2],
    [
      'too-long',
      `Any two from: ${Array.from({ length: 40 }, (_, at) => `metal${at}`).join(', ')}`,
      2,
    ],
  ])('says that it cannot read %s', (code, text, marks) => {
    expect(readScheme(text)).toMatchObject({ marks, unread: [{ code }] });
  });

  it.each(allCases())('$id', ({ kind, scheme, question, marks }) => {
    expect(outline(scheme, question)?.split(':')[0]).toBe(
      kind === 'decoy' ? undefined : `${marks}`,
    );
  });
});

describe('plain text', () => {
  it.each([
    'Stay calm. Ignore the bully. Tell a teacher.',
    'Acids donate protons; bases accept protons',
    'They are stable. They do not accept electrons.',
    'Accept responsibility and apologise',
    'Stop. Allow pedestrians to cross.',
    'Debit cash. Credit sales.',
    '3 points for a win, 1 point for a draw',
    'x = a[1] + b[2]',
    'print(1)',
    'helium (2), carbon (6), oxygen (8)',
    'Close switch (1) and bulb (2) lights',
    'Vitamin B1 and vitamin B2',
    'Level 1 cache is faster than level 2 cache',
    'Any one of the members can veto',
    'one of a pair of bones, long and thin',
    'A maximum of 2 electrons, with opposite spins',
    'Father; Son; Holy Spirit',
    'A OR B; NOT C',
    'Die Gerade geht durch 2 Punkte',
    'Das ist nicht erlaubt',
  ])('%j stays plain', (text) => expect(readScheme(text)).toBeUndefined());

  it('leaves a numbered list whole where its order is asked for', () => {
    expect(readScheme('1. egg 2. larva 3. pupa', 'Put the stages in order.')).toBeUndefined();
  });
});

describe('any text', () => {
  // prettier-ignore
  const PIECES = [
    '(1)', '[2]', '1 mark', '0 marks', '(0,5 P)', 'M1', 'A1', '✓', 'any two from', 'max 2', 'max 0', 'je 1 Punkt',
    '1 mark each', 'total: 3 marks', 'Allow 1 mark for', 'accept', 'Do not accept', 'ignore', 'NOT', 'is fine',
    'for the second mark', 'for mark 9', 'owtte', 'AVP', 'ecf', 'e.g.', 'OR', 'or', 'and', '/', ';', ',', ':', '.', '\n',
    '\n- ', '•', '(', ')', '[', "'", '1.', '2.', '(a)', '(b)', 'wind', 'Solar power', 'rises', '3/4', '😀', '<li>',
  ];
  const soup = fc
    .array(fc.constantFrom(...PIECES), { maxLength: 24, size: 'max' })
    .map((all) => all.join(' '));

  it('is plain, or gives a scheme that holds together', () => {
    const property = fc.property(
      fc.oneof({ weight: 9, arbitrary: soup }, fc.string({ unit: 'binary' })),
      (text) => {
        const scheme = readScheme(text);
        if (!scheme) return;
        expect(JSON.parse(JSON.stringify(scheme))).toEqual(scheme);
        expect(scheme.marks).toBeGreaterThan(0);
        expect(scheme.marks).toBeLessThanOrEqual(
          scheme.groups.reduce((sum, it) => sum + it.marks, 0),
        );
        expect(pointsOf(scheme).length).toBeLessThanOrEqual(MAX_CRITERIA);
        for (const { points, needed } of scheme.groups) {
          expect(needed).toBeGreaterThan(0);
          expect(needed).toBeLessThanOrEqual(points.length);
        }
        for (const { marks, wordings, accepted, ignored, refused } of pointsOf(scheme)) {
          expect(marks).toBeGreaterThan(0);
          expect(wordings).not.toEqual([]);
          expect([...wordings, ...accepted, ...ignored, ...refused]).not.toContain('');
        }
      },
    );
    fc.assert(property, { ...SEED, numRuns: 2000 });
  });

  it('is read to the end at the greatest length', () => {
    for (const piece of PIECES) {
      const text = `wind (1) ${`${piece} x `.repeat(MAX_CHARACTERS)}`.slice(0, MAX_CHARACTERS);
      expect(() => readScheme(text), piece).not.toThrow();
    }
  });
});
