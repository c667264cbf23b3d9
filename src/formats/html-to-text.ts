import { Parser } from 'htmlparser2';

const BLOCKS = /^(p|div|br|li|tr|h\d|pre|blockquote)$/;
const MEDIA = /^(img|svg|audio|video|iframe|object|embed)$/;
const HIDDEN = /^(script|style)$/;

/** Whether a text of no stated format uses the tags that an editor writes. `a<b` does not. */
export function looksLikeHtml(text: string): boolean {
  return /<\/(p|div|span|b|i|u|em|strong|sub|sup|li|a)>|<(br|img)\b[^<>]*>|&(\w{2,8}|#\d+);/i.test(
    text,
  );
}

/** The words of an HTML fragment, a line a paragraph, and whether it shows more than words. */
export function htmlToText(html: string): { text: string; media: boolean } {
  let text = '';
  let media = false;
  let hidden = false;
  new Parser({
    onopentagname(name) {
      media ||= MEDIA.test(name);
      hidden ||= HIDDEN.test(name);
      if (BLOCKS.test(name)) text += '\n';
      // A list of points is a mark scheme.
      if (name === 'li') text += '• ';
      // Otherwise ten squared would read as 102.
      if (name === 'sup') text += '^';
    },
    onclosetag(name) {
      if (HIDDEN.test(name)) hidden = false;
      if (BLOCKS.test(name)) text += '\n';
      if (name === 'td' || name === 'th') text += ' ';
    },
    ontext(words) {
      if (!hidden) text += words.replace(/\s+/g, ' ');
    },
  }).end(html);
  const lines = text
    .replace(/• \s*/g, '• ')
    .split('\n')
    .map((line) => line.replace(/ +/g, ' ').trim());
  return { text: lines.filter(Boolean).join('\n'), media };
}
