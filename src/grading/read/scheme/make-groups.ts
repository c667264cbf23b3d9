/** Turns blocks into groups of points, and works out what each is worth. */

import { isMenu, type Block, type Layout } from './read-blocks.js';
import { isApart, type Item, type Rider } from './read-entries.js';
import type { SchemeGroup, SchemePoint, UnreadPart } from './scheme.js';
import { readWordings, splitList } from './split-text.js';
import { holds, sharedWords, trimmed, withoutPhrase, wordCount } from './vocabulary.js';

export interface Draft {
  groups: SchemeGroup[];
  /** Each with the point that it stands after. */
  riders: { rider: Rider; point: SchemePoint }[];
  unread: UnreadPart[];
  guessed: boolean;
}

const LABEL =
  /^(?<label>[\p{L}\d][\p{L}\d ']{0,30})(?:: (?=\S)|(?<=\p{L}{3}) = (?=\p{L}{3,20}(?: \p{L}{3,20})?$))|^(?<letter>[A-Z]) (?:-|=|is) (?=\p{L}{3})/u;

const MAX_EXAMPLE_WORDS = 5;

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
const textOf = ({ items }: Block) => items.map(({ text }) => text).join('; ');
const isMarked = (block: Block) => isMenu(block) || block.marks !== undefined;

export function makePoint(given: string, marks: number, label?: string): SchemePoint {
  const { label: named, letter } = LABEL.exec(given)?.groups ?? {};
  const labelled = (named && wordCount(named) <= 4) || letter;
  const own = labelled ? given.replace(LABEL, '') : given;
  const text = trimmed(withoutPhrase('leadOut', withoutPhrase('leadIn', own))) || own;
  const name = [named, letter].find((each) => labelled && each && !holds('filler', each)) ?? label;
  return {
    text,
    marks,
    ...(name && { label: name }),
    wordings: readWordings(text).wordings,
    accepted: [],
    ignored: [],
    refused: [],
  };
}

/** The letters of a menu only count its items, and name no part of the question. */
const labelOf = (item: Item, block: Block) =>
  block.count === undefined ? (item.label ?? block.label) : block.label;

/** Splits items that are lists in themselves. Riders stay with the last piece. */
function splitItems(items: Item[], least: number, slashes: boolean): Item[] {
  const byCommas = items.some(({ before }, at) => at > 0 && before === 'comma');
  if (items.length >= Math.max(2, least) && !byCommas) return items;
  return items.flatMap((item) => {
    const pieces = splitList(item.text, items.length > 1 ? 2 : least, slashes && !byCommas);
    return pieces.map((text, at) => ({
      ...item,
      text,
      label: at === 0 ? item.label : undefined,
      riders: at === pieces.length - 1 ? item.riders : [],
    }));
  });
}

/** Makes one item of each run for which `joins` holds. */
function joinItems(items: Item[], joins: (item: Item) => boolean): Item[] {
  const joined: Item[] = [];
  for (const item of items) {
    const last = joined.at(-1);
    if (last && joins(item)) {
      last.text += `${isApart(item.before) ? '.' : ','} ${item.text}`;
      last.riders = [...last.riders, ...item.riders];
    } else joined.push({ ...item });
  }
  return joined;
}

/** The block's points, what each earns, and how many count. */
function apportion(block: Block, asked: number | undefined) {
  const { count, each, ceiling, marks = ceiling } = block;
  if (isMenu(block)) {
    const worth = each ?? (count && marks ? marks / count : 1);
    const most = count ?? (marks && Math.ceil(Math.min(marks, ceiling ?? marks) / worth));
    const marked = block.items.length > 1 && block.items.every((item) => item.marks);
    const bounds = block.items.length === 1 && most === 1 && !count;
    const items = marked || bounds ? block.items : splitItems(block.items, most ?? 2, true);
    return { items, worth, needed: most };
  }
  if (marks === undefined) {
    const listed = joinItems(block.items, ({ before }) => before === 'sentence');
    // "Answers will vary: bus, train, bike" gives examples of one answer.
    if (block.open && !(asked && asked > 1) && listed[0]!.before !== 'bullet') {
      const examples = splitItems(listed, 2, true);
      const short = examples.every(({ text }) => wordCount(text) <= MAX_EXAMPLE_WORDS);
      return { items: short ? examples : joinItems(listed, () => true), worth: 1, needed: 1 };
    }
    return { items: asked && asked > 1 ? splitItems(listed, asked, true) : listed, worth: 1 };
  }
  if (marks <= 1) {
    const anyOne = asked === 1 || (!asked && block.items.at(-1)!.before === 'bullet');
    const items = joinItems(block.items, ({ before }) => !anyOne || before === 'sentence');
    return { items, worth: marks, needed: 1 };
  }
  const split = splitItems(block.items, marks, asked === marks);
  // More pieces than marks are a menu only where the question asks for so many.
  const items =
    split.length > marks && asked !== marks && block.items.length === 1 ? block.items : split;
  const needed = Math.min(items.length, Math.ceil(marks));
  return { items, worth: marks / needed, needed };
}

/** "2 marks: the whole idea. 1 mark: only half" are steps of one point, not two points. */
function isLesser(block: Block, before: Block | undefined, total: number | undefined): boolean {
  if (!before?.marks || !block.led || isMenu(block) || block.marks! >= before.marks) return false;
  if (block.lesser || (before.led && total === before.marks)) return true;
  const text = textOf(block);
  const repeats = 2 * sharedWords(text, textOf(before)) >= Math.max(1, sharedWords(text, text));
  return holds('lesser', text) || (before.led === true && repeats);
}

/** @param asked How many things the question seems to ask for. */
export function makeGroups({ blocks, total }: Layout, asked: number | undefined): Draft {
  const draft: Draft = { groups: [], riders: [], unread: [], guessed: false };
  const marked = blocks.filter(isMarked);
  const sole = blocks.length === 1;

  for (const [at, given] of blocks.entries()) {
    const block = sole && given.marks === undefined ? { ...given, marks: total } : given;
    const listed = block.items[0]!.before === 'bullet' || block.items[0]!.before === 'part';
    const beforeMenu = blocks[at + 1] !== undefined && isMenu(blocks[at + 1]!);
    if (marked.length > 0 && !isMarked(block) && !listed && !beforeMenu && total === undefined) {
      draft.unread.push({ code: 'instruction', text: textOf(block) });
      continue;
    }
    const lesser = isLesser(block, blocks[at - 1], total) && draft.groups.length > 0;
    const stepped = lesser || (blocks[at + 1] && isLesser(blocks[at + 1]!, block, total));
    const {
      items,
      worth,
      needed: stated,
    } = stepped && !isMenu(block)
      ? { items: joinItems(block.items, () => true), worth: block.marks!, needed: 1 }
      : apportion(block, sole ? asked : undefined);

    const points = items.map((item) => {
      const point = makePoint(item.text, item.marks || worth, labelOf(item, block));
      for (const rider of item.riders) draft.riders.push({ rider, point });
      return point;
    });
    for (const { text } of points.filter((point) => holds('method', point.text))) {
      draft.unread.push({ code: 'method-marks', text });
    }
    for (const { text } of points.filter((point) => holds('leftOver', point.text))) {
      draft.unread.push({ code: 'instruction', text });
    }
    const above = draft.groups.at(-1);
    if (lesser && above?.needed === 1) {
      above.points.push(...points);
      continue;
    }
    const guess =
      sole && stated === undefined && asked && asked < points.length ? asked : undefined;
    const needed = Math.min(stated ?? guess ?? points.length, points.length);
    const best = points.map((point) => point.marks).sort((a, b) => b - a);
    const marks = Math.min(sum(best.slice(0, needed)), block.ceiling ?? Infinity);
    const open = !!block.open || items.some(({ text }) => readWordings(text).open);
    const uneven = worth > 1 && !Number.isInteger(2 * worth);
    if (needed < (block.count ?? 0) || uneven) {
      draft.unread.push({ code: 'marks', text: textOf(block) });
    }
    draft.guessed ||= guess !== undefined;
    const shared = block.each === undefined && block.marks === 1 && needed > 1 && worth < 1;
    const rounded = Math.round(marks * 100) / 100;
    draft.groups.push({ points, needed, marks: rounded, open, ...(shared && { shared }) });
  }
  return draft;
}
