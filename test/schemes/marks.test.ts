import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

import { checkAnswer } from '../../src/grading/check-answer.js';
import { explainInput } from '../../src/grading/grade.js';
import { gradeOnPage } from '../../src/grading/read/blank-or-huge.js';
import type { Grade } from '../../src/grading/types.js';
import { byHash, fakeScorer, grade, leaning } from '../grading/fake-scorer.js';
import { allCases } from './cases.js';

const statuses = (result?: Grade) => result?.criteria?.map(({ status }) => status);
const doubting = fakeScorer(() => leaning('irrelevant', 0.99));
const credulous = fakeScorer(() => leaning('correct', 0.99));
const MENU = 'Any two from: wind, solar / sunlight, tides';

describe('by rule', () => {
  it.each([
    ['Metaphor. Accept imagery. Do not accept simile.', 'metaphor', 1],
    ['Metaphor. Accept imagery. Do not accept simile.', 'It is imagery', 1],
    ['Metaphor. Accept imagery. Do not accept simile.', 'simile', 0],
    ['Metaphor. Accept imagery. Do not accept simile.', 'metaphor or simile', 0],
    ['Metaphor. Accept imagery. Do not accept simile.', 'metaphor, not simile', 1],
    ['air resistance (ignore friction)', 'friction and air resistance', 1],
    ['fleas (1) reject lice\nplague (1) reject typhus', 'fleas, lice, plague', 1],
    ['plague (1) reject pneumonic plague', 'pneumonic plague', 0],
    ['artery (not vein) (1) vein (not artery) (1)', 'artery, vein', 2],
    [MENU, 'tides, wind, solar', 2],
    [MENU, 'solar and sunlight', 1],
    [MENU, 'wind, not tides', 1],
    ['1 mark for any two from: wind, solar, tides', 'wind', 0],
    ['12 (2 marks). Allow 1 mark for 6.', '6', 1],
    ['x = 3 (1) y = 3 (1)', '3', 1],
    ['x = 3 (1) y = 5 (1)', 'y = 3, x = 5', 0],
    ['1 (1) 2 (1)', '1. 7 2. 9', 0],
    ['3000 (1) N / newtons (1)', '3000 J', 1],
    ['3000 (1) N / newtons (1)', '300 N', 1],
    ['A: nucleus (1) B: vacuole (1)', 'B vacuole A nucleus', 2],
    ['A: nucleus (1) B: vacuole (1)', 'A vacuole, B nucleus', 0],
    ['egg (1) larva (1) pupa (1). In this order.', 'egg, pupa, larva', 1],
    ['14:35 (1) 1 hour 20 minutes (1)', '2:35pm, 80 minutes', 2],
    ['8 May 1945 (1) Berlin (1)', 'Berlin, May 8, 1945', 2],
    ['8 May 1945 (1) Berlin (1)', 'Berlin, 9 May 1945', 1],
    ['3x + 6 (1) x - 1 (1)', '6 + 3x and x + 1', 1],
    ['H2SO4 (1) CH4 (1) NH3 (1)', 'H₂SO₄, CH4, NH4', 2],
    ['No (1) mammal (1)', 'nope, a mammal', 2],
    ['Any two of A, D, E and K', 'A and D', 2],
    ['No (1) mammal (1)', 'yes, a mammal', 1],
    ['Wien (0,5 P) Donau (0,5 P)', 'Donau', 0.5],
  ])('%j gives %j %d', (reference, answer, awarded) => {
    expect(checkAnswer({ reference, answer })).toMatchObject({
      marks: { awarded },
      needsReview: false,
    });
  });

  it.each([
    ['Name two sources.', 'wind, solar, tides and coal give no power'],
    ['What does a desert town not have?', 'no wind and no tides'],
  ])('is not sure of a term near a denial: %j, %j', async (question, answer) => {
    expect(await grade({ question, reference: MENU, answer }, doubting)).toMatchObject({
      marks: { awarded: 2 },
      needsReview: true,
    });
  });

  it('takes an "or" for no hedge where two things are asked for', async () => {
    const result = await grade({ reference: MENU, answer: 'wind or waves' }, doubting);
    expect(result.marks?.awarded).toBe(1);
  });

  it('shows each point, and where it is made', () => {
    expect(
      checkAnswer({ reference: 'Lima (1) (the) Andes (2)', answer: '<b>Andes</b>' }),
    ).toMatchObject({
      label: 'partial',
      score: 2 / 3,
      marks: { awarded: 2, of: 3 },
      reference: { index: 0 },
      criteria: [
        { text: 'Lima', status: 'missing', points: 0 },
        { text: '(the) Andes', status: 'met', points: 2, span: { start: 3, end: 8 } },
      ],
    });
  });

  it('leaves a scheme unread with `literal`', () => {
    const result = checkAnswer({
      reference: 'Lima (1) Andes (1)',
      answer: 'Lima (1) Andes (1)',
      literal: true,
    });
    expect(result?.correct).toBe(true);
    expect(result).not.toHaveProperty('marks');
  });

  it('counts the marks of a blank answer, which the page leaves to the worker', () => {
    expect(gradeOnPage({ reference: MENU, answer: '' })).toBeUndefined();
    expect(gradeOnPage({ reference: 'It is less dense.', answer: '' })?.reasons).toEqual(['blank']);
    const result = checkAnswer({ reference: MENU, answer: '' });
    expect(result).toMatchObject({ reasons: ['blank'], marks: { awarded: 0, of: 2 } });
    expect(result?.criteria).toHaveLength(3);
  });

  it('takes the best of several references', async () => {
    const reference = ['Lima (1) Andes (1)', 'Quito (1) Andes (1)', { text: 'Peru', credit: 0 }];
    expect(checkAnswer({ reference, answer: 'Peru' })?.reasons).toContain('known-wrong-answer');
    expect(await grade({ reference, answer: 'Quito, Andes' }, doubting)).toMatchObject({
      marks: { awarded: 2 },
      reference: { index: 1 },
    });
    expect(checkAnswer({ reference: [MENU, 'renewables'], answer: 'renewables' })?.marks).toEqual({
      awarded: 2,
      of: 2,
    });
  });

  it('keeps marks whole under key words', () => {
    const keywords = { required: ['turbine'] };
    expect(checkAnswer({ reference: MENU, answer: 'wind, tides', keywords })?.marks?.awarded).toBe(
      1,
    );
    expect(checkAnswer({ reference: 'wind (1)', answer: 'wind', keywords })).toMatchObject({
      score: 0,
      label: 'irrelevant',
    });
  });

  it('reads the riders of a criterion', () => {
    const rubric = { criteria: ['fleas (accept lice)', 'plague (reject typhus)'] };
    expect(statuses(checkAnswer({ rubric, answer: 'lice, typhus' }))).toEqual([
      'met',
      'contradicted',
    ]);
  });
});

describe('with the model', () => {
  it('gives one phrase one point of a menu, in a rubric too', async () => {
    const criteria = ['the pulse rises', 'more blood is pumped', 'the skin reddens'];
    for (const key of [
      { reference: `Any two from: ${criteria.join('; ')}` },
      { rubric: { criteria, needed: 2 } },
    ]) {
      const marksFor = async (answer: string) => (await grade({ ...key, answer }, credulous)).marks;
      expect(await marksFor('your heart works harder')).toEqual({ awarded: 1, of: 2 });
      expect(await marksFor('your heart works harder and you go pink')).toEqual({
        awarded: 2,
        of: 2,
      });
    }
  });

  it('never lets it settle a term or a number that the rules have', async () => {
    const reference = 'Lima (1) 1535 (1)';
    expect(statuses(await grade({ reference, answer: 'Lima, in 1536' }, credulous))).toEqual([
      'met',
      'missing',
    ]);
    expect(
      statuses(await grade({ reference, answer: 'People settled in Lima around 1535' }, doubting)),
    ).toEqual(['met', 'met']);
  });

  it('withholds a point for a refused idea in other words', async () => {
    const scorer = fakeScorer(({ reference }) =>
      leaning('correct', reference.includes('killed') ? 0.95 : 0.7),
    );
    const result = await grade(
      { reference: 'it is denatured. Do not accept "it is killed"', answer: 'it dies' },
      scorer,
    );
    expect(result).toMatchObject({ score: 0, label: 'contradictory' });
    expect(result.reasons).toContain('refused-term');
  });

  it('asks for a person where a point is doubtful, though the answer is surely not complete', async () => {
    const rubric = { criteria: ['Tarmac and concrete are impermeable', 'Drains carry water away'] };
    const scorer = fakeScorer(({ reference }) =>
      leaning(reference.includes('Tarmac') ? 'partial' : 'irrelevant', 0.99),
    );
    const result = await grade({ rubric, answer: 'concrete is impermeable' }, scorer);
    expect(result.confidence).toBeGreaterThan(0.95);
    expect(result.criteria!.map(({ confidence }) => confidence > 0.8)).toEqual([false, true]);
    expect(result.needsReview).toBe(true);
  });

  it('doubts a weak yes where another point explains the answer', async () => {
    const rubric = { criteria: ['an acid was added', 'a gas was given off'] };
    const met = async (rival: number) => {
      const scorer = fakeScorer(({ reference }) =>
        leaning('correct', reference.includes('gas') ? rival : 0.5),
      );
      return statuses(await grade({ rubric, answer: 'it fizzed' }, scorer))![0];
    };
    expect([await met(0.1), await met(0.99)]).toEqual(['met', 'missing']);
  });

  it('asks for none for a doubtful point that a full menu has no need of', async () => {
    const unsure = fakeScorer(() => leaning('correct', 0.4));
    expect(await grade({ reference: MENU, answer: 'wind, tides, daylight' }, unsure)).toMatchObject(
      { score: 1, needsReview: false },
    );
  });

  it.each([
    ['unread-scheme', { reference: '40 (1) 80 (1) allow ecf', answer: '40, 80' }],
    ['open-question', { reference: `${MENU}. AVP`, answer: 'wind and biogas' }],
    [
      'guessed-expectation',
      { question: 'Name two.', reference: '- wind\n- solar\n- tides', answer: 'wind, solar' },
    ],
    ['several-guesses', { reference: MENU, answer: 'coal, wind, oil, gas, tides' }],
    [
      'swapped',
      {
        question: 'Name the gas that leaves absorb and the gas that they release.',
        reference: 'carbon dioxide (1) oxygen (1)',
        answer: 'They absorb oxygen and release carbon dioxide',
      },
    ],
  ])('asks for a person: %s', async (reason, input) => {
    const result = await grade(input, doubting);
    expect(result.reasons).toContain(reason);
    expect(result.needsReview).toBe(true);
  });

  it('explains by the words of the points alone', async () => {
    const reference = 'Lima (1 mark) Andes (1 mark). Do not accept Rockies.';
    const { missing } = await explainInput({ reference, answer: 'Lima' }, async () => doubting);
    expect(missing.map(({ start, end }) => reference.slice(start, end))).toEqual(['Andes']);
  });

  it('gives a grade that agrees with itself, whatever the model says', async () => {
    const cases = allCases().filter(({ kind }) => kind !== 'decoy');
    const scorer = fakeScorer(byHash, { languages: ['en', 'de'] });
    const answers = cases.flatMap((each) => each.answers.map(({ text }) => text));
    const property = fc.asyncProperty(
      fc.constantFrom(...cases),
      fc.nat(),
      fc.constantFrom('', ...answers),
      async (given, at, more) => {
        const { question, scheme, language } = given;
        const answer = `${given.answers[at % given.answers.length]!.text} ${more}`;
        const result = await grade({ question, reference: scheme, language, answer }, scorer);
        const { awarded, of } = result.marks!;
        expect(of).toBe(given.marks);
        expect(awarded % (scheme.includes('0,5') ? 0.5 : 1)).toBe(0);
        expect(result.score).toBeCloseTo(awarded / of, 10);
        expect([result.correct, result.label === 'partial']).toEqual([
          awarded === of,
          awarded > 0 && awarded < of,
        ]);
        expect(Object.values(result.probabilities).reduce((a, b) => a + b)).toBeCloseTo(1, 10);
        expect(
          result.criteria!.reduce((sum, { points }) => sum + points, 0),
        ).toBeGreaterThanOrEqual(awarded);
        for (const { confidence, span } of result.criteria!) {
          expect(confidence).toBeGreaterThanOrEqual(0.5);
          expect(span?.end ?? 0).toBeLessThanOrEqual(answer.length);
        }
      },
    );
    await fc.assert(property, { seed: 18, numRuns: 200 });
  });
});
