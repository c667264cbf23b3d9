import type { Question } from '../../formats/types.js';
import type { GraderOptions } from '../../options.js';
import type { QuizStrings } from './strings.js';

/** What `gradelet quiz` writes into `index.html` for the page's script. */
export interface QuizData {
  version: 1;
  /** A hash of the questions, so that saved answers never meet other questions. */
  id: string;
  title: string;
  questions: Question[];
  standalone: boolean;
  /** The page's language. Each question carries its own. */
  language: string;
  model: Extract<GraderOptions['model'], string>;
  strings: QuizStrings;
}
