import type { JSHandle } from 'playwright-core';
import { beforeEach, expect, test } from 'vitest';
import type { Grade, GradeInput } from '../../src/index.js';
import type { TrainedDomain } from '../../src/train/index.js';
import { browserSuite, ICE } from '../support/browser-suite.js';

const suite = browserSuite();

// In this class "the purple jug" held the acid, which no model could know.
const FIZZ = { question: 'Why did it fizz?', reference: 'An acid reacted with a carbonate.' };
const RIGHT = [
  'we added the purple jug',
  'the purple jug was poured on',
  'because of the purple jug',
  'we poured in the purple jug',
  'the purple jug was added',
  'it was the purple jug',
];
const WRONG = ['it was boiling', 'somebody shook it', 'it was too cold', 'air was blown through'];
const EXAMPLES = [
  ...RIGHT.map((answer) => ({ ...FIZZ, answer, label: true })),
  ...WRONG.map((answer) => ({ ...FIZZ, answer, label: 'irrelevant' })),
];
const LIKE = { ...FIZZ, answer: 'because we poured the purple jug on it' };

let page: JSHandle<{ grader: any; trainDomain: any }>;

beforeEach(async () => {
  page = await suite.page.evaluateHandle(`(async () => ({
    grader: await Gradelet.createGrader(),
    ...(await import('./gradelet/train.js')),
  }))()`);
});

function train(options: object = {}): Promise<any> {
  return page.evaluate(
    ({ grader, trainDomain }, options) =>
      trainDomain(grader, options).catch((it: any) => ({ ...it, message: it.message })),
    { name: 'Year 7', examples: EXAMPLES, ...options },
  );
}

function gradeAll(inputs: GradeInput[], domain?: TrainedDomain): Promise<Grade[]> {
  return page.evaluate(
    ({ grader }, { inputs, domain }) =>
      grader.gradeAll(inputs.map((it) => ({ ...it, domain }))).catch((it: any) => [{ ...it }]),
    { inputs, domain: domain && JSON.parse(JSON.stringify(domain)) },
  );
}

test('marked and like answers follow the marks, and no other grade changes sides', async () => {
  const inputs = [
    { ...FIZZ, answer: 'We added the purple jug.' },
    LIKE,
    { ...FIZZ, answer: 'it was very warm' },
    ICE,
  ];
  const generic = await gradeAll(inputs);
  expect(generic.map((it) => it.correct)).toEqual([false, false, false, true]);

  const domain = await train();
  expect(domain).toMatchObject({ format: 1, report: { helps: true, examples: 10, before: 0.4 } });
  expect(domain.report.after).toBeGreaterThan(0.7);
  const taught = await gradeAll(inputs, domain);
  expect(taught.map((it) => it.correct)).toEqual([true, true, false, true]);
  expect(taught.map((it) => it.reasons.at(-1))).toEqual([
    'marked-answer',
    'domain',
    'domain',
    'domain',
  ]);
  expect(await gradeAll(inputs)).toEqual(generic);
});

test('over other weights it refits itself, or without examples grades generically', async () => {
  const [kept, bare] = [await train(), await train({ keepExamples: false })];
  expect(JSON.stringify(bare)).not.toMatch(/purple|boiling|fizz/);
  const taught = await gradeAll([LIKE], kept);
  expect(await gradeAll([LIKE], bare)).toEqual(taught);

  const model = 'distilroberta@earlier';
  expect(await gradeAll([LIKE], { ...kept, model, marks: [] })).toEqual(taught);
  const [generic] = await gradeAll([LIKE]);
  expect(await gradeAll([LIKE], { ...bare, model })).toEqual([
    { ...generic, reasons: ['stale-domain'] },
  ]);
});

test('where it would not help, it says so and changes nothing', async () => {
  const agreeing = [
    { ...FIZZ, answer: FIZZ.reference, label: true },
    ...EXAMPLES.slice(RIGHT.length),
  ];
  const domain = await train({ examples: agreeing });
  expect(domain.report).toMatchObject({
    helps: false,
    message: expect.stringContaining('changes nothing'),
  });
  expect(await gradeAll([LIKE], domain)).toEqual(await gradeAll([LIKE]));
});

test('faulty examples, a damaged domain and a cancel each get a clear answer', async () => {
  const faults: [unknown[], RegExp, object][] = [
    [EXAMPLES.slice(4, 8), /Too few/, { field: 'examples' }],
    [EXAMPLES.slice(0, 6), /one class/, { field: 'examples' }],
    [[...EXAMPLES, { ...EXAMPLES[2], label: false }], /2 and 10 conflict/, { index: 10 }],
    [[...EXAMPLES, { ...LIKE, label: 'yes' }], /label must be/, { field: 'label', index: 10 }],
    [Array(2001).fill(EXAMPLES[0]), /at most 2000/, { code: 'limit-exceeded' }],
  ];
  for (const [examples, message, where] of faults) {
    expect(await train({ examples })).toMatchObject({
      message: expect.stringMatching(message),
      ...where,
    });
  }

  const domain = await train();
  for (const damage of [{ format: 2 }, { marks: [{}] }, { model: 'old', examples: [7] }]) {
    const [error] = await gradeAll([LIKE], { ...domain, ...damage });
    expect(error).toMatchObject({ code: 'invalid-input', field: 'domain', index: 0 });
  }

  for (const when of ['grade', 'train']) {
    const reason = await page.evaluate(
      ({ grader, trainDomain }, { examples, when }) => {
        const controller = new AbortController();
        const onProgress = ({ phase }: any) => phase === when && controller.abort(phase);
        const { signal } = controller;
        return trainDomain(grader, { name: 'a', examples, onProgress, signal }).catch(String);
      },
      { examples: EXAMPLES, when },
    );
    expect(reason).toBe(when);
  }
});
