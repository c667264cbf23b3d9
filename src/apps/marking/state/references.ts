/** Model answers as a teacher types or imports them. */

import { describeKey, type KeyDescription } from '../../../author/index.js';
import type { Question } from '../../../formats/index.js';
import type { Reference } from '../../../index.js';
import { inPoints } from './marks.js';

type Weighted = Exclude<Reference, string>;

const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();
const linesOf = (text: string) => text.split('\n').map(oneLine).filter(Boolean);

/** How the key is read; `undefined` if it is missing or malformed, which grading it will report. */
export function descriptionOf(question: Question): KeyDescription | undefined {
  try {
    return describeKey(question);
  } catch {
    return undefined;
  }
}

const isScheme = (reference: string, question: Question) =>
  descriptionOf({ ...question, reference })?.kind === 'scheme';

/** The references that earn full marks, which can be edited, and the others, which are kept. */
export function referencesOf(question: Question) {
  const all = [question.reference ?? []]
    .flat()
    .map((each): Weighted => (typeof each === 'string' ? { text: each } : each));
  const full = all.filter(({ credit = 1 }) => credit === 1);
  return {
    full,
    others: all.filter((each) => !full.includes(each)),
    // A lone reference may be a mark scheme, whose lines are its points.
    lines:
      full.length === 1 && isScheme(full[0]!.text, question)
        ? linesOf(full[0]!.text).join('\n')
        : full.map(({ text }) => oneLine(text)).join('\n'),
  };
}

/** Each line is an alternative, unless together they are a mark scheme. */
export function withLines(question: Question, lines: string): Question {
  const before = referencesOf(question);
  const whole = linesOf(lines).join('\n');
  if (whole === before.lines) return question;
  const texts = isScheme(whole, question) ? [whole] : linesOf(lines);
  const full = texts.map((text) => before.full.find((each) => oneLine(each.text) === text) ?? text);
  return { ...question, reference: full.length > 0 ? [...full, ...before.others] : undefined };
}

/** The marks that the key itself gives, in the question's points: for part credits, or a scheme's points. */
export function markValuesOf(question: Question): number[] {
  const { marks, points = [], references = [] } = descriptionOf(question) ?? {};
  const shares = [
    ...references.map(({ credit }) => credit),
    ...points.map((it) => it.marks / marks!),
  ];
  return shares.map((share) => inPoints(share, question.points));
}
