/** Where the grader had to guess, or could not follow what the author wrote. */

import { advice, quote } from './problem.js';
import { earningKeys, termsOf, type Subject } from './subject.js';
import type { KeyDescription, Problem } from './types.js';

const GUESSES: Record<KeyDescription['guessed'][number], { field: string; guess: string }> = {
  strict: { field: 'strict', guess: 'spelling counts' },
  ordered: { field: 'expect.ordered', guess: 'the order of the items counts' },
  caseSensitive: { field: 'expect.caseSensitive', guess: 'capitals count' },
  open: { field: 'expect.open', guess: 'the key is one right answer of many' },
  needed: { field: 'reference', guess: 'the number of points needed' },
};

const UNREAD: Record<KeyDescription['unread'][number]['code'], string> = {
  levels: 'Levels of response need a person',
  'carried-error': 'An error carried forward needs a person',
  'method-marks': 'Marks for working need a person',
  instruction: "This note to the marker can't be followed",
  marks: "The marks don't add up",
  'too-long': 'There are too many points',
};

function findGuesses({ key }: Subject): Problem[] {
  return key.guessed.map((name) => {
    const { field, guess } = GUESSES[name];
    const message =
      name === 'needed'
        ? `The scheme gives no marks, so ${guess} was taken from the question. Say it in the scheme: "Any two from: …".`
        : `The question's wording suggests that ${guess}. A grade that turns on this goes to review until you set ${field} to true or false.`;
    return advice('guessed-expectation', field, message);
  });
}

function findUnread({ key }: Subject): Problem[] {
  return key.unread.map(({ code, text }) => {
    const message = `${UNREAD[code]} (${quote(text)}), so this question's grades go to review. Rewrite it as points with marks, or mark it by hand.`;
    return advice('unread-scheme', key.points[0]!.field, message);
  });
}

function findOtherMarks({ key, question: { points = 1 } }: Subject): Problem[] {
  if (key.kind !== 'scheme' || key.unread.length > 0 || points === 1 || points === key.marks) {
    return [];
  }
  const message = `The question is worth ${points}, and its scheme was read as worth ${key.marks}, so its marks are scaled. Check how it was read.`;
  return [advice('marks-differ', 'points', message)];
}

/** A stated kind whose reader can't read the key leaves the key to another, or to the model. */
function findOtherKind({ key, question }: Subject): Problem[] {
  const stated = question.expect?.kind;
  const earning = key.references.filter(({ credit }) => credit > 0);
  if (!stated || earning.length === 0 || earning.some(({ kind }) => kind === stated)) return [];
  const { text, kind } = earning[0]!;
  const message = `${quote(text)} can't be read as the kind "${stated}", so it is graded as "${kind}". Give the value alone, in a usual notation.`;
  return [advice('unread-key', 'expect.kind', message)];
}

function findIdleTolerance(subject: Subject): Problem[] {
  const hasNumber = earningKeys(subject).some(({ text }) =>
    termsOf(text, subject).some((term) => term.kind === 'number'),
  );
  if (!subject.question.tolerance || hasNumber) return [];
  return [advice('unused-field', 'tolerance', 'The key holds no number, so it has no effect.')];
}

export const checkReading = (subject: Subject): Problem[] =>
  [findUnread, findOtherKind, findGuesses, findOtherMarks, findIdleTolerance].flatMap((find) =>
    find(subject),
  );
