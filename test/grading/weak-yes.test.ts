import { expect, test } from 'vitest';
import { fakeScorer, grade, leaning } from './fake-scorer.js';

const saying = (chance: number) => fakeScorer(() => leaning('correct', chance));
const organ = { question: 'Which organ stores bile?', reference: 'gallbladder' };

test('a weak yes for a word that looks nothing like the term is a doubtful no', async () => {
  expect(await grade({ ...organ, answer: 'torvelin' }, saying(0.6))).toMatchObject({
    correct: false,
    score: 0,
    needsReview: true,
  });
});

test('a firm yes stands, and so does a weak one for a like word or a sentence', async () => {
  expect((await grade({ ...organ, answer: 'cholecyst' }, saying(0.8))).correct).toBe(true);
  expect((await grade({ ...organ, answer: 'gall sac' }, saying(0.6))).correct).toBe(true);
  const answer = 'the small green pouch that lies just under the right lobe';
  expect((await grade({ ...organ, answer }, saying(0.6))).correct).toBe(true);
});

test('a right answer among wrong ones is refused, and goes to a person', async () => {
  const scorer = fakeScorer(({ answer }) =>
    leaning(answer.includes('gallbladder') ? 'correct' : 'contradictory'),
  );
  expect(await grade({ ...organ, answer: 'gallbladder, spleen, heart' }, scorer)).toMatchObject({
    correct: false,
    needsReview: true,
    reasons: ['several-guesses'],
  });
});

test("the key's words in a jumble are not passed, and its clauses in another order are", async () => {
  const reference = 'Warm air rises and cools so that its vapour condenses into drops';
  const verdict = (answer: string) => grade({ reference, answer }, saying(0.9));
  expect(await verdict('drops rises condenses warm')).toMatchObject({
    correct: false,
    needsReview: true,
    reasons: ['scrambled'],
  });
  const turned = 'its vapour condenses into drops as warm air rises and cools';
  expect((await verdict(turned)).correct).toBe(true);
});

test.each(['when', 'once', 'because'])(
  'steps told last first with "%s" are left open',
  async (link) => {
    const reference = 'The wax melts, rises, and then burns';
    const answer = `it burns ${link} the wax melts and rises`;
    expect((await grade({ reference, answer }, saying(0.9))).correct).toBe(true);
  },
);

test("a formula made of the key's words is no jumble", async () => {
  const reference = 'Divide the mass of the object by its volume to get the density';
  const answer = 'density = mass / volume';
  expect((await grade({ reference, answer }, saying(0.9))).correct).toBe(true);
});
