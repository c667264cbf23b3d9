import { Parser } from 'htmlparser2';
import { lowered, raised } from './raised-text.js';

const BLOCKS = /^(p|div|br|li|tr|h\d|pre|blockquote)$/;
const MEDIA = /^(img|svg|audio|video|iframe|object|embed|canvas|math)$/;
const HIDDEN = /^(script|style)$/;
/** Each level of raised text copies all that is inside it. */
const MAX_DEPTH = 50;

export interface Content {
  text: string;
  /** It shows more than words. */
  media: boolean;
}

/** Whether a text of no stated format uses the tags that an editor writes. `a<b` does not. */
export function looksLikeHtml(text: string): boolean {
  return /<\/(p|div|span|b|i|u|em|strong|sub|sup|li|a|td|h\d|pre|code|font|math|svg|audio|video|iframe|object)>|<(br|img)\b[^<>]*>|&(\w{2,8}|#\w+);/i.test(
    text,
  );
}

/** Of the translations that Moodle's multi-language filter chooses from, English or else the first. */
export const preferred = (languages: string[]): string | undefined =>
  languages.find((tag) => /^en(\b|_)/i.test(tag)) ?? languages[0];

const languageOf = ({ lang, class: name }: Record<string, string>) =>
  name === 'multilang' ? lang : undefined;

function shownLanguage(html: string): string | undefined {
  const languages: string[] = [];
  if (html.includes('multilang')) {
    new Parser({ onopentag: (_, given) => languages.push(languageOf(given) ?? '') }).end(html);
  }
  return preferred(languages.filter(Boolean));
}

/** The words of an HTML fragment, a line a paragraph. */
export function htmlToText(html: string): Content {
  const shown = shownLanguage(html);
  const pieces: string[] = [];
  /** For each open element, where its pieces start, and whether it is left out. */
  const open: { start: number; hidden: boolean }[] = [];
  let media = false;
  new Parser({
    onopentag(name, attributes) {
      const isTranslation = (languageOf(attributes) ?? shown) !== shown;
      const hidden = Boolean(open.at(-1)?.hidden) || HIDDEN.test(name) || isTranslation;
      open.push({ start: pieces.length, hidden });
      if (hidden) return;
      media ||= MEDIA.test(name);
      // A list of points is a mark scheme.
      if (BLOCKS.test(name)) pieces.push(name === 'li' ? '\n• ' : '\n');
    },
    onclosetag(name) {
      const { start, hidden } = open.pop() ?? { start: 0, hidden: true };
      if (hidden) return;
      if (BLOCKS.test(name)) pieces.push('\n');
      if (name === 'td' || name === 'th') pieces.push(' ');
      if ((name === 'sup' || name === 'sub') && open.length < MAX_DEPTH) {
        const inner = pieces.splice(start).join('');
        pieces.push((name === 'sup' ? raised : lowered)(inner, pieces.at(-1)?.slice(-3) ?? ''));
      }
    },
    ontext(words) {
      if (!open.at(-1)?.hidden) pieces.push(words.replace(/\s+/g, ' '));
    },
  }).end(html);
  const lines = pieces
    .join('')
    .replace(/• \s*/g, '• ')
    .split('\n')
    .map((line) => line.replace(/ +/g, ' ').trim());
  return { text: lines.filter(Boolean).join('\n'), media };
}
