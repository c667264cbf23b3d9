/** An input, read once into the form that rules and model work on. */

import type { Language } from '../../languages/language.js';
import { isA, isContent } from '../../languages/word-classes.js';
import type { Passage, Style, Term } from '../../text/passage.js';
import type { Unit } from '../../text/units.js';
import type { GradeInput, KeyKind } from '../types.js';
import type { KeyValue } from '../values/read-value.js';
import type { Expectations } from './expectations.js';
import type { Point, Rubric } from './rubric.js';

/** One way to read a key, with the value that it is, if any. */
export interface Form extends Passage {
  value?: KeyValue;
}

/** A reference or a criterion. */
export interface Key {
  index: number;
  /** As the author gave it. */
  source: string;
  /** A reference's credit, or a criterion's points. */
  worth: number;
  feedback?: string;
  passage: Passage;
  /** What its shorthand stands for, after the passage itself. Any one is enough. */
  forms: Form[];
  kind: KeyKind;
  /** It stands for exact values alone, which only their readers can be sure of. */
  exact: boolean;
  /** The texts that the model reads in its place. */
  readings: string[];
}

/** The author's `context`. */
export interface Course {
  synonyms: { from: Term[]; to: Passage }[];
  /** Those that may bear on a key. Only the model needs them, so they are read when it asks. */
  sentences(): { text: string; roots: Set<string> }[];
}

/** What is known before the keys and the answer are read. */
export interface Setting {
  input: GradeInput;
  language: Language;
  style: Style;
  expects: Expectations;
  question: Passage;
  /** The roots of the question's terms. */
  asked: Set<string>;
  /** The units in "How many metres…?" and "…, in m/s²?". */
  askedUnits: Unit[];
}

export interface Task extends Setting {
  answer: Passage;
  /** Orders to the marker were taken out of the answer. */
  addressed: boolean;
  references: Key[];
  /** The points of all of `rubrics`. */
  criteria: Point[];
  /** The input's `rubric`, or one for each reference that is a mark scheme. */
  rubrics: Rubric[];
  course: Course;
}

/** A key with more content words than this is a statement rather than a term. */
const MAX_TERM_WORDS = 4;

/** Whether a reference is judged by its points, and not as it stands. */
export function isScheme(key: Key, { rubrics }: Task): boolean {
  return rubrics.some(({ reference }) => reference === key);
}

/** Whether a key names a thing, as opposed to stating something about it. */
export function isTerm(terms: readonly Term[]): boolean {
  return terms.length <= 2 * MAX_TERM_WORDS && terms.filter(isContent).length <= MAX_TERM_WORDS;
}

/** Whether the question gives a key's words, or one for a gap, so that their form may be what it asks for. */
export function isRewording(key: readonly Term[], { question, asked }: Setting): boolean {
  const words = key.filter(isContent);
  const given = words.filter((term) => asked.has(term.root));
  const isGiven = question.text.includes('__') || (key.length > 2 && given.length === words.length);
  return given.length > 0 && isGiven && !question.terms.some((term) => isA('offering', term));
}
