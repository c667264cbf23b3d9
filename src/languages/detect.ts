/** Notices text that a model cannot read. It errs towards "readable". */

import type { Term } from '../text/passage.js';
import { glossOf } from './de/words.js';
import { isFunctionWord } from './word-classes.js';

/** Frequent words that are no English ones. */
const MARKERS: Record<string, RegExp> = {
  de: /^(der|das|und|ist|nicht|ein|eine|einen|einem|wird|werden|weil|sich|mit|sind|auf|für|dem|den|zu|es|sie|ich|dass|durch|von|im|wenn|auch|oder|aus|bei|hat|kann|sein|nur|mehr|als|zum|zur|wie|des|die|welche[mnrs]?|warum|heißt|nenne|viele?|keine?|sondern)$/,
  fr: /^(le|la|les|est|et|une|un|des|du|de|que|qui|dans|pas|parce|il|elle|sont|avec|sur|au|aux|ne|se|ce|moins|c'est|l'\p{L}+|qu'\p{L}+)$/u,
  es: /^(el|la|los|las|es|una|un|que|porque|por|para|con|del|de|se|más|menos|está|en|su|al|lo)$/,
  it: /^(il|la|lo|gli|le|è|che|di|una|un|perché|non|della|del|sono|più|meno|con|si|nel)$/,
  pt: /^(os|é|que|uma|um|não|porque|com|para|da|dos|das|de|mais|menos|são|em|se|ao)$/,
  nl: /^(het|een|de|van|niet|omdat|zijn|dat|wordt|met|voor|op|dan|en|te|er|ook)$/,
};
/** A question that opens with one of these needs no second sign of being German. */
const GERMAN_OPENING =
  /^(wann|wer|wen|wie|wieso|warum|wo(mit|für|her|durch|raus)?|welche[mnrs]?|nenne|gib|löse|berechne|bestimme|vereinfache|kürze|runde|ordne|schreibe|erkläre)$/;
/** So many different marker words make a text foreign; names such as "de la Cruz" have two. */
const LEAST_MARKERS = 2;
/** A text shows its language within this many characters. */
const SAMPLE_CHARACTERS = 2_000;
const LEAST_MARKER_SHARE = 0.2;
/** Where the writing system of a language is more than one of Unicode's scripts. */
const SCRIPTS: Record<string, string[]> = {
  Hans: ['Han'],
  Hant: ['Han'],
  Jpan: ['Han', 'Hira', 'Kana'],
  Kore: ['Hang', 'Han'],
};

/** Whether a text is plainly German: it has that language's frequent words, and next to no English. */
export function isGerman(text: string): boolean {
  // "MIT" and "DES" are names.
  const words = (text.slice(0, SAMPLE_CHARACTERS).match(/\p{L}+/gu) ?? []).map((word) =>
    word.replace(/^./, (it) => it.toLowerCase()),
  );
  const german = words.filter((word) => MARKERS.de!.test(word));
  // "was", "in" and "an" are words of both, and a single letter is a variable.
  const english = words.filter((gloss) => gloss[1] && isFunctionWord({ gloss }) && !glossOf(gloss));
  if (GERMAN_OPENING.test(words[0] ?? '') && text.includes(' ') && english.length === 0)
    return true;
  return new Set(german).size >= LEAST_MARKERS && german.length > 3 * english.length;
}

function inOtherScript(words: readonly Term[], languages: readonly string[]): boolean {
  // A lone Greek letter is a symbol, and so is a short run such as "Δλ".
  const text = words.map((word) => word.text.replace(/^[\p{sc=Greek}\w]{1,2}$/u, '')).join('');
  if (!/[^ -~]/.test(text)) return false;
  const scripts = languages.flatMap((language) => {
    const script = new Intl.Locale(language).maximize().script ?? 'Latn';
    return SCRIPTS[script] ?? [script];
  });
  const known = ['Latn', 'Zyyy', ...scripts].map((script) => `\\p{sc=${script}}`).join('');
  const foreign = text.match(new RegExp(`(?![${known}])\\p{L}`, 'gu'))?.length ?? 0;
  return foreign * 3 > text.length;
}

/** Whether most of the terms are in a script or a language outside `languages`. */
export function isForeign(terms: readonly Term[], languages: readonly string[]): boolean {
  const words = terms.filter((term) => term.kind === 'word');
  if (inOtherScript(words, languages)) return true;
  const english = words.filter(({ bare }) => isFunctionWord({ gloss: bare })).length;
  const plain = words.filter((word, at) => word.text === word.lower || at === 0);
  const capitals = words.length - plain.length;
  const counts = Object.entries(MARKERS).map(([language, pattern]) => {
    const found = plain.map((word) => word.lower).filter((word) => pattern.test(word));
    const isName = capitals + found.length + 1 >= words.length && language !== 'de';
    return { language, count: new Set(found).size >= LEAST_MARKERS && !isName ? found.length : 0 };
  });
  const most = (known: boolean) =>
    Math.max(
      0,
      ...counts.filter((it) => languages.includes(it.language) === known).map((it) => it.count),
    );
  const foreign = most(false);
  return foreign > Math.max(english, most(true)) && foreign >= LEAST_MARKER_SHARE * words.length;
}
