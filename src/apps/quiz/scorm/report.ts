/** A tally in the terms of SCORM 1.2's data model. */

import type { QuizQuestion } from '../quiz-data.js';
import type { Row, Tally } from '../tally.js';
import { shorten } from './shorten.js';

/** Of a `CMIIdentifier` and of a `CMIFeedback`. */
const MAX_CHARACTERS = 255;

type Fields = Record<string, string | number>;

const twoDigits = (number: number) => String(Math.floor(number)).padStart(2, '0');

/** A `CMITimespan`. */
export function timespan(milliseconds: number): string {
  const seconds = milliseconds / 1000;
  return [Math.min(seconds / 3600, 9999), (seconds / 60) % 60, seconds % 60]
    .map(twoDigits)
    .join(':');
}

/** The fields under `cmi.core`. @param mastery The LMS's pass mark, or an empty string. */
export function coreFields({ rows, results, earned, possible }: Tally, mastery: string): Fields {
  const raw = possible > 0 ? Math.round((100 * earned) / possible) : 0;
  const passed = possible > 0 && (100 * earned) / possible >= Number(mastery);
  const outcome = mastery === '' ? 'completed' : passed ? 'passed' : 'failed';
  return {
    'score.raw': raw,
    lesson_status: results.length === rows.length ? outcome : 'incomplete',
  };
}

/** The model has no field for the question, so this holds as much of it as ASCII can. */
function identifier({ id, question, key }: QuizQuestion): string {
  const plain = (text: string) =>
    text
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .replace(/[^A-Za-z\d]+/g, '_');
  // Two ids may become one when they lose their other characters.
  const own = /^[A-Za-z\d]{1,50}$/.test(id) ? id : plain(key);
  return plain(`${own} ${question}`).slice(0, MAX_CHARACTERS).replace(/_$/, '');
}

/** The fields of one `cmi.interactions.n`, its `id` first. */
export function interactionFields({ question, result, report }: Required<Row>): Fields {
  // The model has no field for a doubt or a self-mark, and a teacher reads the response.
  const flag = report.by !== 'grader' || result.keySeen ? `[${report.words}] ` : '';
  const time = new Date(result.answeredAt);
  return {
    id: identifier(question),
    type: 'fill-in',
    weighting: question.points,
    student_response: shorten(flag + result.answer.replace(/\s+/g, ' ').trim(), MAX_CHARACTERS),
    result: { correct: 'correct', partial: report.mark, incorrect: 'wrong' }[report.verdict],
    time: [time.getHours(), time.getMinutes(), time.getSeconds()].map(twoDigits).join(':'),
  };
}
