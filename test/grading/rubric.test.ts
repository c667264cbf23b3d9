import { describe, expect, it } from 'vitest';

import { checkAnswer } from '../../src/grading/check-answer.js';
import type { Keyword } from '../../src/grading/types.js';
import { fakeScorer, grade, leaning } from './fake-scorer.js';

describe('rubrics', () => {
  const criteria = [
    { text: 'water evaporates', points: 2, feedback: 'Where does the vapour come from?' },
    { text: 'vapour condenses', feedback: 'How do clouds form?' },
    { text: 'rain falls', feedback: 'How does it come back?' },
  ];

  it('judges each criterion, shows where, and follows the points', async () => {
    const answer = '😀 First <b>water evaporates</b>, but rain never falls.';
    const scorer = fakeScorer((pair) =>
      leaning(
        ({ w: 'correct', v: 'irrelevant', r: 'contradictory' } as const)[pair.reference[0] as 'w'],
      ),
    );
    const result = await grade({ rubric: { criteria }, answer }, scorer);
    expect(result).toMatchObject({
      label: 'partial',
      score: 0.5,
      feedback: [criteria[1]!.feedback, criteria[2]!.feedback],
    });
    const shown = result.criteria!.map(({ status, points, span }) => [
      status,
      points,
      span && answer.slice(span.start, span.end),
    ]);
    expect(shown).toEqual([
      ['met', 2, 'water evaporates'],
      ['missing', 0, undefined],
      ['contradicted', 0, 'rain never falls'],
    ]);
    expect(scorer.calls).toHaveLength(1);
  });

  it('asks the model where a paraphrase stands', async () => {
    const answer = 'The sun is hot, so the sea dries up. That is all.';
    const scorer = fakeScorer((pair) =>
      leaning(pair.answer.includes('dries') ? 'correct' : 'irrelevant'),
    );
    const { span } = (await grade({ rubric: { criteria: ['water evaporates'] }, answer }, scorer))
      .criteria![0]!;
    expect(answer.slice(span!.start, span!.end)).toBe('the sea dries up');
  });

  it('gives full marks for any `needed` of them', async () => {
    const rubric = { criteria, needed: 2 };
    expect(
      await grade({ rubric, answer: 'up there vapour condenses and so rain falls' }),
    ).toMatchObject({ score: 1, feedback: [] });
    expect((await grade({ rubric, answer: 'in the end rain falls down' })).score).toBeCloseTo(
      1 / 3,
    );
  });

  it('settles a plain list by rule', () => {
    const result = checkAnswer({
      rubric: { criteria: ['light', 'water', 'carbon dioxide'] },
      answer: 'carbon dioxid and light',
    });
    expect(result?.criteria?.map((each) => each.status)).toEqual(['met', 'missing', 'met']);
  });

  it('takes its model answer as meeting every criterion', () => {
    const result = checkAnswer({
      rubric: { criteria },
      reference: 'The water cycle',
      answer: 'the water cycle',
    });
    expect(result).toMatchObject({ score: 1, reference: { index: 0 } });
  });

  it('adds the feedback of a known wrong answer', async () => {
    const reference = { text: 'clouds leak', credit: 0, feedback: 'Clouds are no bags.' };
    const result = await grade({ rubric: { criteria }, reference, answer: 'big clouds just leak' });
    expect(result.feedback[0]).toBe('Clouds are no bags.');
  });

  it('lists every criterion for a blank answer', () => {
    expect(checkAnswer({ rubric: { criteria }, answer: null })?.criteria).toHaveLength(3);
  });
});

describe('key words', () => {
  const credulous = fakeScorer(() => leaning('correct'));
  const reference = 'The model answer';

  it.each<[Keyword, string, boolean]>([
    ['membrane', 'through the Membranes', true],
    ['membrane', 'through the membrain', true],
    ['evaporation', 'it evaporated', true],
    [['water', 'solvent'], 'the solvent moves', true],
    ['carbon dioxide', 'carbon-dioxide enters', true],
    ['six', 'it has 6', true],
    ['light', 'it cannot grow without light', true],
    ['light', 'not only light', true],
    ['light', 'not heat but light', true],
    ['ion', 'a reaction', false],
    ['plane', 'a plan', false],
    ['mitosis', 'by meiosis', false],
    ['light', 'it needs no light', false],
    ['light', "light isn't needed", false],
    ['light', 'heat instead of light', false],
  ])('%j in %j: %s', async (keyword, answer, present) => {
    const required = await grade(
      { reference, answer, keywords: { required: [keyword] } },
      credulous,
    );
    expect(required).toMatchObject(
      present ? { score: 1 } : { score: 0.5, reasons: ['missing-keyword'] },
    );
    const forbidden = await grade(
      { reference, answer, keywords: { forbidden: [keyword] } },
      credulous,
    );
    expect(forbidden).toMatchObject(present ? { score: 0, model: 'rules' } : { score: 1 });
  });

  it('lets the learner deny what the reference denies', async () => {
    const input = {
      reference: 'Fungi have no chlorophyll',
      answer: 'they live without chlorophyll',
    };
    expect(
      (await grade({ ...input, keywords: { required: ['chlorophyll'] } }, credulous)).correct,
    ).toBe(true);
  });

  it('gives nothing for key words alone', async () => {
    expect(
      (await grade({ reference, answer: 'light', keywords: { required: ['light'] } })).score,
    ).toBe(0);
  });
});
