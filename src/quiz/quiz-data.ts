import type { Question } from '../formats/types.js';

/** What `gradelet quiz` writes into `index.html` for the page's script. */
export interface QuizData {
  version: 1;
  /** A hash of the questions, so that saved answers never meet other questions. */
  id: string;
  title: string;
  questions: Question[];
  standalone: boolean;
}
