import { expect, test } from 'vitest';
import { fitDomain } from '../../src/grading/domain/fit-domain.js';
import { fakeScorer, grade, leaning } from '../grading/fake-scorer.js';

const FIZZ = { question: 'Why did it fizz?', reference: 'An acid reacted with a carbonate.' };
const examples = Array.from({ length: 600 }, (_, at) => ({
  ...FIZZ,
  answer: `${at % 2 ? 'we used the purple jug' : 'somebody shook it'} on day ${at}`,
  label: at % 2 === 1,
}));
const doubted = await grade(
  { ...FIZZ, answer: 'it was boiling' },
  fakeScorer(() => leaning('irrelevant', 0.6)),
);
const grades = examples.map(() => doubted);

test('many examples are fitted in short steps, with progress', async () => {
  let pauses = 0;
  const shares: number[] = [];
  const { report } = await fitDomain(
    examples,
    grades,
    async () => pauses++,
    (done, total) => shares.push(done / total),
  );
  expect(report).toMatchObject({ helps: true, before: 0.5, after: 1 });
  expect(shares).toEqual([0, 0.2, 0.4, 0.6, 0.8, 1]);
  // The worker answers the page's pings only in these.
  expect(pauses).toBeGreaterThan(50);
});

test('a cancel ends the fit at its next pause', async () => {
  await expect(fitDomain(examples, grades, () => Promise.reject('stop'))).rejects.toBe('stop');
});
