/** Moodle's responses report: `Question N`, `Response N`, `Right answer N`, in any language. */

import { invalidFile } from '../invalid-file.js';
import { type Column, isAdded, type Layout, mostly, placesBefore } from './layout.js';
import { maximumIn, readMark } from './read-marks.js';

const QUESTION = /^(question|frage|pregunta|questão|pergunta|domanda|vraag)$/;
const RESPONSE = /^(response|answer|antwort|réponse|respuesta|resposta|risposta|antwoord)$/;
const RIGHT = /right|correct|corret|richtige|juiste|reference|model/;
const MARK = /^(marks?|score|points)$/;
/** As in `Grade/10.00`. */
const TOTAL = /^[^\d/]+\/ ?\d+([.,]\d+)?$/;
/** As in `Q. 1 /2.00`, which the grades report has for each question. */
const GRADE = /^\p{L}{1,3}\.? ?(\d+) ?\/ ?\d+([.,]\d+)?$/u;

/** The columns of one word, by their numbers. */
type Series = Map<string, number>;

function seriesIn(columns: Column[]): Map<string, Series> {
  const series = new Map<string, Series>();
  for (const { key, title, at } of columns) {
    const [, word, number] = /^(\D+?) ?(\d+)$/.exec(key) ?? [];
    if (!word || !number || TOTAL.test(title)) continue;
    if (!series.has(word)) series.set(word, new Map());
    if (!series.get(word)!.has(number)) series.get(word)!.set(number, at);
  }
  return series;
}

/** In a language whose words are not known: after the total, each column has its number, from 1 on. */
function hasReportShape(asked: Column[], series: Series[]): boolean {
  const count = series.reduce((sum, each) => sum + each.size, 0);
  const numbered = new Set(series.flatMap((each) => [...each.values()]));
  const countsUp = (each: Series) => [...each.keys()].every((id, at) => id === String(at + 1));
  return (
    count > 0 && series.every(countsUp) && asked.slice(-count).every(({ at }) => numbered.has(at))
  );
}

export function moodle(all: Column[]): Layout | undefined {
  const columns = all.filter((column) => column.title && !isAdded(column));
  const total = columns.find(({ title }) => TOTAL.test(title));
  const grades = new Map(
    columns
      .filter(
        (column) => GRADE.test(column.title) && (!column.sample[0] || mostly(column, readMark)),
      )
      .map((column) => [GRADE.exec(column.title)![1]!, column]),
  );
  const series = seriesIn(columns);
  const words = [...series.keys()].filter((word) => !MARK.test(word));
  const isNamed = words.some((word) => RESPONSE.test(word));
  if (!isNamed && !(total && hasReportShape(columns, [...series.values()]) && words[0])) {
    if (!total || columns.at(-1) !== [...grades.values()].at(-1)) return undefined;
    throw invalidFile(
      "The file is Moodle's grades report, which holds marks but no answers. Download the " +
        "quiz's Responses report, with the question text and the right answer.",
    );
  }

  const marks = [...series].find(([word]) => MARK.test(word))?.[1];
  const [question, response, reference] = rolesOf(words).map((word) => series.get(word ?? ''));
  const slots = [...response!].map(([id, answer]) => ({
    id,
    heading: `Question ${id}`,
    answer,
    question: question?.get(id),
    references: reference?.has(id) ? [reference.get(id)!] : [],
    mark: marks?.get(id) ?? grades.get(id)?.at,
    points: maximumIn(grades.get(id)?.title ?? ''),
  }));
  const name = total || words.includes('response') ? 'moodle' : 'plain';
  // All that the report has before its total is about the learner and the attempt.
  const first = slots[0]!.question ?? slots[0]!.answer;
  const isReport = total && total.at < first && /[.,]\d+$/.test(total.title);
  const lead = isReport ? placesBefore(total.at + 1) : [];
  return { name, slots, extras: lead, openFrom: lead.length };
}

/** The words for question, response and right answer. The first and the last are optional. */
function rolesOf(words: string[]): (string | undefined)[] {
  const question = words.find((word) => QUESTION.test(word));
  const response = words.find((word) => RESPONSE.test(word));
  if (response) return [question, response, words.find((word) => RIGHT.test(word))];
  const [first = '', second = ''] = words;
  if (words.length === 1) return [undefined, first];
  if (words.length === 3) return words;
  if (words.length === 2 && question === first) return words;
  if (words.length === 2 && second.includes(first)) return [undefined, first, second];
  throw invalidFile(
    `It is unclear whether "${first}" or "${second}" holds the learners' answers. Export the ` +
      'report with both question text and right answers, or rename those columns "Response 1", ….',
    'columns',
  );
}
