import fc from 'fast-check';
import { expect, it } from 'vitest';

import { checkAnswer } from '../../src/grading/check-answer.js';
import { explainInput } from '../../src/grading/grade.js';
import { LABELS } from '../../src/grading/labels.js';
import type { GradeInput, Span } from '../../src/grading/types.js';
import { byHash, fakeScorer, grade } from './fake-scorer.js';

const RUNS = { seed: 1, numRuns: 200 };

const word = fc.constantFrom(
  ...'ice water the not or and , . / ( ) 6 six 40cm 0.4 m ½ is than café cafe\u0301 👩‍🔬 水 <b> </b> &amp; oxygen oxigen maybe'.split(
    ' ',
  ),
);
const phrase = fc.array(word, { minLength: 1, maxLength: 6 }).map((words) => words.join(' '));
const answer = fc.oneof(
  phrase,
  phrase,
  fc.array(phrase, { maxLength: 8 }).map((all) => all.join('. ')),
  fc.string({ unit: 'binary' }),
);
const reference = fc.record({
  text: phrase,
  credit: fc.constantFrom(0, 0.3, 1),
  feedback: fc.constant('note'),
});
const rubric = fc
  .array(fc.record({ text: phrase, points: fc.constantFrom(0.5, 1, 3) }), {
    minLength: 1,
    maxLength: 3,
  })
  .chain((criteria) =>
    fc.record({
      criteria: fc.constant(criteria),
      needed: fc.integer({ min: 1, max: criteria.length }),
    }),
  );
const common = {
  answer,
  reference: fc
    .tuple(phrase, fc.array(reference, { maxLength: 2 }))
    .map(([first, rest]) => [first, ...rest]),
  question: phrase,
  keywords: fc.record({
    required: fc.array(word, { maxLength: 1 }),
    forbidden: fc.array(word, { maxLength: 1 }),
  }),
  context: fc.tuple(word, phrase).map((sides) => sides.join(' means ')),
  strict: fc.boolean(),
  literal: fc.boolean(),
};
const requiredKeys = ['answer', 'reference'] as ['answer', 'reference'];
const input: fc.Arbitrary<GradeInput> = fc.oneof(
  fc.record(common, { requiredKeys }),
  fc.record({ ...common, rubric }, { requiredKeys }),
);
const scorer = () => fakeScorer(byHash, { room: 24 });

it('a grade never disagrees with itself', () =>
  fc.assert(
    fc.asyncProperty(input, async (given) => {
      const result = await grade(given, scorer());
      const { probabilities, label, correct, score } = result;
      const chances = LABELS.map((each) => probabilities[each]);
      expect(chances.reduce((a, b) => a + b)).toBeCloseTo(1, 9);
      expect(Math.min(...chances)).toBeGreaterThanOrEqual(0);
      expect(correct).toBe(label === 'correct');
      expect(correct).toBe(probabilities.correct >= 0.5);
      if (!correct) expect(probabilities[label]).toBe(Math.max(...chances.slice(1)));
      if (label === 'partial') expect(score > 0 && score < 1).toBe(true);
      else expect(score).toBe(Number(correct));
      expect(result.confidence).toBeGreaterThanOrEqual(0.5);
      expect(result.criteria?.length).toBe(given.rubric?.criteria.length);
      expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result);
      expect(checkAnswer(given)).toEqual(result.model === 'rules' ? result : undefined);
    }),
    RUNS,
  ));

it('a further valid reference never turns a right answer wrong', () =>
  fc.assert(
    fc.asyncProperty(fc.record(common, { requiredKeys }), phrase, async (given, further) => {
      const before = await grade(given, fakeScorer(byHash));
      const after = await grade(
        { ...given, reference: [further, ...given.reference] },
        fakeScorer(byHash),
      );
      expect(Number(after.correct)).toBeGreaterThanOrEqual(Number(before.correct));
    }),
    RUNS,
  ));

it('every span lies on whole characters of its text', () =>
  fc.assert(
    fc.asyncProperty(input, async (given) => {
      const result = await explainInput(given, () => Promise.resolve(scorer()));
      const expectWithin = (text: string, spans: (Span | undefined)[]) => {
        for (const { start, end } of spans.filter((span) => span !== undefined)) {
          expect(start >= 0 && start < end && end <= text.length).toBe(true);
          expect(text.slice(start, end)).not.toMatch(/\p{Cs}/u);
        }
      };
      const key = result.grade.reference?.text ?? ([given.reference].flat()[0] as string);
      expectWithin(key, [...result.missing, ...result.pairs.map((pair) => pair.reference)]);
      expectWithin(given.answer!, [
        ...result.weights,
        ...result.pairs.map((pair) => pair.answer),
        ...(result.grade.criteria ?? []).map((each) => each.span),
      ]);
      expect(result.weights.every(({ weight }) => Number.isFinite(weight))).toBe(true);
    }),
    RUNS,
  ));
