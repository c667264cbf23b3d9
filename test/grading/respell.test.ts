import { expect, test } from 'vitest';
import type { GradeInput } from '../../src/grading/types.js';
import { fakeScorer, grade } from './fake-scorer.js';

/** The answer as a model reads it, for which only the `known` words are one token. */
async function asRead(input: GradeInput, known: string[] = []) {
  const scorer = fakeScorer(undefined, { length: (text) => (known.includes(text) ? 1 : 2) });
  await grade(input, scorer);
  return scorer.calls[0]![0]!.answer;
}

const reference = 'The government raised taxes because the harvest had failed for three seasons';

test("heavy misspellings are written as the key's and the question's words", async () => {
  const question = 'Why did the peasants rebel?';
  const answer = 'the pesents hated the goverment after a bad harfest';
  expect(await asRead({ question, reference, answer })).toBe(
    'the peasants hated the government after a bad harvest',
  );
});

test('a word that the model knows stays as it is', async () => {
  const answer = 'people wanted more reasons and a hardest life';
  expect(await asRead({ reference, answer }, ['reasons', 'hardest'])).toBe(answer);
});

test('a rare term is not turned into a key that is its sibling', async () => {
  const answer = 'some kind of sporocyte stage';
  expect(await asRead({ reference: 'The sporophyte generation', answer })).toBe(answer);
});

test('a pasted question is left out', async () => {
  const question = 'Why did the angry peasants of the north rebel';
  const read = await asRead({ question, reference, answer: `${question} they were starving` });
  expect(read.trim()).toBe('they were starving');
});
