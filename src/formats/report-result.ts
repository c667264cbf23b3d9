import { markOf, standingOf } from '../grading/standing.js';
import { describeStanding, standingWords } from '../grading/standing-words.js';
import type { Result } from './types.js';

/** What the quiz's screen, the CSV, xAPI and SCORM all say of one result. */
export function reportResult({ question, grade, selfMark, keySeen }: Result, language?: string) {
  const standing = standingOf(grade, selfMark);
  return {
    ...standing,
    mark: markOf(standing, question.points),
    words: describeStanding(standing, standingWords(language), keySeen),
  };
}

export type Report = ReturnType<typeof reportResult>;
