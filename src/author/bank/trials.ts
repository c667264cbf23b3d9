/** Answers whose grades are known beforehand, and what it means if one comes out otherwise. */

import type { Example } from '../../formats/types.js';
import type { Grade } from '../../grading/types.js';
import { AUTHOR_WORDS } from '../../languages/author-words.js';
import { isNegation } from '../../languages/word-classes.js';
import { advice, error, quote } from '../problem.js';
import { contentOf, ruleOn, termsOf, type Subject } from '../subject.js';
import type { BankProblem } from './types.js';

export interface Trial {
  answer: string;
  judge(grade: Grade): BankProblem | undefined;
}

/** How many of the following questions are searched for one with another answer. */
const NEIGHBOURS = 5;
/** A key of more words is denied as a statement. */
const TERM_WORDS = 3;

function verdictOf({ correct, label, marks, reasons, needsReview }: Grade): string {
  const verdict = correct ? 'right' : label === 'partial' ? 'partly right' : 'wrong';
  const notes = [
    ...(marks ? [`${marks.awarded} of ${marks.of} marks`] : []),
    ...reasons,
    ...(needsReview ? ['sent to review'] : []),
  ];
  return notes.length > 0 ? `${verdict} (${notes.join(', ')})` : verdict;
}

/** The three labels that earn nothing count as one: an author can't steer between them. */
function meets({ label }: Example, grade: Grade): boolean {
  if (typeof label === 'boolean') return grade.correct === label;
  return label === 'correct' || label === 'partial' ? grade.label === label : grade.score === 0;
}

function exampleTrial(example: Example, at: number, { key }: Subject): Trial {
  const { answer, label } = example;
  const field = `examples[${at}]`;
  const right = label === true || label === 'correct';
  const wanted = right ? 'right' : label === 'partial' ? 'partly right' : 'wrong';
  const remedy =
    key.points.length > 0
      ? right || label === 'partial'
        ? 'Check how the points were read, and accept its wording in the point that it makes.'
        : 'Make the point that it earns more exact, or reject its wording.'
      : `If the example is so, add it as a reference${right ? '' : ` with credit ${label === 'partial' ? 0.5 : 0}`}.`;
  return {
    answer,
    judge(grade) {
      if (!meets(example, grade)) {
        const message = `${quote(answer)} should be ${wanted}, and is graded ${verdictOf(grade)}. ${remedy}`;
        return error('failed-example', field, message);
      }
      if (!grade.needsReview) return undefined;
      const message = `${quote(answer)} is graded ${wanted}, but goes to review.`;
      return advice('unsure-example', field, message);
    },
  };
}

/** Answers that earn full marks by the key's own words. */
export function modelAnswers({ key }: Subject): { text: string; field: string }[] {
  const plain = key.references
    .filter(({ credit }) => credit === 1)
    .map(({ accepted, field }) => ({ text: accepted[0]!, field }));
  if (key.points.length === 0 || key.unread.length > 0) return plain;
  const best = key.groups.flatMap(({ points, needed }) => {
    const own = points.map((at) => key.points[at]!);
    const dearest = own.toSorted((a, b) => b.marks - a.marks).slice(0, needed);
    return own.filter((point) => dearest.includes(point));
  });
  const text = best
    .map(({ label, accepted }) => `${label ? `${label}: ` : ''}${accepted[0]}`)
    .join('; ');
  return [{ text, field: key.kind === 'rubric' ? 'rubric' : best[0]!.field }, ...plain];
}

function keyTrials(subject: Subject): Trial[] {
  return modelAnswers(subject).map(({ text, field }) => ({
    answer: text,
    judge(grade) {
      if (grade.correct) return undefined;
      const message = `The key's own answer, ${quote(text)}, is graded ${verdictOf(grade)}. Check how it was read.`;
      return (grade.needsReview ? advice : error)('key-fails', field, message);
    },
  }));
}

/** @param surelyWrong If not, the answer may be right by chance, and only its author can tell. */
function mustFail(answer: string, what: string, surelyWrong: boolean): Trial {
  return {
    answer,
    judge(grade) {
      if (grade.reasons.includes('unsupported-language')) {
        const message = `The model ${grade.model} does not read this question's language, so whatever the rules leave goes to review.`;
        return advice('unsupported-language', 'language', message);
      }
      // With a review a person sees it, and no learner is told that it is right.
      if (!grade.correct || grade.needsReview) return undefined;
      const message = `${what}, ${quote(answer)}, passes. Make the key say more of what is particular to this question, or add this as a reference with credit 0.`;
      return (surelyWrong ? error : advice)('wrong-answer-passes', 'reference', message);
    },
  };
}

function denialOf(answer: string, subject: Subject): string | undefined {
  const { kind, language, points } = subject.key;
  const words = AUTHOR_WORDS[language];
  // To deny a denial, or the first of several points, is no clear answer.
  if (!words || points.length > 1 || termsOf(answer, subject).some(isNegation)) return undefined;
  const isWording = ['text', 'term'].includes(points[0]?.kind ?? kind);
  if (!isWording || answer.split(' ').length <= TERM_WORDS) return words.denyTerm(answer);
  return words.denyStatement(answer.replace(/^\p{Lu}(?=\p{Ll}| )/u, (it) => it.toLowerCase()));
}

/** The nearest later question is likely to be on the same topic. One with a like answer is passed over. */
function otherAnswer(subject: Subject, others: Subject[]): string | undefined {
  const own = modelAnswers(subject).map((it) => it.text);
  const words = new Set(subject.key.accepted.flatMap((it) => contentOf(it, subject)));
  return others
    .slice(0, NEIGHBOURS)
    .flatMap((other) => modelAnswers(other)[0]?.text ?? [])
    .find(
      (text) =>
        !contentOf(text, subject).every((word) => words.has(word)) &&
        !own.some((key) => ruleOn(key, text, subject)?.correct),
    );
}

export const exampleTrials = (subject: Subject): Trial[] =>
  (subject.question.examples ?? []).map((example, at) => exampleTrial(example, at, subject));

/** @param others The bank's other questions, from the next one on. */
export function trialsOf(subject: Subject, others: Subject[]): Trial[] {
  const { question = '' } = subject.question;
  const [first] = modelAnswers(subject);
  const denial = first && denialOf(first.text, subject);
  const other = first && otherAnswer(subject, others);
  return [
    ...keyTrials(subject),
    mustFail(question, 'The pasted question', true),
    ...(denial ? [mustFail(denial, 'A denial of the key', true)] : []),
    ...(other ? [mustFail(other, "Another question's key", false)] : []),
  ];
}
