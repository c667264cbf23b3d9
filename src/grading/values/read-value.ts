/** Gives a key its kind, and binds that kind's reader to the key's value. */

import type { Range } from '../../text/clean-text.js';
import { readPassage, type Passage } from '../../text/passage.js';
import { conflict, matches, type Finding } from '../finding.js';
import type { Setting } from '../read/task.js';
import type { KeyKind } from '../types.js';
import type { Kind } from './kind.js';
import { KINDS } from './kinds.js';
import { fromLatex } from './latex.js';

/** A value in a text, with its verdict against the key if the values settle that. */
export interface Sighting extends Range {
  finding?: Finding;
  /** The question has this value too. */
  isGiven(): boolean;
}

export interface KeyValue {
  kind: KeyKind;
  /** Only its reader can be sure of it. Other words may rightly stand for a name or a list. */
  exact: boolean;
  /** The values of this kind in a text. One longer than `MAX_VALUE_CHARACTERS` has none. */
  find(text: Passage): Sighting[];
}

/** No reader sees a longer text, which bounds what any input can cost. */
export const MAX_VALUE_CHARACTERS = 400;

/** The passage with its LaTeX written as one would type it. */
export function withoutLatex(passage: Passage, { style }: Setting): Passage {
  const plain =
    passage.text.length <= MAX_VALUE_CHARACTERS && !style.literal && fromLatex(passage.text);
  return plain ? readPassage(plain, { ...style, literal: true }) : passage;
}

function bind<Value, Given>(kind: Kind<Value, Given>, key: Value, setting: Setting): KeyValue {
  let inQuestion: { text: string; value: Given }[] | undefined;
  function givens() {
    if (inQuestion) return inQuestion;
    const end = readPassage(setting.question.text.slice(-MAX_VALUE_CHARACTERS), setting.style);
    const found = kind.isWording ? [] : kind.find(end, key, setting);
    return (inQuestion = found.map((it) => ({ ...it, text: end.text.slice(it.start, it.end) })));
  }
  /** "Write 3:45 pm in the 24-hour clock" has the key's value in it, and asks for the key's notation. */
  function missesNotation(given: Given): boolean {
    const differs = (value: Given) => kind.notation?.(value) !== kind.notation?.(key);
    return (
      differs(given) &&
      givens().some(({ value }) => differs(value) && matches(kind.compare(key, value, setting)))
    );
  }

  return {
    kind: kind.name,
    exact: !kind.isWording,
    find: (text) =>
      (text.text.length > MAX_VALUE_CHARACTERS ? [] : kind.find(text, key, setting)).map(
        ({ start, end, value }) => {
          const finding = kind.compare(key, value, setting);
          return {
            start,
            end,
            finding:
              matches(finding) && missesNotation(value)
                ? conflict('wrong-form', { unsure: true })
                : finding,
            isGiven: () => givens().some((it) => it.text === text.text.slice(start, end)),
          };
        },
      ),
  };
}

/** `undefined` if the key is words and no value. */
export function readValue(form: Passage, setting: Setting): KeyValue | undefined {
  if (form.text.length > MAX_VALUE_CHARACTERS) return undefined;
  const key = withoutLatex(form, setting);
  const stated = setting.input.expect?.kind;
  // Where spelling counts, "halb acht" and "twelve" are words.
  const isWords =
    stated === 'text' ||
    stated === 'term' ||
    (setting.expects.spelling && !stated && /^[\p{Ll} '-]+$/u.test(key.text.slice(1)));
  const isStated = (kind: Kind<unknown>) => kind.name === stated && !setting.input.rubric;
  const kinds = isWords
    ? KINDS.filter(
        (kind) =>
          kind.isWording &&
          /^(text|term|list|name)$/.test(kind.name) &&
          (!stated || /^te/.test(kind.name)),
      )
    : [...KINDS.filter(isStated), ...KINDS];
  for (const kind of kinds) {
    const value = kind.read(key, setting, isStated(kind));
    if (value !== undefined) return bind(kind, value, setting);
  }
  return undefined;
}
