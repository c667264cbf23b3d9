/** An input, read once into the form that rules and model work on. */

import { asksFor } from '../text/asks.js';
import { isContent, stem } from '../text/english.js';
import { germanStem } from '../text/german.js';
import { bracketForms, slashForms } from '../text/key-forms.js';
import { isGerman, primaryLanguage, usesDecimalComma } from '../text/language.js';
import { readPassage, type Passage, type Style, type Term } from '../text/passage.js';
import { readUnit, type Unit } from '../text/units.js';
import type { GradeInput } from './types.js';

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
  forms: Passage[];
  /** The texts that the model reads in its place. */
  readings: string[];
}

export interface Task {
  input: GradeInput;
  style: Style;
  /** Spelling counts: the author says so, or the question is about it. */
  strict: boolean;
  question: Passage;
  /** The stems of the question's words, and its numbers as written. */
  asked: Set<string>;
  /** The units in "How many metres…?" and "…, in m/s²?". */
  askedUnits: Unit[];
  answer: Passage;
  references: Key[];
  criteria: Key[];
}

/** A key with more content words than this is a statement rather than a term. */
const MAX_TERM_WORDS = 4;
/** A key with more alternatives is read whole by the model. */
const MAX_READINGS = 4;

const ABOUT_MARKUP = /\b(html|xml|markdown|markup)\b/i;

/** What `Task.asked` holds for a term. */
export function rootOf(term: Term): string {
  if (term.kind !== 'word') return term.lower.replaceAll(' ', '');
  return term.german ? germanStem(term.bare) : stem(term.bare);
}

/** Whether a key names a thing, as opposed to stating something about it. */
export function isTerm(terms: readonly Term[]): boolean {
  return terms.filter(isContent).length <= MAX_TERM_WORDS && terms.length <= 2 * MAX_TERM_WORDS;
}

/** Each alternative is one thing, so it can't be the whole answer to "Name two…". */
const areOptions = (alternatives: string[]): boolean =>
  !alternatives.some((text) => /[,;&]|\b(and|und)\b/.test(text));

/** Without a `language`, English rules must still not judge what is plainly German. */
function styleOf(input: GradeInput): Style {
  const authored = [input.question ?? '', input.reference ?? [], input.rubric?.criteria ?? []]
    .flat()
    .map((each) => (typeof each === 'string' ? each : each.text));
  const language = input.language ?? (isGerman(authored.join(' ')) ? 'de' : undefined);
  return {
    english: language ? primaryLanguage(language) === 'en' : !isGerman(input.answer ?? ''),
    german: primaryLanguage(language) === 'de',
    decimalComma: usesDecimalComma(language),
    literal: input.literal ?? false,
  };
}

export function readTask(input: GradeInput): Task {
  const style = styleOf(input);
  const { german } = style;
  const question = readPassage(input.question ?? '', style);
  const keyStyle = { ...style, literal: style.literal || ABOUT_MARKUP.test(question.text) };
  const slashesDivide = style.literal || asksFor('division', question.text, style);
  const needsSeveral = !input.rubric && asksFor('several', question.text, style);

  type Given = string | { text: string; credit?: number; points?: number; feedback?: string };
  function readKey(given: Given, index: number): Key {
    const { text, credit, points, feedback } =
      typeof given === 'string' ? ({ text: given } as Exclude<Given, string>) : given;
    let passage = readPassage(text, keyStyle);
    if (!passage.text) passage = readPassage(text, { ...style, literal: true });
    const parted = slashesDivide ? [passage.text] : slashForms(passage.text, german);
    const alternatives = needsSeveral && areOptions(parted) ? [passage.text] : parted;
    const forms = (style.literal ? [] : alternatives.flatMap(bracketForms))
      .filter((form) => form !== passage.text)
      .map((form) => readPassage(form, { ...style, literal: true }));
    const apart = alternatives.length <= MAX_READINGS && forms.some((form) => isTerm(form.terms));
    return {
      index,
      source: text,
      worth: credit ?? points ?? 1,
      feedback,
      passage,
      forms: [passage, ...forms],
      readings: apart ? alternatives : [passage.text],
    };
  }

  return {
    input,
    style,
    strict: input.strict ?? asksFor('spelling', question.text, style),
    question,
    asked: new Set(question.terms.map(rootOf)),
    askedUnits: [
      ...question.text.matchAll(/\b(?:how many|wie ?viele?n?|in|into|to|what) (?!an? )/gi),
    ].flatMap(
      (match) => readUnit(question.text, match.index + match[0].length, german)?.unit ?? [],
    ),
    answer: readPassage(input.answer ?? '', keyStyle),
    references: [input.reference ?? []].flat().map(readKey),
    criteria: (input.rubric?.criteria ?? []).map(readKey),
  };
}
