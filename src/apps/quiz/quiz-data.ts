import type { Question } from '../../formats/types.js';
import type { GraderOptions } from '../../options.js';
import type { QuizStrings } from './strings.js';

export type ModelName = Extract<GraderOptions['model'], string>;

export interface QuizQuestion extends Question {
  /**
   * What its progress is kept under, wherever in whichever edition it stands: a hash of its text,
   * a dot, and a hash of what it is graded against.
   */
  key: string;
}

/** What `gradelet quiz` writes into `index.html` for the page's script. */
export interface QuizData {
  version: 2;
  /** A hash of the title and the questions. */
  id: string;
  /** A hash of the whole site, which its service worker has too. */
  revision: string;
  /** For each edition whose progress may be kept in format 1, by its id: the questions' keys by their ids. */
  format1: Record<string, Record<string, string>>;
  title: string;
  questions: QuizQuestion[];
  target: 'web' | 'standalone' | 'scorm';
  /** The page's language. Each question carries its own. */
  language: string;
  model: ModelName;
  reviewBelow?: number;
  showKey: boolean;
  selfMark: boolean;
  strings: QuizStrings;
}
