/** Moodle's responses report: `Question N`, `Response N`, `Right answer N`, in any language. */

import { invalidFile } from '../invalid-file.js';
import { keyOf } from '../table/cells.js';
import type { Layout } from './layout.js';

const QUESTION = /^(question|frage|pregunta|questão|pergunta|domanda|vraag)$/;
const RESPONSE = /^(response|answer|antwort|réponse|respuesta|resposta|risposta|antwoord)$/;
const MARK = /^(marks?|score|points)$/;
/** As in `Grade/10.00`. */
const TOTAL = /\/\s*\d+([.,]\d+)?$/;

export function moodle(header: string[]): Layout | undefined {
  /** For each word that numbered headers start with, the column of each number. */
  const series = new Map<string, Map<string, number>>();
  for (const [column, cell] of header.entries()) {
    const [, word, number] = /^(\D+?) ?(\d+)$/.exec(keyOf(cell)) ?? [];
    if (!word || !number || TOTAL.test(cell)) continue;
    series.set(word, (series.get(word) ?? new Map<string, number>()).set(number, column));
  }
  const marks = [...series].find(([word]) => MARK.test(word))?.[1];
  const words = [...series.keys()].filter((word) => !MARK.test(word));
  const graded = header.some((cell) => TOTAL.test(cell));
  if (!words.some((word) => RESPONSE.test(word)) && !(graded && words.length > 0)) return;

  const [question, response, reference] = rolesOf(words).map((word) => series.get(word ?? ''));
  const slots = [...response!].map(([id, answer]) => ({
    id,
    heading: `Question ${id}`,
    answer,
    question: question?.get(id),
    references: reference?.has(id) ? [reference.get(id)!] : [],
    mark: marks?.get(id),
  }));
  return { name: graded || words.includes('response') ? 'moodle' : 'plain', slots };
}

/** The words for question, response and right answer. The first and the last are optional. */
function rolesOf(words: string[]): (string | undefined)[] {
  const question = words.find((word) => QUESTION.test(word));
  const response = words.find((word) => RESPONSE.test(word));
  if (response) {
    const right = /right|correct|corret|richtige|juiste|reference|model/;
    return [question, response, words.find((word) => right.test(word))];
  }
  const [first = '', second = ''] = words;
  if (words.length === 1) return [undefined, first];
  if (words.length === 3) return words;
  if (words.length === 2 && question === first) return words;
  if (words.length === 2 && second.includes(first)) return [undefined, first, second];
  throw invalidFile(
    `It is unclear whether "${first}" or "${second}" holds the learners' answers. Export the ` +
      'report with both question text and right answers, or rename those columns "Response 1", ….',
  );
}
