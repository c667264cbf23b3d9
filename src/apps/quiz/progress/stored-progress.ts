/** The records that quizzes keep in `localStorage`. */

import type { QuizData } from '../quiz-data.js';
import { type Checked, merge, noProgress, type Progress } from './progress.js';

const PREFIX = 'gradelet-quiz:';

/** Format 1 stood under the quiz's id, went by the questions' ids, and had no times. */
interface Format1 {
  version: 1;
  name: string;
  drafts: [string, string][];
  results: [string, Checked][];
}

interface Format2 {
  version: 2;
  /** The id of the edition that wrote it, by which a quiz that has moved finds it. */
  quiz: string;
  progress: Progress;
}

export interface Stored {
  name: string;
  /** There is none if the record is another quiz's, or can't be read. */
  progress?: Progress;
  outdated?: boolean;
}

/** A quiz that is published again is still at its address. */
export const ownName = () => `${PREFIX}2:${location.pathname.replace(/index\.html$/, '')}`;

export const isQuizRecord = (name: string) => name.startsWith(PREFIX);

function fromFormat1({ name, drafts, results }: Format1, keys: Record<string, string>): Progress {
  const table = <Value>(entries: [string, Value][], timeOf: (value: Value) => number) =>
    Object.fromEntries(
      entries
        .filter(([id]) => Object.hasOwn(keys, id))
        .map(([id, value]) => [keys[id], { at: timeOf(value), value }]),
    );
  return {
    ...noProgress(),
    learner: { name: { at: 1, value: name } },
    drafts: table(drafts, () => 1),
    results: table(results, ({ answeredAt }) => Date.parse(answeredAt)),
  };
}

/** @throws If a value is not of the kind that the page will take it for. */
function checked(given: Progress): Progress {
  const progress = merge(noProgress(), given);
  const results = Object.values(progress.results).map(({ value }) => value);
  const texts = [...Object.values(progress.drafts), ...Object.values(progress.learner)];
  const whole =
    texts.every(({ value }) => typeof value === 'string') &&
    results.every(({ grade }) => Array.isArray(grade.reasons) && Array.isArray(grade.feedback));
  if (!whole || !Number.isFinite(progress.since)) throw new Error('The record is damaged.');
  return progress;
}

function readRecord(name: string, quiz: QuizData): Stored {
  try {
    const record = JSON.parse(localStorage.getItem(name)!) as Format1 | Format2;
    const keys = quiz.format1[name.slice(PREFIX.length)];
    if (record.version === 1 && keys) {
      return { name, progress: checked(fromFormat1(record, keys)), outdated: true };
    }
    if (record.version === 2 && (name === ownName() || record.quiz === quiz.id)) {
      return { name, progress: checked(record.progress) };
    }
  } catch {
    // It holds no progress, and can still be erased.
  }
  return { name };
}

/** Every quiz's record on this origin. */
export function readRecords(quiz: QuizData): Stored[] {
  try {
    return Object.keys(localStorage)
      .filter(isQuizRecord)
      .map((name) => readRecord(name, quiz));
  } catch {
    // Storage that is blocked holds none.
    return [];
  }
}

/** @throws If storage is blocked or full. */
export function writeRecord(quiz: QuizData, progress: Progress): void {
  const record: Format2 = { version: 2, quiz: quiz.id, progress };
  localStorage.setItem(ownName(), JSON.stringify(record));
}
