/** Flashcards as text with no header row: the exports of Anki and Quizlet. */

import { type Content, htmlToText, looksLikeHtml } from '../html-to-text.js';
import { excerpt, invalidFile } from '../invalid-file.js';
import { MAX_COLUMNS, MAX_QUESTIONS, MAX_ROWS, refuseOver } from '../limits.js';
import { isFilled } from '../table/from-grid.js';
import { splitText } from '../table/split-text.js';
import { type Bank, type Draft, type Entry, HAS_MEDIA, NO_REFERENCE, unreadable } from './entry.js';

const SEPARATORS: Record<string, string> = {
  tab: '\t',
  comma: ',',
  semicolon: ';',
  space: ' ',
  pipe: '|',
  colon: ':',
};
/** Anki's columns that are no field of a note. */
const SPECIAL = ['guid', 'notetype', 'deck', 'tags'];
const CLOZE = /\{\{c(\d+)::((?:(?!\}\}|\{\{c\d).)*)\}\}/gs;
const SOUND = /\[sound:[^[\]]*\]/g;
/** Each gap of a note repeats its text. */
const MAX_GAPS = 50;

/** The `#key:value` lines at the top of Anki's export. */
function settingsOf(lines: string[]): Map<string, string> {
  const pairs = lines
    .map((line) => /^#([a-z ]+):(.*)$/i.exec(line))
    .filter((pair) => pair !== null);
  return new Map(pairs.map(([, key, value]) => [key!.toLowerCase(), value!.trim() || value!]));
}

/** Anki puts a field in quotation marks where it must. Quizlet never does, whatever it holds. */
function rowsOf(text: string, separator: string): string[][] {
  const { grid, badQuotes, truncated } = splitText(text, separator, MAX_ROWS);
  const isQuoted = badQuotes.length === 0 && !truncated;
  return isQuoted ? grid : text.split('\n', MAX_ROWS + 1).map((line) => line.split(separator));
}

/** @param isAnki The text starts with Anki's settings. */
export function fromCards(text: string, isAnki: boolean): Bank {
  const top = isAnki ? /^\s*(#.*(\n|$))*/.exec(text)![0] : '';
  const settings = settingsOf(top.split('\n'));
  const body = text.slice(top.length);
  const named = settings.get('separator') ?? [...'\t;,'].find((it) => body.includes(it)) ?? 'tab';
  const separator = SEPARATORS[named.toLowerCase()] ?? named;
  if (!Object.values(SEPARATORS).includes(separator)) {
    throw invalidFile(`The separator "${excerpt(named)}" is not one that Anki knows.`);
  }
  const rows = rowsOf(body, separator);
  refuseOver(rows.length, MAX_ROWS, 'rows');
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  refuseOver(width, MAX_COLUMNS, 'columns');

  const special = SPECIAL.map((name) => Number(settings.get(`${name} column`)) - 1);
  const names = settings.get('columns')?.split(separator) ?? [];
  const [front = 0, back = 1] = [...Array(width).keys()].filter((at) => !special.includes(at));
  const mayBeHtml = settings.get('html') !== 'false';
  const sideOf = (cell = ''): Content => {
    const words = cell.replace(SOUND, '');
    return mayBeHtml && looksLikeHtml(words)
      ? htmlToText(words)
      : { text: words.trim(), media: false };
  };

  const unused = new Set<number>();
  const firstRow = top.split('\n').length;
  let count = 0;
  const entries = rows.flatMap((row, index): Entry | Entry[] => {
    if (!isFilled(row)) return [];
    const place = `Row ${firstRow + index}`;
    const { text: question, media } = sideOf(row[front]);
    const gaps = gapsOf(question, place);
    refuseOver((count += gaps.length || 1), MAX_QUESTIONS, 'questions');
    for (const [at, cell] of row.entries()) {
      if (cell.trim() && at !== front && (at !== back || gaps.length > 0)) unused.add(at);
    }
    if (media) return { item: question || place, reason: HAS_MEDIA };
    if (!question) return { item: place, reason: 'Its front has no text.' };
    if (gaps.length > 0) return gaps;
    if (row.length === 1) {
      const message = `${place}: "${excerpt(row[0]!)}" has only one side. If it belongs to the card above, put that on one line.`;
      return unreadable(place, invalidFile(message));
    }
    const key = sideOf(row[back]).text;
    if (isAnki && isShownCloze(question, key)) {
      return { item: question, reason: 'Its gap is filled in already. Export notes, not cards.' };
    }
    return key ? { place, question, reference: [key] } : { item: question, reason: NO_REFERENCE };
  });

  for (const at of [...unused].sort((a, b) => a - b)) {
    const name = SPECIAL[special.indexOf(at)] ?? names[at];
    const item = name ? `Column "${name}"` : `Column ${at + 1}`;
    const reason = at === back ? 'It is not used beside a cloze.' : 'It is not used.';
    entries.push({ item, reason, ...(special.includes(at) && { routine: true }) });
  }
  if (body.search(SOUND) >= 0)
    entries.push({ item: 'Sounds', reason: 'Only the text of a card is read.' });
  return { title: settings.get('deck'), entries };
}

/** An export of cards has a cloze as it is shown: `[...]` or its hint, then the whole text. */
function isShownCloze(front: string, back: string): boolean {
  const gap = front.indexOf('[');
  return front.includes('[...]') || (gap > 0 && back.startsWith(front.slice(0, gap)));
}

/** A question for each number of `{{c1::answer::hint}}`, as Anki makes a card for each. */
function gapsOf(text: string, place: string): Entry[] {
  const gaps = [...text.matchAll(CLOZE)].map(([, number, content]) => {
    const [answer = '', hint] = content!.split('::');
    return { number, answer, hint };
  });
  if (gaps.length > MAX_GAPS || /\{\{c\d+::/.test(text.replace(CLOZE, ''))) {
    const message = `${place} has a cloze that is open or inside another, or more than ${MAX_GAPS}.`;
    return [unreadable(place, invalidFile(message))];
  }
  return [...new Set(gaps.map(({ number }) => number))].map((asked): Draft => {
    let next = 0;
    const question = text.replace(CLOZE, () => {
      const { number, answer, hint } = gaps[next++]!;
      return number !== asked ? answer : hint ? `_____ (${hint})` : '_____';
    });
    const answers = gaps.filter(({ number }) => number === asked).map(({ answer }) => answer);
    const expect = answers.length > 1 ? ({ kind: 'list', ordered: true } as const) : undefined;
    return { place, question, reference: [answers.join(', ')], expect };
  });
}
