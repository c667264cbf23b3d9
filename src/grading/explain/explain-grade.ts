/** Shows where in the texts a grade comes from. A plain grade runs none of this. */

import { sourceRange, type Range } from '../../text/clean-text.js';
import { readPassage, type Passage, type Term } from '../../text/passage.js';
import { planWindows } from '../ask/windows.js';
import type { Judgement } from '../judgement.js';
import { readTask } from '../read/read-task.js';
import { pointsOf } from '../read/rubric.js';
import type { Key, Task } from '../read/task.js';
import type { Scorer } from '../scorer.js';
import type { Explanation, Grade, GradeInput } from '../types.js';
import { missingParts } from './missing-parts.js';
import { meaningful, pairWords, type Vectors } from './word-pairs.js';
import { weighByModel, weighByRules, type Weights } from './word-weights.js';

const within = (terms: readonly Term[], { start, end }: Range): Term[] =>
  terms.filter((term) => term.start >= start && term.end <= end);

/** The reference that decided, or else the first that earns credit. */
function shownKey(task: Task, grade: Grade): Key | undefined {
  return (
    task.references[grade.reference?.index ?? -1] ?? task.references.find((key) => key.worth > 0)
  );
}

/** A key's text. Of a mark scheme, only the words of its points can be paired or be missing. */
function shownPassage(key: Key, { rubrics }: Task): Passage {
  const scheme = rubrics.find(({ reference }) => reference === key);
  if (!scheme) return key.passage;
  const earning = pointsOf(scheme).flatMap((point) => point.keys);
  const roots = new Set(earning.flatMap(({ passage }) => passage.terms.map(({ root }) => root)));
  return { ...key.passage, terms: key.passage.terms.filter(({ root }) => roots.has(root)) };
}

/** Of the ranges of one text, the one that shares most words with another. */
function closestRange(ranges: Range[], terms: readonly Term[], others: readonly Term[]): Range {
  const roots = new Set(others.map((term) => term.root));
  const shared = ranges.map(
    (range) => meaningful(within(terms, range)).filter((term) => roots.has(term.root)).length,
  );
  return ranges[shared.indexOf(Math.max(...shared))]!;
}

/** One pass over the pair, or over its most telling window where it is too long. */
async function inspect(reference: Passage, task: Task, scorer: Scorer, attention: boolean) {
  const { answer } = task;
  const { parts, windows } = planWindows(reference.text, answer.text, scorer);
  const part = closestRange(parts, reference.terms, answer.terms);
  const window = closestRange(windows, answer.terms, within(reference.terms, part));
  const pair = {
    question: task.question.text,
    reference: reference.text.slice(part.start, part.end),
    answer: answer.text.slice(window.start, window.end),
  };
  const vectors: Vectors = new Map();
  const terms = { reference: within(reference.terms, part), answer: within(answer.terms, window) };
  const spans = (all: Term[], { start: offset }: Range) =>
    all.map(({ start, end }) => ({ start: start - offset, end: end - offset }));
  const words = { reference: spans(terms.reference, part), answer: spans(terms.answer, window) };
  const inspection = await scorer.inspect(pair, words, attention);
  for (const side of ['reference', 'answer'] as const) {
    const byStart = new Map(inspection[side].map((word) => [word.start, word.vector]));
    for (const [at, term] of terms[side].entries()) {
      const vector = byStart.get(words[side][at]!.start);
      if (vector) vectors.set(term, vector);
    }
  }
  return {
    vectors,
    attention: inspection.attention,
    reading: { pair, window, correct: inspection.probabilities.correct },
  };
}

/** A grade, and what led to it. */
export interface Outcome {
  grade: Grade;
  /** There is none for a blank or huge answer. */
  judgement?: Judgement;
  /** The model, if it had a say. */
  scorer?: Scorer;
}

/** @param forAttention Gives the model, where its attention is wanted. */
export async function explainGrade(
  input: GradeInput,
  { grade, judgement, scorer: judge }: Outcome,
  forAttention?: () => Promise<Scorer>,
): Promise<Omit<Explanation, 'grade'>> {
  if (!judgement) {
    const task = readTask({ ...input, answer: '' });
    const key = grade.needsReview ? undefined : shownKey(task, grade);
    return {
      pairs: [],
      missing: key ? missingParts(shownPassage(key, task), [], task) : [],
      weights: [],
    };
  }
  if (judgement.declined) return { pairs: [], missing: [], weights: [] };
  const { task } = judgement;
  const scorer = judge ?? (await forAttention?.());

  // Without a reference, the words are weighed against the criteria together.
  const key = shownKey(task, grade);
  const reference =
    (key && shownPassage(key, task)) ??
    readPassage(task.criteria.map((each) => each.passage.text).join('. '), task.style);
  const view =
    scorer && task.answer.text
      ? await inspect(reference, task, scorer, forAttention !== undefined)
      : undefined;
  const words = meaningful(task.answer.terms);
  const pairs = pairWords(meaningful(reference.terms), words, task, view?.vectors ?? new Map());

  const isWrongKey = key?.worth === 0;
  const matched = grade.score > 0 || isWrongKey;
  const weights: Weights =
    !judge || !view
      ? weighByRules(words, pairs, matched)
      : await weighByModel(within(words, view.reading.window), pairs, view.reading, task, judge);
  const complete = grade.correct || isWrongKey;
  return {
    pairs: (key ? pairs : []).map((pair) => ({
      reference: sourceRange(reference, pair.reference),
      answer: sourceRange(task.answer, pair.answer),
      similarity: pair.similarity,
    })),
    missing: key && !complete ? missingParts(reference, pairs, task) : [],
    weights: task.answer.terms
      .filter((term) => term.kind !== 'symbol' || weights.has(term))
      .map((term) => ({
        ...sourceRange(task.answer, term),
        weight: (isWrongKey ? -1 : 1) * (weights.get(term) ?? 0) || 0,
      })),
    ...(view?.attention && { attention: view.attention }),
  };
}
