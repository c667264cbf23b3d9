import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MAX_PAIRS } from '../../src/grading/ask/judge-by-model.js';
import { gradeInput } from '../../src/grading/grade.js';
import { readInput } from '../../src/grading/read/read-input.js';
import { byHash, fakeScorer, grade, leaning, type FakeScorer } from './fake-scorer.js';

const TEXTS = [
  'The roots take in water',
  'The leaves catch sunlight',
  'The stem carries sugar',
  'The flowers attract insects',
  'The seeds travel far',
];
const answer = 'so that insects come, which flowers attract by smell';
const read = ({ calls }: FakeScorer) => calls.flat().map(({ reference }) => reference);

it('reads the likeliest reference first, and stops when it is sure', async () => {
  const scorer = fakeScorer();
  const result = await grade({ reference: TEXTS, answer }, scorer);
  expect(result).toMatchObject({ correct: true, needsReview: false, reference: { index: 3 } });
  expect(read(scorer)).toEqual([TEXTS[3]]);
});

it.each([
  ['wrong', leaning('irrelevant'), undefined],
  ['right but unsure', leaning('correct', 0.7), undefined],
  ["short of the caller's threshold", leaning('correct', 0.9), 0.95],
])('reads them all for an answer that is %s', async (_, chances, reviewBelow) => {
  const scorer = fakeScorer(() => chances);
  await grade({ reference: TEXTS, answer }, scorer, reviewBelow);
  expect(read(scorer).sort()).toEqual(TEXTS.toSorted());
});

it('gives the verdict and feedback that reading them all gives', async () => {
  const key = fc.record({
    credit: fc.constantFrom(1, 1, 1, 0.5, 0),
    feedback: fc.constantFrom(undefined, undefined, 'Yes.', 'Good.'),
  });
  const keys = fc.array(key, { minLength: 4, maxLength: 4 });
  let saved = 0;
  const property = fc.asyncProperty(keys, fc.nat(), async (others, seed) => {
    const reference = TEXTS.map((text, at) => ({ text, ...others[at - 1] }));
    const judge = (pair: any) => byHash({ ...pair, seed });
    const [early, all] = [fakeScorer(judge), fakeScorer(judge)];
    const quick = await grade({ reference, answer }, early);
    const { label, score, feedback, confidence } = await grade({ reference, answer }, all, 1);
    const needsReview = confidence < all.reviewBelow;
    expect(quick).toMatchObject({ label, score, feedback, needsReview });
    saved += read(all).length - read(early).length;
  });
  await fc.assert(property, { numRuns: 200, seed: 1 });
  expect(saved).toBeGreaterThan(0);
});

it('reports the progress of a long grade, and of no short one', async () => {
  async function sharesOf(count: number) {
    const reference = Array.from({ length: count }, (_, at) => `The plant grows in place ${at}`);
    const shares: number[] = [];
    await gradeInput(readInput({ reference, answer }), async () => fakeScorer(), {
      onProgress: (share) => shares.push(share),
    });
    return shares;
  }
  expect(await sharesOf(5)).toEqual([]);
  const shares = await sharesOf(64);
  expect(shares).toEqual([...new Set(shares)].sort((a, b) => a - b));
  expect([shares.length, shares.at(-1)]).toEqual([64, expect.closeTo(64 / 65)]);
});

it("keeps to the limit on passes while it looks for a rubric's spans", async () => {
  const criteria = Array.from({ length: 32 }, (_, at) => `The plant grows in place ${at}`);
  const long = Array.from({ length: 150 }, (_, at) => `A bee came on day ${at} of the year.`);
  const scorer = fakeScorer(() => leaning('correct'));
  const { reasons } = await grade({ rubric: { criteria }, answer: long.join(' ') }, scorer);
  expect(reasons).not.toContain('too-long');
  expect(read(scorer).length).toBeGreaterThan(MAX_PAIRS - 16);
  expect(read(scorer).length).toBeLessThanOrEqual(MAX_PAIRS);
});
