import fc from 'fast-check';
import { expect, it } from 'vitest';

import { byHash, fakeScorer, grade } from './fake-scorer.js';

/** Any change in what it reads changes its verdict, but for case, which the packs fold. */
const fickle = () =>
  fakeScorer((pair) => byHash({ ...pair, answer: pair.answer.toLowerCase() }), {
    languages: ['en', 'de'],
  });

const CASES: [reference: string, answer: string][] = [
  ['Paris', 'Paris'],
  ['Paris', 'Lyon'],
  ['mitochondria', 'the mitocondria'],
  ['mitosis', 'meiosis'],
  ['40 cm', '0.4 m'],
  ['1945', '1944'],
  ['red, green and blue', 'blue, red, green'],
  ['iron', 'iron or copper'],
  ['It floats', "it doesn't float"],
  ['Ice is less dense than water', "water is heavier, so it's on top; the ice stays up"],
  ['The poet compares love to a rose', 'he calls it "a red rose" (a simile), which is a picture'],
  ['The moon pulls on the oceans as the planet turns', 'oceans turns moon planet pulls'],
  ['The moon pulls on the oceans', 'The moon pulls on the oceans. It gets heavier'],
];

const inner = fc.subarray<(text: string) => string>([
  (text) => text.toUpperCase(),
  (text) => text.replaceAll(' ', '  '),
  (text) => text.replace(/[,;)]|\.(?= )/g, ' $&'),
  (text) => text.replace(/(?<=[a-z]{2}), +(?=[a-z]{2})/gi, ','),
  (text) => text.replace(/"(.*)"/, "'$1'"),
  (text) => text.replace(/"(.*)"/, '“$1”').replaceAll("'", '’'),
]);
const before = fc.constantFrom(
  '',
  ' ',
  'I think ',
  'i think that ',
  'Well, I’d say ',
  'The answer is: ',
  'Ich glaube, ',
);
const after = fc.constantFrom(
  '',
  '.',
  ' .',
  '...',
  '\n',
  ', I think',
  ' i guess.',
  ', but I’m not sure',
);

it.each(CASES)('a harmless change keeps the grade of %j answered %j', async (reference, answer) => {
  const outcome = async (text: string) => {
    const { label, score, confidence, needsReview } = await grade(
      { reference, answer: text, language: 'en' },
      fickle(),
    );
    return { label, score, confidence, needsReview };
  };
  const plain = await outcome(answer);
  await fc.assert(
    fc.asyncProperty(inner, before, after, async (changes, opening, closing) => {
      const changed = changes.reduce((text, change) => change(text), answer);
      expect(await outcome(opening + changed + closing)).toEqual(plain);
    }),
    { seed: 1, numRuns: 40 },
  );
});

it.each([
  ['I think, therefore I am', 'I think so I exist', 'I think so I exist'],
  ['I believe in you', 'I believe in them', 'I believe in them'],
  ['Yes', 'I think not', 'I think not'],
  ['Yes', 'Maybe.', 'Maybe'],
  ['The capital', 'Washington, D.C.', 'Washington, D.C.'],
  ['A diary shows feelings', 'it shows what I think', 'it shows what I think'],
  ['Ice floats', '"I think it stays up."', 'it stays up'],
])('for %j, the model reads %j as %j', async (reference, answer, read) => {
  const scorer = fickle();
  await grade({ reference, answer }, scorer);
  expect(scorer.calls[0]![0]!.answer).toBe(read);
});
