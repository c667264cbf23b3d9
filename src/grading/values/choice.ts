/** The letter of a choice: "B", "(b)", "B) Paris". Where the question lists its options, either names one. */

import { valueWords } from '../../languages/index.js';
import { matches, conflict, match } from '../finding.js';
import { readPassage, type Passage, type Term } from '../../text/passage.js';
import type { Setting } from '../read/task.js';
import { matchWords } from '../rules/match-words.js';
import { isOwnWord } from './frame.js';
import type { Kind } from './kind.js';

interface Choice {
  letter: string;
  /** The words that stand for it, where they are known. */
  words?: Term[];
}

const LABEL = /(?<=^|[\s,;:?])\(?([a-h])(?:\)|[.:](?= ))/gi;
const LABELLED = /^\(?([a-h])(?:\)|[.:]| -) +(\S.*)$/i;
const LETTERS = 'abcdefgh';

/** The options that the question lists, from "A" on. */
function readOptions({ question }: Setting): Required<Choice>[] {
  const labels: RegExpExecArray[] = [];
  for (const label of question.text.matchAll(LABEL)) {
    if (label[1]!.toLowerCase() === LETTERS[labels.length]) labels.push(label);
  }
  return (labels.length < 2 ? [] : labels).map((label, at) => {
    const [start, end] = [label.index + label[0].length, labels[at + 1]?.index ?? Infinity];
    const words = question.terms.filter((term) => term.start >= start && term.end <= end);
    return {
      letter: LETTERS[at]!,
      words: words.at(-1)?.gloss === 'or' ? words.slice(0, -1) : words,
    };
  });
}

/** The letter in "b", "(B)", "option B" or "it is B". */
function readLetter({ terms }: Passage, setting: Setting): string | undefined {
  const letter = terms.findLast((term) => /^[a-h]$/.test(term.lower));
  const names = (term: Term) =>
    valueWords(setting.language).some((it) => it.option.test(term.lower));
  const isIdle = (term: Term) =>
    term.kind === 'word' &&
    (names(term) ||
      (/^(the|so|is|it|its|i|think|my)$/.test(term.gloss) && !isOwnWord(term, setting)));
  const rest = terms.filter((term) => term !== letter && !/[()]/.test(term.text));
  return rest.every(isIdle) ? letter?.lower : undefined;
}

function readChoice(
  text: Passage,
  known: Required<Choice>[],
  setting: Setting,
): Choice | undefined {
  const named = (terms: Term[]) => {
    const fitting = known.filter(({ words }) => matches(matchWords(words, terms, setting)));
    return fitting.length === 1 ? fitting[0] : undefined;
  };
  const letter = readLetter(text, setting);
  // An option may itself be a letter.
  if (letter)
    return known.some(({ words }) => words.length === 1 && /^[a-h]$/.test(words[0]!.lower))
      ? undefined
      : { letter };
  const [, label, rest] = LABELLED.exec(text.text) ?? /^([a-h]),? (.+)$/i.exec(text.text) ?? [];
  const byWords = named(text.terms);
  if (byWords || !label) return byWords;
  const option = named(readPassage(rest!, setting.style).terms);
  return option?.letter === label.toLowerCase() ? option : undefined;
}

export const CHOICE: Kind<Choice> = {
  name: 'boolean',
  read(key, setting) {
    const options = readOptions(setting);
    const [, label, rest] = LABELLED.exec(key.text) ?? [];
    // "C. Brontë" is a name.
    if (label && (options.length > 0 || /^\(?.\)/.test(key.text)) && !/ \(?[b-h]\)/i.test(rest!)) {
      return { letter: label.toLowerCase(), words: readPassage(rest!, setting.style).terms };
    }
    const choice = readChoice(key, options, setting);
    // With no options, a letter may be a symbol, a note or a variable.
    const isChoice = options.length > 0 || key.text.length > 1 || /^[A-E]$/.test(key.text);
    return isChoice && !setting.expects.caseSensitive ? choice : undefined;
  },
  find(text, key, setting) {
    const options = readOptions(setting);
    const known = options.length > 0 || !key.words ? options : [{ ...key, words: key.words }];
    const value = readChoice(text, known, setting);
    return value ? [{ start: 0, end: text.text.length, value }] : [];
  },
  compare: (key, given) =>
    key.letter === given.letter ? match('same-value') : conflict('wrong-choice'),
  isWording: true,
};
