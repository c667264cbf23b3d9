/** Reads one reference or criterion. */

import { hasPhrase } from '../../languages/index.js';
import { readPassage } from '../../text/passage.js';
import { bracketForms, slashForms } from './key-forms.js';
import { isTerm, type Key, type Setting } from './task.js';

export type GivenKey =
  string | { text: string; credit?: number; points?: number; feedback?: string };

/** A key with more alternatives is read whole by the model. */
const MAX_READINGS = 4;

/** Each alternative is one thing, so it can't be the whole answer to "Name two…". */
const areOptions = (alternatives: string[]): boolean =>
  !alternatives.some((text) => /[,;&]/.test(text) || hasPhrase('and', text));

export function readKey(given: GivenKey, index: number, setting: Setting): Key {
  const { language, style, expects } = setting;
  const { text, credit, points, feedback }: Exclude<GivenKey, string> =
    typeof given === 'string' ? { text: given } : given;
  const literally = (source: string) => readPassage(source, { ...style, literal: true });
  const read = expects.markup ? literally(text) : readPassage(text, style);
  const passage = read.text ? read : literally(text);

  const whole = [passage.text];
  const parted = style.literal || expects.division ? whole : slashForms(passage.text, language);
  const alternatives = expects.several && areOptions(parted) ? whole : parted;
  const forms = (style.literal ? [] : alternatives.flatMap(bracketForms))
    .filter((form) => form !== passage.text)
    .map(literally);
  const apart = alternatives.length <= MAX_READINGS && forms.some((form) => isTerm(form.terms));
  return {
    index,
    source: text,
    worth: credit ?? points ?? 1,
    feedback,
    passage,
    forms: [passage, ...forms],
    readings: apart ? alternatives : whole,
  };
}
