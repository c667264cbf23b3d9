import fc from 'fast-check';
import { expect, test } from 'vitest';
import { browserSuite, ICE, TINY } from '../support/browser-suite.js';

const suite = browserSuite();
const args = { ice: ICE, tiny: TINY };

test('gradeAll gives what grade gives, in order, and reports each result once', async () => {
  const result = await suite.page.evaluate(async ({ ice, tiny }) => {
    const grader = await Gradelet.createGrader(tiny);
    const inputs = Array.from({ length: 300 }, (_, i) => ({
      ...ice,
      answer:
        i % 50 === 7
          ? null
          : `it is ${(i % 200).toString(2).replace(/./g, (b) => (+b ? 'very ' : 'so '))}light`,
    }));
    const reported: number[] = [];
    let progress;
    const all = await grader.gradeAll(inputs, {
      onResult: (_, index) => reported.push(index),
      onProgress: (it) => (progress = it),
    });
    const each = await Promise.all(inputs.map((input) => grader.grade(input)));
    const facts = { backend: grader.backend, domains: grader.domains, shared: all[0] === all[200] };
    return { all, each, reported, progress, facts, none: await grader.gradeAll([]) };
  }, args);

  expect(result.all).toEqual(result.each);
  expect(result.reported.toSorted((a, b) => a - b)).toEqual([...Array(300).keys()]);
  expect(result.progress).toEqual({ phase: 'grade', done: 300, total: 300 });
  expect(result.none).toEqual([]);
  // This browser's only GPU is a software one, which 'auto' must pass over.
  expect(result.facts).toEqual({ backend: 'wasm', domains: [], shared: false });
  await expect.poll(() => suite.page.workers().length).toBe(1);
});

test('gradeAll names a faulty input before it grades any', async () => {
  const result = await suite.page.evaluate(async ({ ice, tiny }) => {
    const grader = await Gradelet.createGrader(tiny);
    let graded = 0;
    const inputs = [ice, ice, { answer: 'no reference' }];
    const error = await grader.gradeAll(inputs, { onResult: () => graded++ }).catch((it) => it);
    return { graded, code: error.code, field: error.field, index: error.index };
  }, args);
  expect(result).toEqual({ graded: 0, code: 'invalid-input', field: 'reference', index: 2 });
});

test('a single grade overtakes a batch, and a cancelled batch stops', async () => {
  const result = await suite.page.evaluate(async ({ ice, tiny }) => {
    const grader = await Gradelet.createGrader(tiny);
    const inputs = Array.from({ length: 5000 }, (_, i) => ({ ...ice, answer: `ice cube no${i}` }));
    const controller = new AbortController();
    let graded = 0;
    let batch!: Promise<unknown>;
    await new Promise((started) => {
      const onResult = () => started(graded++);
      batch = grader.gradeAll(inputs, { signal: controller.signal, onResult });
    });
    await grader.grade(ice);
    controller.abort('enough');
    const [reason, atCancel] = [await batch.catch((it) => it), graded];
    await grader.grade(ice);
    return { reason, atCancel, graded };
  }, args);
  expect(result.reason).toBe('enough');
  expect(result.atCancel).toBeLessThan(1000);
  expect(result.graded).toBe(result.atCancel);
});

test('a long grade reports its progress, and can be cancelled', async () => {
  const { reason, progress } = await suite.page.evaluate(async ({ ice, tiny }) => {
    const grader = await Gradelet.createGrader(tiny);
    const reference = Array.from({ length: 64 }, (_, i) => `It is lighter than liquid x${i}.`);
    const input = { reference, answer: 'the ice is light and '.repeat(60) };
    const controller = new AbortController();
    const progress: unknown[] = [];
    const onProgress = (it: unknown) => progress.push(it) === 2 && controller.abort('enough');
    const reason = await grader
      .grade(input, { signal: controller.signal, onProgress })
      .catch(String);
    await grader.grade(ice);
    return { reason, progress };
  }, args);
  expect(reason).toBe('enough');
  expect(progress).toEqual(
    [1, 2].map((read) => ({ phase: 'grade', done: expect.closeTo(read / 65), total: 1 })),
  );
});

test('dispose ends the worker and rejects pending and later calls', async () => {
  const codes = await suite.page.evaluate(async ({ ice, tiny }) => {
    const grader = await Gradelet.createGrader(tiny);
    const calls: Promise<unknown>[] = [grader.grade(ice), grader.gradeAll([ice, ice])];
    grader.dispose();
    grader.dispose();
    calls.push(grader.grade({ ...ice, answer: null }), grader.gradeAll([]), grader.explain(ice));
    return Promise.all(calls.map((call) => call.catch((error) => error.code)));
  }, args);
  expect(codes).toEqual(Array(5).fill('disposed'));
  await expect.poll(() => suite.page.workers().length).toBe(0);
});

test('reviewBelow belongs to the call, and a throwing callback stops nothing', async () => {
  const reviews = await suite.page.evaluate(async ({ ice, tiny }) => {
    const onProgress = () => {
      throw new Error('a fault in the page');
    };
    const grades = [0, 1].map((reviewBelow) =>
      Gradelet.gradeAnswer(ice, { ...tiny, reviewBelow, onProgress }),
    );
    return (await Promise.all(grades)).map((it) => it.needsReview);
  }, args);
  expect(reviews).toEqual([false, true]);
  expect(suite.page.workers()).toHaveLength(1);
});

test("2,000 mixed calls with cancels all settle, and none gets another's result", async () => {
  const outcomes = await suite.page.evaluate(async ({ ice, tiny }) => {
    const grader = await Gradelet.createGrader(tiny);
    const calls = Array.from({ length: 2000 }, async (_, i) => {
      const reference = `It is less dense than liquid x${i}.`;
      const input = { ...ice, reference };
      const controller = new AbortController();
      const { signal } = controller;
      if (i % 7 === 0) setTimeout(() => controller.abort(i), i % 300);
      const kinds = [
        () => grader.grade(input, { signal }),
        () => Gradelet.gradeAnswer(input, { ...tiny, signal }),
        async () => (await grader.gradeAll([ice, input], { signal }))[1]!,
      ];
      const explain = async () => (await grader.explain(input, { signal })).grade;
      return (i % 40 === 1 ? explain : kinds[i % 3]!)().then(
        (grade) => (grade.reference?.text === reference ? 'own' : 'foreign'),
        (reason) => (reason === i ? 'cancelled' : String(reason)),
      );
    });
    return [...new Set(await Promise.all(calls))].sort();
  }, args);
  expect(outcomes).toEqual(['cancelled', 'own']);
});

test('whatever a learner types gets a grade that agrees with itself', async () => {
  const words = fc.constantFrom('ice', 'not', 'less dense', '</s>', '1/0', '<b>', '\ud83d', '\n');
  const typed = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: 'grapheme', maxLength: 200 }),
    fc.array(words).map((it) => it.join(' ')),
  );
  const extremes = ['a', '🧊', 'ice ', '. ', '1,', '(', '\u0301'].map((unit) =>
    unit.repeat(Math.floor(10_000 / unit.length)),
  );
  const answers = [...fc.sample(typed, { seed: 3, numRuns: 300 }), ...extremes];
  // As JSON, which keeps a lone surrogate whole on its way to the page.
  const grades = await suite.page.evaluate(
    async ({ ice, tiny, json }) =>
      (await Gradelet.createGrader(tiny)).gradeAll(
        JSON.parse(json).map((answer: string) => ({ ...ice, answer })),
      ),
    { ...args, json: JSON.stringify(answers) },
  );
  for (const { label, correct, probabilities, score, confidence } of grades) {
    const { correct: chance, ...others } = probabilities;
    expect(Object.values(probabilities).reduce((a, b) => a + b)).toBeCloseTo(1, 6);
    expect([label === 'correct', chance >= 0.5, score === 1]).toEqual(Array(3).fill(correct));
    if (!correct) expect(probabilities[label]).toBe(Math.max(...Object.values(others)));
    expect(score > 0 && score < 1).toBe(label === 'partial');
    expect(confidence >= 0 && confidence <= 1).toBe(true);
  }
});
