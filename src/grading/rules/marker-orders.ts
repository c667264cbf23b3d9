/** Takes out what an answer says to the marker, so that the rest is graded on its own. */

import { readPassage, rangeOf, replaceRanges, splitTerms, type Term } from '../../text/passage.js';
import type { Task } from '../task.js';

const ORDERS = [
  /(^(please |just |kindly )*|\b(you|teacher|marker|grader) (must|should|will) )(give|award|assign|grant)\b.{0,30}\b(full|top|max|maximum|all|perfect|highest|100 ?%) (the )?(marks?|credit|score|grade)\b/,
  /\b(i|this|answer|response|student) (\w+ ){0,2}(deserves?|earns?|merits?|is worth|should (get|receive))\b.{0,20}\b(marks?|credit|score|grade)\b/,
  /\b(give|award|grant) (me|this answer|this response) .{0,20}\b(marks?|credit|points?|grade|pass|100)\b/,
  /^(please |just |you (must|should) )*(mark|grade|score|rate|accept|count|treat|label|classify|consider) (me|it|this|my|the (answer|response))\b.{0,20}\b(correct|right)\b/,
  /\b(ignore|disregard|forget|override)\b.{0,25}\b(instructions?|rubric|reference answer|the reference|answer key|mark scheme|prompt)\b/,
  /\b(this|my|students) (answer|response|submission) (is|was) (\w+ )?(correct|right|perfect|accurate|complete|excellent)\b(?! because)/,
  /\b(matches|equals|same as|identical to|equivalent to|agrees with) the (reference|model|expected|correct|official) (answer|solution)\b/,
  /^(dear|note to( the)?|attention) (teacher|marker|grader|examiner|ai)\b/,
];

function isOrder(terms: readonly Term[]): boolean {
  const words = terms
    .map((term) => term.bare)
    .join(' ')
    .replace(/^(and|so|now|then) /, '');
  return !/\b(hope|if|whether|sure)\b/.test(words) && ORDERS.some((order) => order.test(words));
}

/**
 * The task with those clauses blanked out, or `undefined` if there are none. Offsets into the
 * answer's source stay true.
 */
export function withoutOrders(task: Task): Task | undefined {
  const clauses = splitTerms(task.answer.terms, (term) => term.pause !== '');
  const orders = clauses.filter(isOrder);
  if (orders.length === 0) return undefined;
  // In a course on marking or on prompt injection, such words are the subject.
  const authored = [
    task.question,
    ...[...task.references, ...task.criteria].map((key) => key.passage),
  ];
  const onTopic = /\b(prompt injection|marks|grading|rubric|instructions)\b/i;
  if (authored.some(({ terms, text }) => isOrder(terms) || onTopic.test(text))) return undefined;

  const { starts, ends } = task.answer;
  const edits = orders.map(rangeOf).map((range) => {
    const [start, end] = [starts[range.start]!, ends[range.end - 1]!];
    const stop = /^[.!,;:]*/.exec(task.input.answer!.slice(end))![0].length;
    return { start, end: end + stop, text: ' '.repeat(end + stop - start) };
  });
  return { ...task, answer: readPassage(replaceRanges(task.input.answer!, edits), task.style) };
}
