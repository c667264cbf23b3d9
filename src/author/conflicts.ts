/** Parts of one question that can't both hold. The grader's own rules say what is the same. */

import { checkAnswer } from '../grading/check-answer.js';
import { CONFLICTS, type Conflict } from '../grading/reasons.js';
import type { Grade } from '../grading/types.js';
import { advice, error, quote } from './problem.js';
import { earningKeys, ruleOn, type Subject } from './subject.js';
import type { DescribedKey, Problem } from './types.js';

/** Each pair costs a grade by rule, so longer keys are compared only letter for letter. */
const MAX_COMPARED_CHARACTERS = 500;

function pairsOf<T>(items: T[]): [T, T][] {
  return items.flatMap((later, at) => items.slice(0, at).map((first): [T, T] => [first, later]));
}

function compare(key: string, other: string, subject: Subject): Grade | undefined {
  const long = key.length + other.length > MAX_COMPARED_CHARACTERS;
  return long && key !== other ? undefined : ruleOn(key, other, subject);
}

const isSame = (key: string, other: string, subject: Subject) =>
  key.trim().toLowerCase() === other.trim().toLowerCase()
    ? Boolean(compare(key, other, subject)?.correct)
    : false;

function betweenReferences(subject: Subject): Problem[] {
  const { references, expects } = subject.key;
  return pairsOf(references).flatMap(([first, later]): Problem | [] => {
    if (first.tolerance !== later.tolerance) return [];
    const both = `${quote(first.text)} and ${quote(later.text)}`;
    if (first.credit !== later.credit) {
      // A near twin is how an author refuses a slip or a form. Only a full one can't be told apart.
      const twin = later.accepted.find((form) =>
        first.accepted.some((own) => isSame(own, form, subject)),
      );
      if (twin === undefined) return [];
      const message = `${quote(twin)} has credit ${first.credit} in ${first.field}, and ${later.credit} here. Keep one.`;
      return error('conflicting-keys', later.field, message);
    }
    if (isSame(first.text, later.text, subject)) {
      return advice('duplicate-key', later.field, `${both} are the same. Keep one.`);
    }
    if (first.credit < 1 || expects.open) return [];
    const reasons = compare(first.text, later.text, subject)?.reasons ?? [];
    const causes = reasons.map((reason) => CONFLICTS[reason as Conflict]);
    if (!causes.some((cause) => ['value', 'direction', 'sense'].includes(cause))) return [];
    const message = `${both} contradict each other, and each earns full marks. If one is a wrong answer, give it credit 0.`;
    return advice('conflicting-keys', later.field, message);
  });
}

function amongPoints(subject: Subject): Problem[] {
  const { points, kind } = subject.key;
  const withheld = points.flatMap(({ accepted, refused, field }) =>
    refused
      .filter((term) => accepted.some((form) => isSame(form, term, subject)))
      .map((term) =>
        error('conflicting-keys', field, `${quote(term)} is both accepted and rejected.`),
      ),
  );
  // A scheme may well have one answer for two of its parts.
  const twice = pairsOf(kind === 'rubric' ? points : [])
    .filter(([first, later]) => isSame(first.text, later.text, subject))
    .map(([, { field, text }]) =>
      advice('duplicate-key', field, `${quote(text)} stands twice, so it earns its points twice.`),
    );
  return [...withheld, ...twice];
}

function withKeywords(subject: Subject): Problem[] {
  const { keywords, strict, language } = subject.question;
  if (!keywords) return [];
  const full = new Set<DescribedKey>(subject.key.references.filter((it) => it.credit === 1));
  return earningKeys(subject).flatMap((key): Problem | [] => {
    const { text, field } = key;
    const input = { reference: text, answer: text, literal: true, keywords, strict, language };
    const reasons = checkAnswer(input)?.reasons ?? [];
    if (reasons.includes('forbidden-keyword')) {
      const message = `${quote(text)} holds a forbidden key word, so it would fail as an answer.`;
      return error('conflicting-keys', field, message);
    }
    if (!full.has(key) || !reasons.includes('missing-keyword')) return [];
    const message = `${quote(text)} lacks a required key word, so it would not earn full marks as an answer.`;
    return error('conflicting-keys', field, message);
  });
}

export const findConflicts = (subject: Subject): Problem[] =>
  [betweenReferences, amongPoints, withKeywords].flatMap((find) => find(subject));
