/** The languages that the rules know. A new one is a folder beside `en` and `de`, and a name here. */

import { GERMAN } from './de/index.js';
import { ENGLISH } from './en/index.js';
import type { Cue, Language, Phrases } from './language.js';
import { NEUTRAL } from './neutral.js';
import { primaryLanguage } from './tags.js';
import type { ValueWords } from './value-words.js';

export const LANGUAGES = [ENGLISH, GERMAN];

export function languageOf(tag: string | undefined): Language {
  return LANGUAGES.find((language) => language.tag === primaryLanguage(tag)) ?? NEUTRAL;
}

/** A phrase's pattern in each language, for texts that may be too short to show their own. */
export function patternsFor(phrase: keyof Phrases): RegExp[] {
  return LANGUAGES.flatMap((language) => language.phrases[phrase] ?? []);
}

/** Whether a text has the phrase, in any language. */
export function hasPhrase(phrase: keyof Phrases, text: string): boolean {
  return patternsFor(phrase).some((pattern) => pattern.test(text));
}

/** Whether a text has the cue. A short question may not show its language, so all are tried. */
export function hasCue(cue: Cue, text: string): boolean {
  return LANGUAGES.some((language) => language.cues[cue]?.test(text));
}

let allValueWords: Map<Language, ValueWords | undefined> | undefined;

/** Every language's words for values, the given one's first: "3. Oktober" hardly shows its language. */
export function valueWords(first: Language): ValueWords[] {
  allValueWords ??= new Map(LANGUAGES.map((language) => [language, language.valueWords?.()]));
  return [...new Set([first, ...LANGUAGES])].flatMap((it) => allValueWords!.get(it) ?? []);
}
