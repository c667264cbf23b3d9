/** The tables that people make themselves: a row for each answer, or a row for each learner. */

import { invalidFile } from '../invalid-file.js';
import { QUESTION, REFERENCE } from '../questions/column-names.js';
import { isAmbiguous, isDetail } from './details.js';
import { type Column, type Layout, mostly, rolesOf, type Slot } from './layout.js';
import { identityOf } from './learners.js';
import { maximumIn, readMark } from './read-marks.js';

const ANSWER = /^((student|learner|pupil) ?(s )?)?(answers?|responses?|antwort)( text)?$/;
const QUESTION_ID = /^((question|q) ?(id|number|no)|item( id)?)$/;
/** It may hold a question's number or its text. */
const SHORT_QUESTION = /^(q|qn|qu|task|aufgabe)$/;
const MAXIMUM = '( (out of |max )?\\d+( \\d+)?)?';
const MARK = new RegExp(`^(marks?|score|grade|label|correct|teacher s? ?mark|punkte)${MAXIMUM}$`);
const MARK_BESIDE = new RegExp(
  `^(q(uestion)? ?\\d+ )?(marks?|score|points|punkte|correct)\\d*${MAXIMUM}$`,
);
const OUT_OF = /^(out of|max(imum)?( (points|marks?|score))?|points possible)$/;

const named = (columns: Column[], name: RegExp) => columns.filter(({ key }) => name.test(key));

function answerColumns(columns: Column[]): Column[] {
  const answers = named(columns, ANSWER);
  const isShort = answers.length === 0 && columns.some(({ title }) => /^q$/i.test(title));
  return isShort ? columns.filter(({ title }) => /^a$/i.test(title)) : answers;
}

/** Whether the header has both a column of questions and one of answers. */
export const namesBoth = (columns: Column[]): boolean =>
  answerColumns(columns).length > 0 &&
  [QUESTION, QUESTION_ID, SHORT_QUESTION].some((name) => named(columns, name).length > 0);

const readsAsQuestion = (column: Column) =>
  /\?|^q?\d/i.test(column.title) || column.key.split(' ').length > 2 || isAmbiguous(column);

/** Where learners come again, a column that tells their rows apart names the question. */
function unnamedQuestion(others: Column[], columns: Column[]): Column | undefined {
  const learner = columns.find(identityOf);
  const repeats = ({ sample }: Column) => new Set(sample).size < sample.length;
  const holdsQuestions = (it: Column) =>
    mostly(it, /\?$/) || (learner && repeats(learner) && repeats(it));
  return others.find(
    (it) => !readsAsQuestion(it) && new Set(it.sample).size > 1 && holdsQuestions(it),
  );
}

export function rowForEachAnswer(columns: Column[]): Layout | undefined {
  const one = (name: RegExp) => named(columns, name)[0];
  const answers = answerColumns(columns);
  if (answers.length === 0) return undefined;
  // In "question, answer, response", the answer is the key.
  const responses = answers.filter(({ key }) => key !== 'answer');
  const [answer, twin] = responses.length > 0 ? responses : answers;
  const keys = named(columns, REFERENCE);
  const references = keys.length > 0 ? keys : answers.filter((it) => it !== answer);
  const mark = one(MARK) ?? one(/^points$/);
  const outOf = one(OUT_OF) ?? (one(MARK) && one(/^points$/));

  const taken = new Set([...answers, ...references, mark, outOf]);
  const others = columns.filter((it) => !taken.has(it) && !identityOf(it) && !isDetail(it, true));
  const short = one(SHORT_QUESTION);
  const isNumbered = short && (one(QUESTION) || mostly(short, /^\d[\w.()]{0,5}$/));
  const questionId = one(QUESTION_ID) ?? (isNumbered ? short : undefined);
  let question = one(QUESTION) ?? (isNumbered ? undefined : short);
  if (!question && !questionId) {
    question = unnamedQuestion(others, columns);
    // Beside other questions, "Answer" heads one more.
    if (!question && others.some(readsAsQuestion) && columns.some(identityOf)) return undefined;
  }
  if (twin) {
    throw invalidFile(
      `Both "${answer!.title}" and "${twin.title}" could hold the learners' answers. ` +
        'Rename one, or head each column with its question.',
      'columns',
    );
  }
  const slot: Slot = {
    heading: '',
    answer: answer!.at,
    question: question?.at,
    questionId: questionId?.at,
    references: references.map(({ at }) => at),
    mark: mark?.at,
    outOf: outOf?.at,
    points: maximumIn(mark?.title ?? ''),
  };
  return { name: 'plain', slots: [slot] };
}

/** That of a question, in the header of its marks. A maximum is none. */
const numberIn = ({ title }: Column) =>
  /^[^/([]*?(?<!(?:out of|max\.?) ?\d*)(\d+)/i.exec(title)?.[1];

/** Makes a question of each column that the layout leaves open, unless it is something else. */
export function withQuestionColumns(layout: Layout, columns: Column[]): Layout {
  const { slots, extras = [], openFrom = columns.length } = layout;
  const taken = new Set([...rolesOf(slots).keys(), ...extras]);
  const first = slots[0]?.answer ?? Infinity;
  const found: Slot[] = [];
  const byNumber = new Map<string | undefined, Slot>();
  /** The question that `Q2 mark` or `Mark 2` names. */
  function numbered(mark: Column): Slot | undefined {
    const number = numberIn(mark);
    return number ? (byNumber.get(number) ?? found[Number(number) - 1]) : undefined;
  }
  for (const column of columns.slice(openFrom)) {
    const { at, key, title } = column;
    if (taken.has(at) || identityOf(column)) continue;
    const last = found.at(-1);
    const follows = last && Math.max(last.answer, last.mark ?? 0, ...last.references!) === at - 1;
    if (MARK_BESIDE.test(key) && (!column.sample[0] || mostly(column, readMark))) {
      const owner = [numbered(column), follows ? last : undefined].find((it) => it && !it.mark);
      if (owner) Object.assign(owner, { mark: at, points: maximumIn(title) });
    } else if (follows && REFERENCE.test(key)) last.references!.push(at);
    else if (!isDetail(column, !last && at < first)) {
      found.push({ heading: title, answer: at, references: [] });
      byNumber.set(/^(?:q|question)? ?(\d+)\b/.exec(key)?.[1], found.at(-1)!);
    }
  }
  // A lone mark at the end of a row is the learner's total, not the last question's.
  const last = found.at(-1);
  const isTotal = last?.mark && found.length > 1 && found.every((it) => it === last || !it.mark);
  if (isTotal && !numberIn(columns[last.mark!]!)) {
    Object.assign(last, { mark: undefined, points: undefined });
  }
  return { ...layout, slots: [...slots, ...found].sort((a, b) => a.answer - b.answer) };
}
