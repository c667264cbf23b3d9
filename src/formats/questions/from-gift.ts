/** Moodle's GIFT format. */

import gift, { type GIFTQuestion, type NumericalFormat, type TextFormat } from 'gift-pegjs';
import { htmlToText, looksLikeHtml } from '../html-to-text.js';
import { excerpt, invalidFile } from '../invalid-file.js';
import { MAX_QUESTIONS, refuseOver } from '../limits.js';
import {
  type Choice,
  type Entry,
  HAS_MEDIA,
  NO_REFERENCE,
  otherType,
  withChoices,
} from './entry.js';

const TYPE_NAMES = {
  MC: 'multiple choice',
  TF: 'true or false',
  Matching: 'matching',
  Description: 'description',
};

/** The parser takes seconds for a megabyte, and no question is near this long. */
const MAX_BLOCK_CHARACTERS = 100_000;

interface Block {
  line: number;
  source: string;
}

export function fromGift(text: string): Entry[] {
  const blocks = blocksOf(text);
  refuseOver(blocks.length, MAX_QUESTIONS, 'questions');
  return blocks.flatMap((block) => entriesOf(parse(block), `Line ${block.line}`));
}

/** Questions are parsed one by one, so that an error can name its line. */
function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  for (const [index, raw] of text.split('\n').entries()) {
    const line = raw.trim();
    if (line.startsWith('//') || /^\$CATEGORY:/i.test(line)) continue;
    if (!line) open = undefined;
    else if (open) open.source += `\n${line}`;
    else blocks.push((open = { line: index + 1, source: line }));
  }
  return blocks;
}

function parse({ line, source }: Block): GIFTQuestion {
  refuseOver(source.length, MAX_BLOCK_CHARACTERS, `characters in the question at line ${line}`);
  try {
    return gift.parse(asStrictGift(source))[0]!;
  } catch {
    throw invalidFile(
      `Line ${line}: "${excerpt(source)}" is not a GIFT question. It needs one pair of braces, ` +
        'a blank line before the next question, and a backslash before any other brace.',
    );
  }
}

/** The parser would join the lines of an answer, which a mark scheme needs apart. */
const keepLines = (answer: string) => answer.replace(/(?<![=%])\n(?!$)/g, '\\n');

/** Moodle lets `:`, `=`, `#` and `~` stand unescaped where they mean nothing. The parser does not. */
function asStrictGift(source: string): string {
  const escape = (text: string, signs: string) =>
    text.replace(/\\.|[:=#~]/gs, (sign) => (signs.includes(sign) ? `\\${sign}` : sign));
  const masked = source.replace(/\\./gs, '  ');
  const titleEnd = masked.startsWith('::') ? masked.indexOf('::', 2) : -1;
  const title = titleEnd > 2 ? `::${escape(source.slice(2, titleEnd), ':=#~')}::` : '';
  const start = titleEnd < 0 ? 0 : titleEnd + 2;
  const open = masked.indexOf('{', start);
  const close = masked.indexOf('}', open);
  if (open < 0 || close < 0) return title + escape(source.slice(start), ':=#~');

  let answers = source.slice(open + 1, close).trim();
  if (/^(t|f|true|false)\s*(#|$)/i.test(answers)) answers = 'T';
  else if (/^[^=~#]/.test(answers)) answers = `=${answers}`;
  answers = /^#[^#]/.test(answers)
    ? `#${answers.slice(1).replace(/#[^=~]*/g, (feedback) => escape(feedback, ':'))}`
    : escape(answers, ':').replace(/=(?:\\.|[^\\=~#])+/gs, keepLines);
  const [before, after] = [source.slice(start, open), source.slice(close + 1)];
  return `${title}${escape(before, ':=#~')}{${answers}}${escape(after, ':=#~')}`;
}

function entriesOf(parsed: GIFTQuestion, place: string): Entry[] {
  if (parsed.type === 'Category') return [];
  const { text: question, media } = plain(parsed.stem);
  const title = parsed.title?.trim();
  const skip = (reason: string) => [{ item: title || question, reason }];
  if (parsed.type === 'Essay') return skip(NO_REFERENCE);
  if (parsed.type !== 'Short' && parsed.type !== 'Numerical') {
    return skip(otherType(TYPE_NAMES[parsed.type]));
  }
  if (media) return skip(HAS_MEDIA);

  const choices = Array.isArray(parsed.choices)
    ? parsed.choices.map(({ text, weight, isCorrect, feedback }): Choice => ({
        ...('format' in text ? { text: plain(text).text } : numeric(text)),
        percent: weight ?? (isCorrect ? 100 : 0),
        feedback: feedback ? plain(feedback).text : undefined,
      }))
    : [{ ...numeric(parsed.choices), percent: 100 }];
  return withChoices({ place, question, title }, choices);
}

function plain({ format, text }: TextFormat): { text: string; media: boolean } {
  return format !== 'plain' && looksLikeHtml(text) ? htmlToText(text) : { text, media: false };
}

function numeric({ number, range = 0, numberLow = 0, numberHigh = 0 }: NumericalFormat) {
  if (number !== undefined) return { text: String(number), tolerance: range };
  const half = (value: number) => Number((value / 2).toPrecision(12));
  return {
    text: String(half(numberLow + numberHigh)),
    tolerance: Math.abs(half(numberHigh - numberLow)),
  };
}
