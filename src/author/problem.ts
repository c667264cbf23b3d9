import { excerpt } from '../formats/invalid-file.js';
import type { Problem } from './types.js';

const problem =
  (level: Problem['level']) =>
  <Code extends string>(code: Code, field: string, message: string): Problem<Code> => ({
    level,
    code,
    field,
    message,
  });

export const error = problem('error');
export const advice = problem('advice');

/** An author's or a learner's text, as a message shows it. */
export const quote = (text: string): string => `"${excerpt(text, 90)}"`;
