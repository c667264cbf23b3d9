/** Gathers the items of a scheme under the marks and menus that govern them. */

import { isApart, type Entry, type Item, type Placed } from './read-entries.js';
import { splitList } from './split-text.js';
import { holds, withoutPhrase, wordCount } from './vocabulary.js';

export interface Block {
  items: Item[];
  label?: string;
  /** What the items earn together. */
  marks?: number;
  /** The mark stood before its items. */
  led?: boolean;
  /** It is a lesser answer to the block before. */
  lesser?: boolean;
  each?: number;
  count?: number;
  ceiling?: number;
  open?: boolean;
  closed?: boolean;
}

export interface Layout {
  blocks: Block[];
  total?: number;
}

/** Longer words before a menu are a point, not its heading. */
const MAX_LABEL_WORDS = 4;
const FIELDS = { each: 'each', menu: 'count', ceiling: 'ceiling' } as const;

const isHeader = (entry?: Entry): entry is Placed & { kind: keyof typeof FIELDS } =>
  entry !== undefined && entry.kind in FIELDS;
export const isMenu = ({ each, count, ceiling }: Block): boolean =>
  (each ?? count ?? ceiling) !== undefined;
const isBulleted = ({ items }: Block) => items[0]?.before === 'bullet';

/** Whether an item lies beyond the list that a header or a leading mark began. */
function isBeyond(block: Block, item: Item): boolean {
  const [first, second] = block.items;
  if (!first) return false;
  if (item.before === 'part') return first.before !== 'part';
  if (isBulleted(block)) return item.before === 'line';
  if (item.before === 'bullet') return !isMenu(block) && !block.led && second !== undefined;
  if (!isMenu(block) && !block.led) return false;
  const inline = first.before !== 'line' || (second !== undefined && !isApart(second.before));
  const goesOn = item.before === second?.before;
  return (
    inline && !goesOn && isApart(item.before) && (!!second || splitList(first.text, 2).length > 1)
  );
}

class LayoutReader implements Layout {
  readonly blocks: Block[] = [];
  total?: number;
  /** Marks stand before their points. Known from the first. */
  #leading?: boolean;
  readonly #endsInMark: boolean;

  constructor(private readonly entries: Entry[]) {
    this.#endsInMark =
      entries.findLast(({ kind }) => kind === 'mark' || kind === 'item')?.kind === 'mark';
    for (const [at, entry] of entries.entries()) {
      if (entry.kind === 'item') this.#addItem(entry, at);
      else if (entry.kind === 'mark') this.#addMark(entry, entries[at + 1]);
      else if (entry.kind === 'part-mark') this.#begin({ marks: entry.n, led: true, lesser: true });
      else if (entry.kind === 'total') this.total = entry.n;
      else if (entry.kind === 'sub-ceiling' && this.#last) this.#last.ceiling = entry.n;
      else if (entry.kind === 'open') (this.#last ?? this.#begin()).open = true;
      else if (isHeader(entry)) this.#addHeader(entry, at);
    }
  }

  get #last(): Block | undefined {
    return this.blocks.at(-1);
  }

  /** The last block if it has no items yet, or else a new one. */
  #begin(fields: Partial<Block> = {}): Block {
    if (this.#last?.items.length !== 0) this.blocks.push({ items: [] });
    return Object.assign(this.#last!, fields);
  }

  #addItem(item: Item, at: number): void {
    const next = this.entries[at + 1];
    const beforeList =
      next?.kind === 'item' ? isApart(next.before) : next?.kind === 'mark' && isApart(next.before);
    const awaited = this.#last?.items.length === 0 && isMenu(this.#last);
    const namesMenu =
      isHeader(next) &&
      !isApart(next.before) &&
      next.before !== 'item' &&
      (item.heads || (!awaited && wordCount(item.text) <= MAX_LABEL_WORDS)) &&
      this.#leadsItems(at + 1, true);
    // "Effect (1): it builds tension".
    const namesPoint =
      next?.kind === 'mark' &&
      next.heads &&
      next.before === 'none' &&
      !this.#endsInMark &&
      this.entries[at - 1]?.kind !== 'mark' &&
      wordCount(item.text) <= MAX_LABEL_WORDS &&
      this.entries[at + 2]?.kind === 'item';
    if ((item.heads && beforeList) || ((namesMenu || namesPoint) && item.riders.length === 0)) {
      this.#begin({ label: item.label ?? item.text });
      return;
    }
    const block = this.#last;
    const previous = block?.items.at(-1);
    const waiting = previous && !block!.closed && !previous.marks;
    if (waiting && (item.instead || (isBulleted(block!) && item.before === 'sentence'))) {
      previous.text += `${item.instead ? ' OR' : '.'} ${item.text}`;
      previous.riders.push(...item.riders);
    } else if (!block || block.closed || isBeyond(block, item)) this.#begin().items.push(item);
    else block.items.push(item);
  }

  /** Whether a mark is for what follows it. A scheme keeps to the way that it began with. */
  #leadsPoint(mark: Placed, next: Entry | undefined, waiting: boolean): boolean {
    if (mark.leads) return true;
    const opensLine = isApart(mark.before) && next?.kind === 'item' && next.before === mark.before;
    if (!(this.#leading ?? !waiting)) return opensLine && !waiting && !mark.bare;
    const followed = isHeader(next) || (next?.kind === 'item' && !isApart(next.before));
    return next !== undefined && (followed || opensLine || !this.#last);
  }

  #addMark(mark: Placed, next: Entry | undefined): void {
    const block = this.#last;
    const waiting = block && !block.closed ? block.items.filter((item) => !item.marks) : [];
    const afterTotal = block?.led && this.blocks.length === 1 && block.marks! > mark.n;
    // In "3 marks: a (1) b (2)", the first was the total.
    if (
      afterTotal &&
      waiting.length > 0 &&
      mark.before === 'none' &&
      !mark.leads &&
      this.#endsInMark
    ) {
      this.total = block.marks;
      Object.assign(block, { marks: undefined, led: false });
      this.#leading = false;
    }
    const leads = this.#leadsPoint(mark, next, waiting.length > 0);
    this.#leading ??= leads;

    if (block?.items.length === 0 && block.marks !== undefined) this.total = block.marks;
    if (leads || block?.items.length === 0) this.#begin({ marks: mark.n, led: true });
    else if (!block || waiting.length === 0 || (block.led && isApart(mark.before))) {
      // "Any 2 = 2 marks, any 1 = 1 mark" has the larger total.
      this.total = Math.max(mark.n, this.total ?? 0);
    } else if (isMenu(block) && waiting.length === 1 && !this.#holdsList(block)) {
      waiting[0]!.marks = mark.n;
    } else Object.assign(block, { marks: mark.n, closed: true });
  }

  #holdsList({ items, count = 1 }: Block): boolean {
    const inline = items.length === 1 && !isApart(items[0]!.before);
    return inline && splitList(items[0]!.text, count + 1).length > count;
  }

  /** Whether the header at `at` is for the items after it, and not for those before. */
  #leadsItems(at: number, afterItem = false): boolean {
    const header = this.entries[at] as Placed;
    let colon = header.leads;
    let gap = false;
    let next = this.entries[++at];
    for (; next && next.kind !== 'item'; next = this.entries[++at]) {
      gap ||= isApart(next.before) || next.before === 'item';
      colon ||= next.leads && !gap;
    }
    if (!next) return false;
    if (colon || (!afterItem && !this.blocks.some(({ items }) => items.length > 0))) return true;
    if (!gap && !isApart(next.before) && next.before !== 'item') return !header.within;
    if (afterItem) return next.before === 'bullet' && this.#last?.items.at(-1)?.before !== 'bullet';
    const free = this.#last!.closed || this.#last!.items.length === 0 || isApart(header.before);
    return Boolean(free) && (header.kind === 'menu' || (next.before === 'bullet' && !gap));
  }

  #addHeader(header: Placed & { kind: keyof typeof FIELDS }, at: number): void {
    const field = FIELDS[header.kind];
    const block = this.#last;
    if (!block || block.items.length === 0 || this.#leadsItems(at)) {
      const begun = this.#begin();
      // "3 x 1" repeats the count that "any three" gave.
      begun[field] = header.n;
      return;
    }
    if (isMenu(block) || (!block.closed && !block.led) || block.items.length > 1) {
      const bounded = (block.count ?? block.ceiling) !== undefined;
      if (field === 'ceiling' && bounded && this.blocks.length > 1) this.total = header.n;
      else block[field] = header.n;
      if (field !== 'each') block.closed = true;
      return;
    }
    this.#gather(block)[field] = header.n;
  }

  /** Makes one menu of the points, each with its own mark, that stand before a "max 2". */
  #gather(last: Block): Block {
    const alike = (block: Block) =>
      block.items.length === 1 && !isMenu(block) && isBulleted(block) === isBulleted(last);
    let first = this.blocks.length - 1;
    while (first > 0 && !this.blocks[first]!.label && alike(this.blocks[first - 1]!)) first--;
    if (first === this.blocks.length - 1) return last;
    const gathered = this.blocks.splice(first);
    return this.#begin({
      items: gathered.map(({ items, marks }) => ({ ...items[0]!, marks })),
      label: gathered[0]!.label,
      open: gathered.some(({ open }) => open),
      closed: true,
    });
  }
}

/** In "a (1) b (1) OR c (1) d (1)", c is another way to a's mark, and d to b's. */
function joinRoutes(given: Block[]): Block[] {
  const isPoint = (block?: Block) => block?.items.length === 1 && !isMenu(block);
  const blocks: Block[] = [];
  for (let at = 0; at < given.length;) {
    let length = Number(
      given[at]!.items[0]!.instead && isPoint(given[at]) && isPoint(blocks.at(-1)),
    );
    const goesOn = (block?: Block) => isPoint(block) && !block!.items[0]!.instead;
    while (length > 0 && goesOn(given[at + length]) && isPoint(blocks.at(-1 - length))) length++;
    for (let step = 0; step < length; step++) {
      const [own, other] = [blocks.at(step - length)!.items[0]!, given[at + step]!.items[0]!];
      own.text += ` OR ${other.text}`;
      own.riders.push(...other.riders);
    }
    if (!length) blocks.push(given[at]!);
    at += length || 1;
  }
  return blocks;
}

/** In "2 marks for heat and light, 1 mark for only one", each of the two earns a mark. */
function shareMarks(blocks: Block[]): Block[] {
  return blocks.filter(({ items, marks }, at) => {
    const whole = blocks[at - 1];
    const shares =
      !!marks &&
      marks < (whole?.marks ?? 0) &&
      holds('share', withoutPhrase('leadIn', items[0]!.text));
    if (shares) whole!.each = marks;
    return !shares;
  });
}

export function readBlocks(entries: Entry[]): Layout {
  const reader = new LayoutReader(entries);
  const blocks = joinRoutes(
    shareMarks(reader.blocks.filter(({ items, marks }) => items.length > 0 && marks !== 0)),
  );
  const unused = reader.blocks.find(({ items }) => items.length === 0);
  // "Answers will vary" may come before a heading, or after the last mark.
  if (unused?.open && blocks[0]) blocks.at(-1)!.open = true;
  return { blocks, total: reader.total ?? unused?.marks };
}
