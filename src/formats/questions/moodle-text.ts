/** A text of a Moodle question, as a learner sees it. */

import { type Content, htmlToText, looksLikeHtml, preferred } from '../html-to-text.js';

const TRANSLATION = /\{mlang ([\w, -]+)\}((?:(?!\{mlang).)*)\{mlang\}/gis;
/** A file of the question's own, or a picture in Markdown. */
const MEDIA = /@@PLUGINFILE@@|!\[[^[\]]*\]\([^()]+\)/;

/** Keeps one of the translations in `{mlang de}…{mlang}`. */
export function inOneLanguage(text: string): string {
  const shown = preferred([...text.matchAll(TRANSLATION)].map(([, language]) => language!));
  return text.replace(TRANSLATION, (_, language, words) => (language === shown ? words : ''));
}

/** @param isPlain Its format says that it holds no markup. */
export function moodleText(given: string, isPlain = false): Content {
  const source = inOneLanguage(given);
  if (isPlain) return { text: source.trim(), media: false };
  const { text, media } = looksLikeHtml(source)
    ? htmlToText(source)
    : { text: source, media: false };
  return { text: text.trim(), media: media || MEDIA.test(source) };
}

/** A short-answer key is raw text, whatever format it claims, unless it holds translations. */
export const moodleKey = (source: string): string =>
  /class=.multilang/.test(source) ? moodleText(source).text : inOneLanguage(source);

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();
