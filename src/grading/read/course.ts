/**
 * Uses course text in two ways. It is never joined to the answer, since the model would then
 * credit the learner with what the course says.
 */

import { withoutArticles } from '../../languages/grammar.js';
import { patternsFor } from '../../languages/index.js';
import { isContent } from '../../languages/word-classes.js';
import { cleanText } from '../../text/clean-text.js';
import {
  rangeOf,
  readPassage,
  replaceRanges,
  type Passage,
  type Style,
  type Term,
} from '../../text/passage.js';
import type { Course, Key, Task } from './task.js';

const MAX_NAME_TERMS = 4;
const MAX_MEANING_TERMS = 20;
/** Of the definitions that bear on the keys, this many are read. */
const MAX_DEFINITIONS = 64;
/** A longer sentence is no short definition, and would not fit before the question. */
const LONGEST_SENTENCE = 250;
const OPENING_LETTERS = 3;

/** Not so the stops of "3.5" and "U.S.". */
const SENTENCE_END = /[!?。\n]|; |(?<!\p{Lu}\.\p{Lu})\.(?!\d|\p{Lu}\.)/u;
const DEFINING_MARK = / [=—-] |: /;

const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? [];

/** The roots of the terms that carry meaning. */
export const rootsOf = (terms: readonly Term[]): Set<string> =>
  new Set(terms.filter(isContent).map((term) => term.root));

function withoutLead(name: string): string {
  const comma = name.lastIndexOf(', ');
  if (comma >= 0) return name.slice(comma + 2);
  return patternsFor('definitionLead').reduce((rest, lead) => rest.replace(lead, ''), name);
}

/** Reads "x means y", "x: y" and the like. Each gives a synonym in both directions. */
function readDefinition(sentence: string, marks: RegExp[], style: Style): Course['synonyms'] {
  const [match] = marks
    .map((pattern) => pattern.exec(sentence))
    .filter((found) => found !== null)
    .sort((a, b) => a.index - b.index);
  if (!match) return [];
  const sides = [
    withoutLead(sentence.slice(0, match.index)),
    sentence.slice(match.index + match[0].length),
  ];
  const [name, meaning] = sides.map((side) =>
    readPassage(side.replace(/^['"]|['"]$/g, ''), style),
  ) as [Passage, Passage];
  const usable = ({ terms }: Passage, most: number) =>
    terms.length <= most && terms.some(isContent);
  if (!usable(name, MAX_NAME_TERMS) || !usable(meaning, MAX_MEANING_TERMS)) return [];
  return [
    { from: withoutArticles(name.terms), to: meaning },
    { from: withoutArticles(meaning.terms), to: name },
  ];
}

/** The different sentences that have a word which begins like one of the keys'. */
function sentencesOn(keys: Key[], context: string, style: Style): string[] {
  const opening = (word: string) => word.slice(0, OPENING_LETTERS);
  const wanted = new Set(
    keys
      .flatMap((key) => key.passage.terms.filter(isContent))
      .flatMap((term) => [term.root, term.bare, ...wordsOf(term.lower)].map(opening)),
  );
  const all = cleanText(context, style.literal).text.split(SENTENCE_END);
  return [...new Set(all.map((sentence) => sentence.trim()))].filter(
    (text) =>
      text.length <= LONGEST_SENTENCE &&
      wordsOf(text.toLowerCase()).some((word) => wanted.has(opening(word))),
  );
}

export function readCourse(context: string, keys: Key[], style: Style): Course {
  const texts = context ? sentencesOn(keys, context, style) : [];
  const marks = [...patternsFor('defines'), DEFINING_MARK];
  const synonyms = texts
    .filter((text) => marks.some((mark) => mark.test(text)))
    .slice(0, MAX_DEFINITIONS)
    .flatMap((text) => readDefinition(text, marks, style));
  let sentences: ReturnType<Course['sentences']> | undefined;
  const read = (text: string) => ({ text, roots: rootsOf(readPassage(text, style).terms) });
  return { synonyms, sentences: () => (sentences ??= texts.map(read)) };
}

/** The answer with the course's terms put in the key's words, or `undefined` if none applies. */
export function translateAnswer(key: Key, task: Task): string | undefined {
  const { course } = task;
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
  const roots = terms.map((term) => term.root);
  const phrases = useful.map(({ from }) => from.map((term) => term.root));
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
