import { expect, it } from 'vitest';

import { applyDomain } from '../../src/grading/domain/apply-domain.js';
import { fitDomain } from '../../src/grading/domain/fit-domain.js';
import { readExamples } from '../../src/grading/domain/read-examples.js';
import { fakeScorer, grade, leaning } from '../grading/fake-scorer.js';

const POINTS = ['an acid was added', 'a gas was given off'];
const KEYS = {
  'a mark scheme': { reference: POINTS.map((text) => `${text} (1)`).join(' ') },
  'a rubric': { rubric: { criteria: POINTS } },
};
// In this class the purple jug held the acid, which the model can't know.
const RIGHT = [
  'we added',
  'we poured in',
  'we tipped in',
  'they added',
  'you pour',
  'someone added',
].map((lead) => `${lead} the purple jug and bubbles came`);
const HALF = ['bubbles came', 'there were bubbles', 'it made bubbles'];
const WRONG = ['it was boiling', 'somebody shook it', 'it was too cold'];

const scorer = fakeScorer(({ reference, answer }) =>
  reference.includes('gas') && answer.includes('bubbles')
    ? leaning('correct', 0.95)
    : leaning('irrelevant', 0.6),
);

it.each(Object.entries(KEYS))("a teacher's marks move the points of %s", async (_, key) => {
  const marked = (answers: string[], label: string | boolean) =>
    answers.map((answer) => ({ ...key, answer, label }));
  const examples = readExamples([
    ...marked(RIGHT, true),
    ...marked(HALF, 'partial'),
    ...marked(WRONG, false),
    ...marked(['we blew bubbles with a straw'], false),
  ]);
  const grades = await Promise.all(examples.map((example) => grade(example, scorer)));
  const { marks, report } = await fitDomain(examples, grades, async () => {});
  expect(report.helps).toBe(true);
  const inDomain = async (answer: string) =>
    applyDomain(marks, { ...key, answer }, await grade({ ...key, answer }, scorer), 0.8);

  const like = 'she poured in the purple jug and bubbles came';
  expect((await grade({ ...key, answer: like }, scorer)).marks).toEqual({ awarded: 1, of: 2 });
  expect(await inDomain(like)).toMatchObject({
    marks: { awarded: 2, of: 2 },
    criteria: [{ status: 'met' }, { status: 'met' }],
  });
  expect(await inDomain(HALF[0]!)).toMatchObject({ marks: { awarded: 1 }, needsReview: false });
  expect(await inDomain('we blew bubbles with a straw')).toMatchObject({
    marks: { awarded: 0 },
    criteria: [{ points: 0 }, { points: 0 }],
    needsReview: false,
  });
});
