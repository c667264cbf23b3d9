import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

import { browserSuite } from '../support/browser-suite.js';
import { ROOT } from '../support/site.js';

const suite = browserSuite();

test('grades 95% of the exact answers right, 85% with no review, and none wrong as sure', async () => {
  const cases = readFileSync(join(ROOT, 'test/cases/exact-answers.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .flatMap(({ question, references, answers }) =>
      answers.map(({ text, labels }: any) => ({
        input: { question, reference: references, answer: text },
        labels,
      })),
    );
  const grades = await suite.page.evaluate(
    async (inputs) => (await Gradelet.createGrader()).gradeAll(inputs),
    cases.map((it) => it.input),
  );
  const results = cases.map(({ input, labels }, at) => ({
    answer: input.answer,
    right: labels.includes(grades[at]!.label),
    sure: !grades[at]!.needsReview,
  }));
  const share = (passed: unknown[]) => passed.length / results.length;

  expect(results.filter((it) => it.sure && !it.right)).toEqual([]);
  expect(share(results.filter((it) => it.right))).toBeGreaterThanOrEqual(0.95);
  expect(share(results.filter((it) => it.sure))).toBeGreaterThanOrEqual(0.85);
});
