/** Takes a question's key and the teacher's marks to another class, or into a quiz. */

import type { Example, Question } from '../../../formats/index.js';
import { hasWording, matchQuestions } from '../../../formats/match-questions.js';
import type { ClassWork } from './class-work.js';
import { type TeacherMark, verdictOf } from './marks.js';
import { isFirstReading } from './second-reading.js';
import type { Sheet } from './sheet.js';

const MOST_IN_DOMAIN = 2000;

export interface Key {
  question: Question;
  /** By the answer's text. */
  marks: Map<string, TeacherMark>;
}

export function keyOfSheet({ question, edits, responses }: Sheet): Key {
  const own = [...edits.marks].map(([place, mark]) => [responses[place]!.answer, mark] as const);
  return { question, marks: new Map([...edits.carried, ...own].filter(([text]) => text.trim())) };
}

/** A domain is left behind: the examples teach the same, and keep the grader's own grades apart. */
export function keyOfQuestion({ examples = [], ...question }: Question): Key {
  const markOf = ({ label, score = 0.5 }: Example) => ({
    score: label === true || label === 'correct' ? 1 : label === 'partial' ? score : 0,
  });
  delete question.domain;
  return { question, marks: new Map(examples.map((it) => [it.answer, markOf(it)])) };
}

/** A JSON file of questions. The marks are its `examples`, and its `domain` for a quiz. */
export async function writeKeys(title: string, sheets: Sheet[]): Promise<string> {
  const questions: Question[] = [];
  for (const sheet of sheets.filter(({ hasKey }) => hasKey)) {
    const { question, marks } = keyOfSheet(sheet);
    const examples = [...marks].map(([answer, { score }]): Example => {
      const partly = verdictOf(score) === 'partial';
      return partly ? { answer, label: 'partial', score } : { answer, label: score >= 1 };
    });
    const fits = examples.length > 0 && examples.length <= MOST_IN_DOMAIN;
    const domain = fits ? await sheet.marking?.toDomain(title) : undefined;
    // A quiz grades with the first reader, whichever read the class's first answer.
    const first = [...sheet.grades.values()].find(isFirstReading);
    if (domain && first) domain.model = first.model;
    questions.push({ ...question, ...(examples.length > 0 && { examples }), domain });
  }
  return `${JSON.stringify({ version: 1, title, questions }, null, 2)}\n`;
}

const keyText = ({ reference = [], rubric }: Question) =>
  JSON.stringify([[reference].flat(), rubric]);

/** What taking these keys would do to a class. Nothing is changed yet. */
export function planCarry({ sheets }: ClassWork, keys: Key[]) {
  const questions = (all: { question: Question }[]) => all.map(({ question }) => question);
  const matches = matchQuestions(questions(sheets), questions(keys));
  const changes = sheets.flatMap((sheet, at) => {
    const key = keys.find(({ question }) => question === matches[at]);
    if (!key) return [];
    const { question: own, edits } = sheet;
    // Marks that the class's file holds are out of its own maximum.
    const marked = edits.reopened.size > 0 || sheet.responses.some((it) => it.mark !== undefined);
    const question = {
      ...key.question,
      id: own.id,
      question: hasWording(own) ? own.question : key.question.question,
      points: marked ? own.points : key.question.points,
    };
    const replaces = (sheet.hasKey && keyText(own) !== keyText(question)) || Boolean(edits.draft);
    const carried = new Map([...edits.carried, ...key.marks]);
    return {
      sheet,
      replaces,
      marks: key.marks.size,
      edits: { question, carried, draft: undefined },
    };
  });
  return { changes, unmatched: questions(keys).filter((question) => !matches.includes(question)) };
}
