/** A question that is well formed, as the checks see it. */

import type { Question } from '../formats/types.js';
import { checkAnswer } from '../grading/check-answer.js';
import type { Grade, GradeInput } from '../grading/types.js';
import { languageOf } from '../languages/index.js';
import { isContent } from '../languages/word-classes.js';
import { readPassage, type Term } from '../text/passage.js';
import type { DescribedKey, KeyDescription } from './types.js';

export interface Subject {
  question: Omit<GradeInput, 'answer'> & Partial<Question>;
  key: KeyDescription;
}

/** The references and points that earn something. */
export const earningKeys = ({ key }: Subject): DescribedKey[] => [
  ...key.references.filter((it) => it.credit > 0),
  ...key.points,
];

export function termsOf(text: string, { key }: Subject): Term[] {
  const style = { language: languageOf(key.language), decimalComma: false, literal: false };
  return readPassage(text, style).terms;
}

export const contentOf = (text: string, subject: Subject): string[] =>
  termsOf(text, subject)
    .filter(isContent)
    .map((term) => term.root);

/** What the rules make of `answer` against one key alone, with the question's settings. */
export function ruleOn(key: string, answer: string, { question }: Subject): Grade | undefined {
  const { strict, literal, tolerance, language, expect } = question;
  const settings = { question: question.question, strict, literal, tolerance, language, expect };
  return checkAnswer({ ...settings, reference: key, answer });
}
