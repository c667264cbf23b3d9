/**
 * Uses course text in two ways. It is never joined to the answer, since the model would then
 * credit the learner with what the course says.
 */

import { isContent, withoutArticles } from '../text/english.js';
import {
  rangeOf,
  readPassage,
  replaceRanges,
  splitTerms,
  type Passage,
  type Term,
} from '../text/passage.js';
import { rootOf, type Key, type Task } from './task.js';

const MAX_NAME_TERMS = 4;
const MAX_MEANING_TERMS = 20;
/** The model reads only the question's last 40 tokens, so a longer lead would be cut. */
const MAX_QUESTION_WORDS = 30;
/** A sentence is relevant if it shares this many words with the answer and the references. */
const LEAST_SHARED = 2;

const DEFINES =
  / (?:means|mean|stands for|refers to|is short for|is another (?:word|name|term) for|is the same as|(?:is|are) (?:also )?(?:called|known as)|is defined as|bedeutet|steht für|=|—|-) |: /i;
const LEAD = /^.*, |^(?:here |in this \w+ )?(?:the (?:word|term|verb|phrase|abbreviation) )?/i;

interface Synonym {
  from: Term[];
  to: Passage;
}

export interface Course {
  synonyms: Synonym[];
  sentences: { text: string; roots: Set<string> }[];
}

const rootsOf = (terms: readonly Term[]): Set<string> =>
  new Set(terms.filter(isContent).map(rootOf));

/** Reads "x means y", "x: y" and the like. Each gives a synonym in both directions. */
function readDefinition(sentence: string, task: Task): Synonym[] {
  const match = DEFINES.exec(sentence);
  if (!match) return [];
  const sides = [
    sentence.slice(0, match.index).replace(LEAD, ''),
    sentence.slice(match.index + match[0].length),
  ];
  const [name, meaning] = sides.map((side) =>
    readPassage(side.replace(/^['"]|['"]$/g, ''), task.style),
  ) as [Passage, Passage];
  const usable = ({ terms }: Passage, most: number) =>
    terms.length <= most && terms.some(isContent);
  if (!usable(name, MAX_NAME_TERMS) || !usable(meaning, MAX_MEANING_TERMS)) return [];
  return [
    { from: withoutArticles(name.terms), to: meaning },
    { from: withoutArticles(meaning.terms), to: name },
  ];
}

export function readCourse(task: Task): Course {
  const { text, terms } = readPassage(task.input.context ?? '', task.style);
  const parts = splitTerms(terms, (term) => term.pause === '.' || text[term.start - 2] === ';');
  const sentences = parts.map((part) => {
    const { start, end } = rangeOf(part);
    return { text: text.slice(start, end), roots: rootsOf(part) };
  });
  return { sentences, synonyms: sentences.flatMap((each) => readDefinition(each.text, task)) };
}

/** The answer with the course's terms put in the key's words, or `undefined` if none applies. */
export function translateAnswer(key: Key, task: Task, course: Course): string | undefined {
  if (course.synonyms.length === 0) return undefined;
  const wanted = rootsOf(key.passage.terms);
  const share = (terms: readonly Term[], has: (root: string) => boolean): number => {
    const roots = [...rootsOf(terms)];
    return roots.filter(has).length / roots.length;
  };
  const useful = course.synonyms.filter(
    ({ from, to }) =>
      share(to.terms, (root) => wanted.has(root)) >= 0.5 &&
      share(from, (root) => wanted.has(root)) < 1 &&
      // To "What is osmosis?", the word "osmosis" must not stand for its definition.
      share(from, (root) => task.asked.has(root)) < 1,
  );

  const terms = withoutArticles(task.answer.terms);
  const roots = terms.map(rootOf);
  const phrases = useful.map(({ from }) => from.map(rootOf));
  const edits = [];
  for (let at = 0; at < terms.length; at++) {
    const found =
      useful[phrases.findIndex((phrase) => phrase.every((root, i) => root === roots[at + i]))];
    if (!found) continue;
    edits.push({ ...rangeOf(terms.slice(at, at + found.from.length)), text: found.to.text });
    at += found.from.length - 1;
  }
  return edits.length > 0 ? replaceRanges(task.answer.text, edits) : undefined;
}

/** The question, after the sentence of the course that best links the answer to the key. */
export function questionInContext(key: Key, task: Task, course: Course): string {
  const question = task.question.text;
  if (course.sentences.length === 0) return question;
  const wanted = rootsOf(key.passage.terms);
  const given = [...rootsOf(task.answer.terms)].filter(
    (root) => !wanted.has(root) && !task.asked.has(root),
  );
  const room = MAX_QUESTION_WORDS - task.question.terms.length;
  let best = { text: '', shared: LEAST_SHARED - 1 };
  for (const { text, roots } of course.sentences) {
    if (text.split(' ').length > room) continue;
    const ofAnswer = given.filter((root) => roots.has(root)).length;
    const ofKey = [...roots].filter((root) => wanted.has(root)).length;
    if (ofAnswer > 0 && ofKey > 0 && ofAnswer + ofKey > best.shared)
      best = { text, shared: ofAnswer + ofKey };
  }
  return best.text ? `${best.text}. ${question}`.trim() : question;
}
