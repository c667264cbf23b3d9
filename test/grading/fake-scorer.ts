import { gradeInput } from '../../src/grading/grade.js';
import { LABELS } from '../../src/grading/labels.js';
import { readInput } from '../../src/grading/read/read-input.js';
import type { Pair, Scorer } from '../../src/grading/scorer.js';
import type { Grade, GradeInput, Label, Probabilities, Span } from '../../src/grading/types.js';

export type Judge = (pair: Pair) => Probabilities;

/** `chance` on one label, and the rest spread evenly. */
export function leaning(label: Label, chance = 0.92): Probabilities {
  const entries = LABELS.map((each) => [each, each === label ? chance : (1 - chance) / 4]);
  return Object.fromEntries(entries) as Probabilities;
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]{4,}/gu) ?? [];

/** Correct as far as the answer has the reference's longer words; "never" contradicts. */
export const byOverlap: Judge = ({ reference, answer }) => {
  const wanted = wordsOf(reference);
  const share =
    wanted.filter((word) => wordsOf(answer).includes(word)).length / (wanted.length || 1);
  if (share > 0.5 && /\bnever\b/.test(answer)) return leaning('contradictory');
  if (share === 1) return leaning('correct');
  return share > 0 ? leaning('partial', 1 - share * 0.7) : leaning('irrelevant');
};

/** Any probabilities at all, but always the same for a pair. */
export const byHash: Judge = (pair) => {
  let state = 7;
  for (const character of JSON.stringify(pair))
    state = (state * 31 + character.codePointAt(0)!) % 65_521;
  const values = LABELS.map(() => ((state = (state * 75 + 74) % 65_537) / 65_537) ** 4 + 1e-6);
  const total = values.reduce((a, b) => a + b);
  return Object.fromEntries(
    LABELS.map((label, at) => [label, values[at]! / total]),
  ) as Probabilities;
};

export interface FakeScorer extends Scorer {
  /** The pairs of each call to `score` or `inspect`. */
  calls: Pair[][];
}

/** A token is four characters. Words in one list of `synonyms` get the same vector. */
export function fakeScorer(
  judge: Judge = byOverlap,
  more: Partial<Scorer> & { synonyms?: string[][] } = {},
): FakeScorer {
  const { synonyms = [], room = 400, ...rest } = more;
  const calls: Pair[][] = [];
  const length = (text: string) => Math.ceil(text.length / 4);
  function read(pairs: readonly Pair[]): Probabilities[] {
    calls.push([...pairs]);
    if (pairs.some((pair) => length(pair.reference) + length(pair.answer) > room)) {
      throw new Error('A pair does not fit the model.');
    }
    return pairs.map(judge);
  }
  const meanings: string[] = [];
  const vectors = (text: string, spans: Span[]) =>
    spans.map((span) => {
      const word = text.slice(span.start, span.end).toLowerCase();
      const meaning = synonyms.find((list) => list.includes(word))?.[0] ?? word;
      if (!meanings.includes(meaning)) meanings.push(meaning);
      const vector = new Float32Array(64).fill(1);
      vector[meanings.indexOf(meaning) % 64] = 9;
      return { ...span, vector };
    });
  return {
    model: 'fake@1',
    languages: ['en'],
    reviewBelow: 0.8,
    room,
    calls,
    length,
    score: (pairs) => Promise.resolve(read(pairs)),
    inspect: (pair, words, attention) =>
      Promise.resolve({
        probabilities: read([pair])[0]!,
        reference: vectors(pair.reference, words.reference),
        answer: vectors(pair.answer, words.answer),
        ...(attention && { attention: { tokens: ['<s>'], maps: [[Float32Array.of(1)]] } }),
      }),
    ...rest,
  };
}

export function grade(
  input: GradeInput,
  scorer: Scorer = fakeScorer(),
  reviewBelow?: number,
): Promise<Grade> {
  return gradeInput(readInput(input), () => Promise.resolve(scorer), { reviewBelow });
}
