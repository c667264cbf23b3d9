/** Reads one reference or criterion: its alternatives, and the kind of each. */

import { hasPhrase } from '../../languages/index.js';
import { cleanText } from '../../text/clean-text.js';
import { readPassage, withTerms, type Passage, type Term } from '../../text/passage.js';
import { orForms } from '../values/alternatives.js';
import { readValue, withoutLatex } from '../values/read-value.js';
import { bracketForms, slashForms } from './key-forms.js';
import { isTerm, type Form, type Key, type Setting } from './task.js';

export type GivenKey =
  string | { text: string; credit?: number; points?: number; feedback?: string };

/** A key with more alternatives is read whole by the model. */
const MAX_READINGS = 8;
/** Letters and digits up to this length are a label, as "H1N1" is. */
const MAX_CODE = 4;

/** Each alternative is one thing, so it can't be the whole answer to "Name two…". */
const areOptions = (alternatives: string[]): boolean =>
  !alternatives.some((text) => /[,;&]/.test(text) || hasPhrase('and', text));

const literally = (text: string, { style }: Setting): Passage =>
  readPassage(text, { ...style, literal: true });

const withValue = (form: Passage, setting: Setting): Form => ({
  ...form,
  value: readValue(form, setting),
});

/** Figures, signs and letters with no word: "4!", "3-1", "B12". A value, though no reader knows it. */
function isNotation({ terms }: Passage, { expects }: Setting): boolean {
  const isWord = (term: Term) =>
    term.kind === 'word' &&
    /^[a-z]{2,}$|[^ -~]/i.test(term.bare) &&
    term.gloss !== 'and' &&
    !(expects.symbol && !term.text[2]);
  const isCode = (term: Term) => term.kind !== 'word' || term.text.length <= MAX_CODE;
  return (
    terms.length > 0 &&
    terms.every((term) => !isWord(term) && isCode(term) && !term.quantity?.spelled)
  );
}

function readWhole(text: string, setting: Setting): Form {
  const { style, expects } = setting;
  const read = expects.markup ? literally(text, setting) : readPassage(text, style);
  // Code keeps the space of "git add .".
  if (/ [.,;]/.test(text)) {
    const spaced = withValue(
      withTerms(cleanText(text, style.literal || expects.markup), style),
      setting,
    );
    if (spaced.value?.kind === 'code') return spaced;
  }
  return withValue(read.text ? read : literally(text, setting), setting);
}

/** The texts that slashes or "or" set apart, of which any one is enough. */
function alternativesOf(passage: Passage, setting: Setting): string[] {
  const { language, expects } = setting;
  const slashed = expects.division ? [passage.text] : slashForms(passage.text, language);
  const parted = slashed.length > 1 ? slashed : orForms(passage, setting);
  return expects.several && areOptions(parted) ? [passage.text] : parted;
}

export function readKey(given: GivenKey, index: number, setting: Setting): Key {
  const { input, style, expects } = setting;
  const { text, credit, points, feedback }: Exclude<GivenKey, string> =
    typeof given === 'string' ? { text: given } : given;
  const whole = readWhole(text, setting);
  const passage: Passage = whole;
  // The slashes and brackets of a value are its own: "(n+4)/3".
  const isWhole = style.literal || whole.value?.exact || whole.value?.kind === 'list';
  const plain = whole.value?.kind === 'code' ? passage : withoutLatex(passage, setting);
  const alternatives = isWhole ? [plain.text] : alternativesOf(plain, setting);
  const groups = (isWhole ? [] : alternatives).map((alternative) =>
    bracketForms(alternative)
      .filter((form) => form !== passage.text)
      .map((form) => withValue(literally(form, setting), setting)),
  );
  const forms = [whole, ...groups.flat()];
  const apart =
    alternatives.length <= MAX_READINGS && forms.slice(1).some((form) => isTerm(form.terms));

  // Where a reason is asked for, the bracket of "Yes (it is denser)" is more than a remark.
  const hasValues =
    groups.length > 0 && groups.every((group) => group.some((form) => form.value?.exact));
  const exact =
    whole.value?.exact ||
    isNotation(passage, setting) ||
    (hasValues && !(expects.reason && passage.text.includes('(')));
  const kind = forms.map((form) => form.value?.kind).find((it) => it && it !== 'text');
  const wording = forms.some((form) => isTerm(form.terms)) ? 'term' : 'text';
  return {
    index,
    source: text,
    worth: credit ?? points ?? 1,
    feedback,
    passage,
    forms,
    kind:
      kind ??
      (input.expect?.kind === 'text' || input.expect?.kind === 'term'
        ? input.expect.kind
        : wording),
    exact,
    readings: apart ? alternatives : [plain.text],
  };
}
