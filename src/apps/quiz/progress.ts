/** A learner's progress, which is stored only while they want it kept. */

import type { Result } from '../../formats/types.js';
import type { QuizData } from './quiz-data.js';

const VERSION = 1;

export interface Progress {
  name: string;
  /** What each box holds, by the question's id. */
  drafts: Map<string, string>;
  /** The last graded answer to each question. */
  results: Map<string, Omit<Result, 'question'>>;
}

export const noProgress = (): Progress => ({ name: '', drafts: new Map(), results: new Map() });

const keyOf = (quiz: QuizData) => `gradelet-quiz:${quiz.id}`;

export function loadProgress(quiz: QuizData): Progress | undefined {
  try {
    const saved = JSON.parse(localStorage.getItem(keyOf(quiz)) ?? 'null');
    if (saved?.version !== VERSION) return undefined;
    return { name: saved.name, drafts: new Map(saved.drafts), results: new Map(saved.results) };
  } catch {
    // Storage that is blocked or damaged holds no progress.
    return undefined;
  }
}

/** Stores the progress, or erases it if there is none to keep. Returns whether that worked. */
export function storeProgress(quiz: QuizData, progress: Progress | undefined): boolean {
  try {
    if (progress) {
      const { name, drafts, results } = progress;
      const saved = { version: VERSION, name, drafts: [...drafts], results: [...results] };
      localStorage.setItem(keyOf(quiz), JSON.stringify(saved));
    } else {
      localStorage.removeItem(keyOf(quiz));
    }
    return true;
  } catch {
    return false;
  }
}
