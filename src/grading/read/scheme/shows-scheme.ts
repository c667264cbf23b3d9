/** Tells a mark scheme from plain text that merely holds its words. */

import type { Range } from '../../../text/clean-text.js';
import { isMenu, type Block, type Layout } from './read-blocks.js';
import { isApart, type Entry, type Item, type Placed, type Rider } from './read-entries.js';
import type { SchemeGroup } from './scheme.js';
import { splitTerms } from './split-text.js';
import { holds, numberIn, wordCount } from './vocabulary.js';

/** A point before a rider, and the rider's term, are this short where nothing else shows a scheme. */
const MAX_TERM_WORDS = 4;
const MAX_POINT_WORDS = 40;
/** A larger number in brackets is more often a count, a year or a source. */
const MAX_BARE_MARK = 6;
/** Braces, or a statement's end after a call or an assignment. */
const CODE = /[{}]\s*(?:\n|$)|\w\(\)|[=)] ?[^\n;]{0,40};\n|=>|==/;

interface Reading {
  text: string;
  question: string;
  entries: Entry[];
  layout: Layout;
  groups: SchemeGroup[];
}

const cuesOf = ({ entries }: Reading, ...kinds: Placed['kind'][]) =>
  entries.filter((entry): entry is Placed => entry.kind !== 'item' && kinds.includes(entry.kind));
const pointsOf = ({ groups }: Reading) => groups.flatMap((group) => group.points);

const itemsOf = ({ entries }: Reading) => entries.filter((entry) => entry.kind === 'item');
const isUnmarked = (block: Block) => block.marks === undefined && !isMenu(block);
/** Punctuation or a break parts it from the words before. */
const isSetOff = ({ text }: Reading, { start }: Range) =>
  /(?:^|[-.,;:()[\]\n]) ?$/.test(text.slice(Math.max(0, start - 2), start));

/** A model answer in prose, even with marks strewn in it, is better read whole. */
function isProse(reading: Reading): boolean {
  const { blocks } = reading.layout;
  const unmarked = blocks.some((block) => !isUnmarked(block)) ? blocks.filter(isUnmarked) : [];
  const stray = unmarked.flatMap(({ items }) => items);
  const words = wordCount(stray.map(({ text }) => text).join(' '));
  const cutsSentence = ({ items, led }: Block, at: number) =>
    at > 0 &&
    !led &&
    !isApart(items[0]!.before) &&
    items.some(({ before }) => before === 'sentence');
  return (
    blocks.some((block, at) => !isMenu(block) && !isUnmarked(block) && cutsSentence(block, at)) ||
    words > MAX_POINT_WORDS ||
    pointsOf(reading).some(({ text }) => wordCount(text) > MAX_POINT_WORDS) ||
    (words > 2 * MAX_TERM_WORDS && stray.some(({ before }) => before === 'none'))
  );
}

function showsBySeveralMarks(marks: Placed[], { text }: Reading): boolean {
  const counts = marks.length > 2 && marks.every(({ n }, at) => n === at + 1);
  // "3 points for a win, 1 point for a draw" is an answer.
  const small =
    marks.every(({ n }) => n <= 2) || (!marks[0]!.leads && marks.some(({ n }) => n <= 1));
  const plain = marks.every(
    (mark) => mark.text[0] === '[' || text[mark.end] === ':' || holds('markWord', mark.text),
  );
  return !counts && (small || plain);
}

function showsByOneMark(mark: Placed, reading: Reading): boolean {
  const fits = pointsOf(reading).length >= mark.n;
  if (!mark.bare) {
    return isSetOff(reading, mark) && (holds('markWord', mark.text) || (fits && !mark.leads));
  }
  const spaced = /\s/.test(reading.text[mark.start - 1] ?? '');
  return mark.text[0] === '['
    ? spaced || (mark.start === 0 && fits)
    : mark.text[0] === '(' && spaced && fits;
}

function showsByMarks(reading: Reading): boolean {
  const marks = cuesOf(reading, 'mark');
  const worded = marks.filter((mark) => !mark.bare);
  const isClear = ({ within, text, n, leads }: Placed) =>
    within !== undefined || (holds('markWord', text) && (n === 1 || leads));
  if (worded.some(isClear)) return true;
  if (marks.length === 0 || marks.some(({ n }) => n === 0 || n > MAX_BARE_MARK)) return false;
  if (worded.length > 0 && holds('asksScore', reading.question)) return false;
  // "Close switch (1), and bulb (2) lights" goes on after its last number.
  const goesOn = (block: Block) =>
    isUnmarked(block) && (marks.length === 1 || !isApart(block.items[0]!.before));
  if (reading.layout.total === undefined && reading.layout.blocks.some(goesOn)) return false;
  if (marks.length > 1) return showsBySeveralMarks(marks, reading);
  return showsByOneMark(marks[0]!, reading) && !CODE.test(reading.text);
}

/** "Any two of the devices are joined" lists nothing to choose from. */
function showsByMenu(reading: Reading): boolean {
  const points = pointsOf(reading);
  const longer = reading.groups.some((group) => group.points.length > group.needed);
  const short = points.every(({ text }) => wordCount(text) <= 2 * MAX_TERM_WORDS);
  const lined = itemsOf(reading).some(
    ({ before }, at) => at > 0 && (before === 'line' || before === 'bullet'),
  );
  const scored = holds('asksScore', reading.question);

  return cuesOf(reading, 'menu', 'ceiling', 'each').some((cue) => {
    const clear = cue.within !== undefined || cue.leads || lined || (cue.bare && points.length > 2);
    const stands = clear || (short && isSetOff(reading, cue) && !cue.bare);
    // "1 each" may be an answer, but "1 point each" after a list is not.
    if (cue.kind === 'each')
      return stands && points.length > 1 && wordCount(cue.text) > 2 && !scored;
    return stands && (longer || (clear && cue.kind === 'menu' && cue.n > 1 && points.length > 1));
  });
}

function showsByRider({ cue, text, before }: Rider, item: Item, reading: Reading): boolean {
  if (!cue.loose || /^['"]/.test(text) || /^[A-Z ]{5,}$| NOT /.test(cue.text)) return true;
  if (!cue.follows && holds('riderLeadIn', text) && isSetOff(reading, cue)) return true;
  const [head, term] = [wordCount(item.text.split('/')[0]!), wordCount(splitTerms(text)[0] ?? '')];
  const dashed = reading.text.slice(0, cue.start).endsWith(' - ');
  const short = head <= MAX_TERM_WORDS && term <= MAX_TERM_WORDS;
  const clear = holds('markersVerb', cue.text);
  if (cue.follows) return short && (clear || cue.within !== undefined);
  // "Not", "nicht", "auch", or the letter that stands for "reject".
  if (/^(?:n\w+t|auch|(?:[ari]|ne)[:.]?)$/i.test(cue.text)) {
    const names = (dashed || isApart(before)) && head <= 2 && term <= 2;
    return names || (short && (cue.within !== undefined || cue.text === cue.text.toUpperCase()));
  }
  if (!cue.within && !clear && holds('asksConduct', reading.question)) return false;
  if (cue.within || item.riders.length > 1) return true;
  // "Stay calm. Ignore the bully" gives two orders; "The heart. Allow the ventricle", two things.
  const orders =
    holds('article', text) && /^\S+ \p{Ll}/u.test(text) && !holds('article', item.text);
  if (isApart(before) || dashed || /^\p{Lu}/u.test(cue.text)) {
    const most = holds('article', item.text) || short ? MAX_TERM_WORDS : 2;
    return clear || (!orders && term <= most);
  }
  return short && !orders && !holds('and', text) && (before === 'item' || head <= (clear ? 3 : 1));
}

/** A list and nothing else. Where its order is what is asked, it is one answer. */
function showsByList(reading: Reading): boolean {
  const items = itemsOf(reading);
  const list = items[0]?.heads ? items.slice(1) : items;
  if (list.length < 2 || CODE.test(reading.text)) return false;
  const { text, question } = reading;
  const ended = text.split(' ;').length > list.length;
  const bulleted = list.every(({ before }) => before === 'bullet');
  // Semicolons or lines alone part points where the question says how many of them count.
  const parted = list.every(({ before }) => before === 'item' || before === 'line');
  const asked = numberIn('asksCount', question) ?? 0;
  const counted =
    list.length >= (numberIn('statesMarks', question) ?? Infinity) ||
    (asked > 1 && list.length > asked && list.every((it) => wordCount(it.text) <= MAX_TERM_WORDS));
  return ended || ((bulleted || (parted && counted)) && !holds('asksOrder', question));
}

export function showsScheme(reading: Reading): boolean {
  const { entries, text } = reading;
  if (cuesOf(reading, 'levels').length > 0) return wordCount(text) > 2 * MAX_TERM_WORDS;
  if (reading.groups.length === 0 || isProse(reading)) return false;
  if (entries.some((entry) => entry.kind !== 'item' && !entry.loose)) return true;
  const items = itemsOf(reading);
  // "Accept responsibility" is an answer; "Accept 'pores' or 'stomata'" is a scheme.
  if (entries[0]!.kind === 'accept') {
    const terms = text.slice(entries[0]!.end);
    const refuses = items[0]!.riders.some(({ kind }) => kind === 'refuse');
    return refuses || /^:|^ ['"\d]/.test(terms) || holds('riderLeadIn', terms.trimStart());
  }
  return (
    items.some((item) => item.riders.some((rider) => showsByRider(rider, item, reading))) ||
    showsByMenu(reading) ||
    showsByMarks(reading) ||
    showsByList(reading)
  );
}
