import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyDomain } from '../../src/grading/domain/apply-domain.js';
import { LABELS } from '../../src/grading/labels.js';
import type { GradeInput } from '../../src/index.js';
import { createMarking } from '../../src/train/marking/create-marking.js';
import { byHash, fakeScorer, grade, type Judge, leaning } from '../grading/fake-scorer.js';

// In this class "the purple jug" held the acid, which no model could know.
const FIZZ = { question: 'Why did it fizz?', reference: 'An acid reacted with a carbonate.' };
const JUG = ['', 'so ', 'well ', 'then '].map((lead) => `${lead}we used the purple jug`);
const OTHERS = ['somebody shook it', 'it was boiling', 'air was blown through', 'my bus was late'];
const doubting: Judge = () => leaning('irrelevant', 0.5);

async function setUp(
  answers: string[],
  key: object = FIZZ,
  judge = doubting,
  more: GradeInput[] = [],
) {
  const inputs = [...answers.map((answer) => ({ ...key, answer })), ...more];
  const scorer = fakeScorer(judge);
  const grades = await Promise.all(inputs.map((input) => grade(input, scorer)));
  return { inputs, grades, marking: createMarking(inputs, grades) };
}

test('a mark moves like answers to its question, and no others', async () => {
  const elsewhere = {
    question: 'Why is it wet?',
    reference: 'It rained all night.',
    answer: JUG[0]!,
  };
  const { marking, grades } = await setUp([...JUG, ...OTHERS], FIZZ, doubting, [elsewhere]);
  expect(marking.grades()).toEqual(grades);
  expect(JUG).toContain([...JUG, ...OTHERS][marking.next()!]);

  marking.mark(0, true);
  const taught = marking.grades();
  expect(taught.map((it) => it.correct)).toEqual([...JUG.map(() => true), ...Array(5).fill(false)]);
  expect(taught[0]).toMatchObject({ confidence: 1, needsReview: false, score: 1 });
  expect(taught.slice(0, 2).map((it) => it.reasons.at(-1))).toEqual(['marked-answer', 'domain']);
  expect(taught.at(-1)).toEqual(grades.at(-1));

  marking.unmark(0);
  expect(marking.grades()).toEqual(grades);
});

test('copies share a mark unless they have their own, and symbols keep their case', async () => {
  const { marking } = await setUp([
    'It was boiling.',
    'it was boiling',
    'it was boiling',
    'Tt',
    'tt',
  ]);
  marking.mark(0, true);
  marking.mark(3, true);
  expect(marking.next()).toBe(4);
  marking.mark(4, false);
  expect([marking.next(), marking.expectedErrors()]).toEqual([undefined, 0]);
  expect(marking.grades().map((it) => it.correct)).toEqual([true, true, true, true, false]);
  marking.mark(1, false);
  expect(
    marking
      .grades()
      .map((it) => it.correct)
      .slice(0, 2),
  ).toEqual([true, false]);
});

test('a mark holds over any rule, and spreads to no other value or known wrong answer', async () => {
  const years = await setUp(['1946', '1947', '1948', '1949', ''], { reference: '1945' });
  for (const index of [0, 1, 2, 4]) years.marking.mark(index, true);
  expect(years.marking.grades().map((it) => it.correct)).toEqual([true, true, true, false, true]);

  const reference = [FIZZ.reference, { text: JUG[3]!, credit: 0 }];
  const jug = await setUp(JUG, { reference });
  for (const index of [0, 1, 2]) jug.marking.mark(index, true);
  expect(jug.marking.grades()[3]).toEqual(jug.grades[3]);
});

test('like answers take the part mark that was given', async () => {
  const { marking } = await setUp([...JUG, ...OTHERS]);
  marking.mark(0, 'partial', 0.25);
  expect(marking.grades().map((it) => it.score)).toEqual([0.25, 0.25, 0.25, 0.25, 0, 0, 0, 0]);
});

describe('a mark scheme', () => {
  const key = { reference: 'an acid was added (1) a gas was given off (1)' };
  const answers = [JUG[0]!, `${JUG[1]} and bubbles came`, JUG[2]!, 'bubbles came', OTHERS[0]!];
  const judge: Judge = ({ reference, answer }) =>
    reference.includes('gas') && answer.includes('bubbles')
      ? leaning('correct', 0.97)
      : doubting({ reference, answer });

  test('is learnt point by point', async () => {
    const { marking } = await setUp(answers, key, judge);
    const met = () => marking.grades().map((it) => it.criteria!.map(({ points }) => points).join());
    expect(met()).toEqual(['0,0', '0,1', '0,0', '0,1', '0,0']);
    marking.markPoints(1, [true, true]);
    marking.markPoints(0, [true, false]);
    expect(met()).toEqual(['1,0', '1,1', '1,0', '0,1', '0,0']);
    expect(marking.grades().map((it) => it.score)).toEqual([0.5, 1, 0.5, 0.5, 0]);
  });

  test('keeps its points in line with a label, and takes any total', async () => {
    const { marking } = await setUp(answers, key, judge);
    marking.mark(3, true);
    marking.mark(1, false);
    marking.mark(4, 'partial', 0.75);
    const [, none, , full, part] = marking.grades();
    expect(full!.criteria!.map((it) => it.status)).toEqual(['met', 'met']);
    expect(none!.criteria!.map((it) => it.points)).toEqual([0, 0]);
    expect(part).toMatchObject({ marks: { awarded: 1.5, of: 2 }, needsReview: false });
  });
});

test('the result depends on the marks that stand, not on how they came about', async () => {
  const answers = [...JUG, ...OTHERS, ...OTHERS.map((it) => `${it} in the jug`)];
  const { inputs, grades } = await setUp(answers, FIZZ, byHash);
  const frozen = structuredClone({ inputs, grades });
  const step = fc.tuple(fc.nat(answers.length - 1), fc.constantFrom(true, false, ...LABELS, null));
  fc.assert(
    fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
      const [long, short] = [createMarking(inputs, grades), createMarking(inputs, grades)];
      for (const [index, label] of steps) {
        if (label === null) long.unmark(index);
        else long.mark(index, label);
        long.next();
      }
      const standing = [...new Map(steps)].filter(([, label]) => label !== null).reverse();
      for (const [index, label] of standing) short.mark(index, label!);
      expect(long.grades()).toEqual(short.grades());
      expect(long.next()).toBe(short.next());
      expect(standing.map(([index]) => index)).not.toContain(long.next());

      for (const { correct, label, probabilities } of long.grades()) {
        expect([label === 'correct', probabilities.correct >= 0.5]).toEqual([correct, correct]);
        expect(Object.values(probabilities).reduce((a, b) => a + b)).toBeCloseTo(1, 9);
      }
      expect(long.expectedErrors()).toBeCloseTo(short.expectedErrors(), 5);
    }),
    { seed: 20, numRuns: 25 },
  );
  expect({ inputs, grades }).toEqual(frozen);
});

test('marks that nothing foresaw raise the errors expected, on other questions too', async () => {
  const answers = ['red', 'blue', 'pink', 'grey'].flatMap((colour) =>
    OTHERS.map((answer) => `${answer} ${colour}`),
  );
  const more = OTHERS.map((answer) => ({ ...FIZZ, question: 'Why the froth?', answer }));
  const { marking, grades } = await setUp(answers, FIZZ, doubting, more);
  const doubt = (from: number) =>
    grades.slice(from).reduce((sum, it) => sum + 1 - it.confidence, 0);
  expect(marking.expectedErrors()).toBeCloseTo(doubt(0), 5);
  for (const index of answers.keys()) marking.mark(index, (index + (index >> 2)) % 2 === 0);
  expect(marking.expectedErrors()).toBeGreaterThan(1.2 * doubt(answers.length));
});

test('wrong part marks count as errors only on request', async () => {
  const torn: Judge = () => ({
    ...leaning('partial', 0),
    correct: 0.02,
    partial: 0.48,
    irrelevant: 0.5,
    contradictory: 0,
    'non-domain': 0,
  });
  const { inputs, grades, marking } = await setUp(OTHERS, FIZZ, torn);
  expect(marking.expectedErrors()).toBeLessThan(0.2);
  expect(createMarking(inputs, grades, { partMarks: true }).expectedErrors()).toBeGreaterThan(1.5);
});

test('as a domain, the marks hold for answers to come, even where they are too few to teach', async () => {
  const { inputs, grades, marking } = await setUp([...JUG, ...OTHERS]);
  const later = async () => {
    const domain = await marking.toDomain('Year 7');
    expect(JSON.stringify(domain)).not.toMatch(/purple|fizz/);
    return [0, 3].map((at) => applyDomain(domain.marks, inputs[at]!, grades[at]!, 0).correct);
  };
  marking.mark(0, true);
  expect(await later()).toEqual([true, false]);
  for (const index of [1, 2, 4, 5, 6]) marking.mark(index, index < JUG.length);
  expect(await later()).toEqual([true, true]);
});

test('a faulty call names its field, and changes nothing', async () => {
  const { inputs, grades, marking } = await setUp(JUG);
  const faults: [string, () => unknown][] = [
    ['inputs', () => createMarking(undefined as never, grades)],
    ['grades', () => createMarking(inputs, grades.slice(1))],
    ['grades', () => createMarking(inputs, [...grades.slice(1), null as never])],
    ['index', () => marking.mark(4, true)],
    ['index', () => marking.unmark('length' as never)],
    ['label', () => marking.mark(0, 'yes' as never)],
    ['score', () => marking.mark(0, 'partial', 1)],
    ['met', () => marking.markPoints(0, [])],
  ];
  for (const [field, call] of faults) {
    expect(call).toThrow(expect.objectContaining({ code: 'invalid-input', field }));
  }
  expect(marking.grades()).toEqual(grades);
  expect(createMarking([], []).next()).toBeUndefined();
});
