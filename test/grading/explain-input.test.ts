import { expect, it } from 'vitest';

import { explainInput } from '../../src/grading/grade.js';
import type { GradeInput, Span } from '../../src/grading/types.js';
import { byOverlap, fakeScorer, grade, leaning } from './fake-scorer.js';

const explain = (input: GradeInput, scorer = fakeScorer(), attention = false) =>
  explainInput(input, () => Promise.resolve(scorer), { attention });
const cut = (text: string, { start, end }: Span) => text.slice(start, end);

it('pairs words by spelling and by meaning, and shows what is missing', async () => {
  const reference = '<p>The <b>lamp</b> glows, using electrical energy</p>';
  const answer = '💡 a bulb glowed';
  const result = await explain(
    { reference, answer },
    fakeScorer(byOverlap, { synonyms: [['lamp', 'bulb']] }),
  );
  expect(
    result.pairs.map((pair) => [cut(reference, pair.reference), cut(answer, pair.answer)]),
  ).toEqual([
    ['lamp', 'bulb'],
    ['glows', 'glowed'],
  ]);
  expect(result.missing.map((span) => cut(reference, span))).toEqual(['using electrical energy']);
});

it('weighs the words that the grade rests on, within eight passes for thirty words', async () => {
  const answer =
    'Yesterday our class watched several toy cars roll down long wooden ramps and we noticed how friction between wheels and carpet always slows every single car until each one stops';
  const input = { reference: 'friction slows', answer };
  const scorer = fakeScorer();
  const result = await explain(input, scorer);
  const top = [...result.weights].sort((a, b) => b.weight - a.weight).slice(0, 2);
  expect(result.weights).toHaveLength(30);
  expect(top.map((span) => cut(answer, span)).sort()).toEqual(['friction', 'slows']);
  expect(scorer.calls.flat().length).toBeLessThanOrEqual(8);
  expect(result.grade).toEqual(await grade(input));
});

it('weighs a denial against the answer', async () => {
  const answer = 'here friction never slows';
  const { weights } = await explain({ reference: 'friction slows', answer });
  expect(
    cut(
      answer,
      weights.reduce((a, b) => (b.weight < a.weight ? b : a)),
    ),
  ).toBe('never');
});

it('needs the model for a settled answer only to show attention', async () => {
  const input = { reference: 'Henry VIII', answer: 'henry 8' };
  const scorer = fakeScorer();
  const plain = await explain(input, scorer);
  expect(plain.pairs).toHaveLength(2);
  expect(plain).not.toHaveProperty('attention');
  expect(scorer.calls).toEqual([]);
  expect((await explain(input, scorer, true)).attention?.tokens).toEqual(['<s>']);
});

it.each([
  [
    'There is much empty space between the particles.',
    'the particles are tiny',
    'much empty space',
  ],
  [
    'A lot of empty space lies around each one.',
    'gases weigh little',
    'lot of empty space lies around each one',
  ],
  ['The lid sits on its rim, which traps warm steam.', 'the lid sits there', 'traps warm steam'],
  ['It needs heat, fuel and air.', 'it needs fuel and heat, obviously', 'air'],
])(
  'shows phrases of %j as missing from %j, and no stray words',
  async (reference, answer, phrase) => {
    const scorer = fakeScorer(() => leaning('partial'));
    const { missing } = await explain(
      { question: 'Why is there space?', reference, answer },
      scorer,
    );
    expect(missing.map((span) => cut(reference, span))).toEqual([phrase]);
  },
);

it('shows the whole reference as missing from a blank answer', async () => {
  expect((await explain({ reference: 'kinetic energy', answer: null })).missing).toEqual([
    { start: 0, end: 14 },
  ]);
});

it('explains the telling window of a long answer', async () => {
  const answer = `${'We did a lot in the lab on that day. '.repeat(100)}Then friction slows it.`;
  const { weights } = await explain({ reference: 'friction slows', answer });
  expect(
    cut(
      answer,
      weights.reduce((a, b) => (b.weight > a.weight ? b : a)),
    ),
  ).toMatch(/friction|slows/);
});
