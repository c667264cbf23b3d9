/** Reads a text as a row of items, each with its riders, and the cues that stand between them. */

import type { RiderCue } from '../../../languages/scheme-words.js';
import type { Range } from '../../../text/clean-text.js';
import { BREAKS, type Break, type BreakKind } from './find-breaks.js';
import { findCues, type Cue } from './find-cues.js';
import { splitTerms } from './split-text.js';
import { findPhrase, holds, trimmed, withoutPhrase, wordCount } from './vocabulary.js';

/** "Accept …", "ignore …" or "reject …", with its terms. */
export interface Rider {
  kind: RiderCue;
  cue: Cue;
  text: string;
  /** What parts it from the item before. */
  before: BreakKind;
}

/** The author's own words: a point, a list of points, or a heading. */
export interface Item {
  kind: 'item';
  text: string;
  before: BreakKind;
  label?: string;
  /** It ends in a colon. */
  heads?: boolean;
  /** An "or" stands before it, so it is another way to the marks before. */
  instead?: boolean;
  riders: Rider[];
  /** Set where an item of a menu has a mark of its own. */
  marks?: number;
}

export type Placed = Cue & {
  before: BreakKind;
  /** A colon or a "for" follows it. */
  leads: boolean;
  /** A colon follows it. */
  heads?: boolean;
};

export type Entry = Item | Placed;

type Piece = Cue | Break | (Range & { kind: 'text' | 'close'; text: string });

/** A rider's term that stands before its cue has at most this many words. */
const MAX_FOLLOWED_WORDS = 6;

const isRider = (piece: Piece): piece is Cue & { kind: RiderCue } =>
  piece.kind === 'accept' || piece.kind === 'ignore' || piece.kind === 'refuse';
const strongest = (a: BreakKind, b: BreakKind) => (BREAKS.indexOf(a) > BREAKS.indexOf(b) ? a : b);
export const isApart = (level: BreakKind): boolean => strongest(level, 'item') !== 'item';

/** Whether a word such as "allow" is only a verb of the sentence that it stands in. */
function isProse(cue: Cue, text: string, before: Cue | Break | undefined, after?: Cue | Break) {
  if (!cue.loose || /^[\p{Lu} ]{5,}$/u.test(cue.text)) return false;
  const opensBullet = before?.kind === 'break' && before.level === 'bullet' && !cue.within;
  if (cue.follows) {
    const terms = text.slice(Math.max(before?.end ?? 0, cue.within?.start ?? 0), cue.start);
    const stands = cue.within || (before && !opensBullet) || /[,.] | - /.test(terms);
    const last = terms.split(/[,.] | - /).at(-1)!;
    return !stands || wordCount(last) > MAX_FOLLOWED_WORDS || !trimmed(last);
  }
  const terms = text.slice(cue.end, Math.min(after?.start ?? text.length, cue.end + 200));
  if (/^:|^ ?['"]/.test(terms)) return false;
  // "Lend money (1), accept deposits (1)".
  const isMarked = before?.kind === 'mark' && after?.kind === 'mark' && !/ for$/.test(terms);
  const ownMark =
    isMarked && !cue.within && after.bare && !trimmed(text.slice(before.end, cue.start));
  const bulleted = opensBullet && !text.slice(before.end, cue.start).trim();
  const opensMenu =
    before?.kind === 'menu' && !cue.within && !/[.] ?$/.test(text.slice(before.end, cue.start));
  return Boolean(ownMark) || bulleted || opensMenu || holds('prose', terms.trim());
}

/** The cues, with the text between them. Brackets around a cue are dropped, but for their end. */
function piecesOf(text: string): Piece[] {
  const cues = findCues(text).filter(
    (cue, at, all) => !isRider(cue) || !isProse(cue, text, all[at - 1], all[at + 1]),
  );
  const brackets = new Set(cues.flatMap((cue) => ('within' in cue && cue.within) || []));
  const edges = [...brackets].flatMap(({ start, end }): Piece[] => [
    { kind: 'break', level: 'none', start, end: start + 1 },
    { kind: 'close', text: '', start: end - 1, end },
  ]);
  const pieces: Piece[] = [];
  let at = 0;
  const addText = (end: number) => {
    if (text.slice(at, end).trim()) {
      pieces.push({ kind: 'text', text: text.slice(at, end), start: at, end });
    }
  };
  for (const piece of [...cues, ...edges].sort((a, b) => a.start - b.start)) {
    addText(piece.start);
    pieces.push(piece);
    at = Math.max(at, piece.end);
  }
  addText(text.length);
  return pieces;
}

/** The terms after a rider's cue, and how many pieces they take. */
function termsAfter(pieces: Piece[], from: number): { text: string; taken: number } {
  const first = pieces[from];
  const listed = first?.kind === 'text' && first.text.startsWith(':');
  const below = first?.kind !== 'text' || !trimmed(first.text);
  const terms: string[] = [];
  let taken = 0;
  for (let at = from; at < pieces.length; at++) {
    const piece = pieces[at]!;
    if (piece.kind === 'text') {
      // After "Accept: a; b", a further item with a mark of its own is the next point.
      if (terms.length > 0 && pieces[at + 1]?.kind === 'mark' && !below) break;
      if (trimmed(piece.text)) terms.push(trimmed(piece.text));
      taken = at - from + 1;
    } else if (piece.kind !== 'break') break;
    else if (below && terms.length === 0) continue;
    else if (below && piece.level === 'line' && pieces[at + 1]?.kind === 'break') continue;
    else if (piece.level === 'bullet' ? !below : piece.level !== 'item' || !listed) break;
  }
  return { text: terms.join('; '), taken };
}

export function readEntries(text: string): Entry[] {
  const pieces = piecesOf(text);
  const entries: Entry[] = [];
  let [before, label] = ['line' as BreakKind, undefined as string | undefined];
  let item: Item | undefined;
  let instead = false;

  function addItem(given: string): void {
    const or = findPhrase('or', trimmed(given));
    const continues = entries.at(-1) === item && !isApart(before) && before !== 'item';
    const alternative = item !== undefined && or?.index === 0 && !continues;
    const words = alternative ? trimmed(trimmed(given).slice(or[0].length)) : trimmed(given);
    instead ||= alternative;
    const level = strongest(before, /^ ?(?:,|[+&] )/.test(given) ? 'comma' : 'none');
    const heads = /:\s?$/.test(given);
    if (!words || holds('filler', words)) {
      before = strongest(level, words && !heads ? 'comma' : 'none');
      return;
    }
    // It goes on after a bracket: "heat (accept warm) the acid".
    if (item && level === 'none' && entries.at(-1) === item && !holds('and', words.slice(0, 4))) {
      item.text += given.trimStart().startsWith('/') ? ` / ${words}` : ` ${words}`;
      return;
    }
    const joins = level === 'none' && entries.at(-1) === item;
    item = {
      kind: 'item',
      text: words,
      before: joins ? 'comma' : level,
      label,
      heads,
      instead,
      riders: [],
    };
    entries.push(item);
    [before, label, instead] = ['none', undefined, false];
  }

  function addRider(cue: Cue & { kind: RiderCue }, terms: string): void {
    // With no point before it, what is accepted is the point.
    if (!item) {
      entries.push({ ...cue, before, leads: false });
      if (cue.kind === 'accept')
        addItem(splitTerms(withoutPhrase('riderLeadIn', terms)).join(' OR '));
    } else if (terms) item.riders.push({ kind: cue.kind, cue, text: terms, before });
    before = 'none';
  }

  for (let at = 0; at < pieces.length; at++) {
    const [piece, next] = [pieces[at]!, pieces[at + 1]];
    if (piece.kind === 'break') {
      before = strongest(before, piece.level);
      label = piece.level === 'part' ? piece.label : label;
    } else if (piece.kind === 'text' && next && isRider(next) && next.follows) {
      const cut = [...piece.text.matchAll(/[,.] | - /g)].at(-1)?.index;
      const inAside = next.within !== undefined;
      if (cut && !inAside) addItem(piece.text.slice(0, cut));
      addRider(next, trimmed(piece.text.slice(inAside ? 0 : cut)));
      at++;
    } else if (piece.kind === 'text') addItem(piece.text);
    else if (isRider(piece)) {
      const { text: terms, taken } = termsAfter(pieces, at + 1);
      addRider(piece, terms);
      at += taken;
    } else if (piece.kind !== 'close') {
      const cue = piece as Cue;
      const after = text.slice(cue.within?.end ?? cue.end).slice(0, 12);
      const heads = /^ ?:/.test(after);
      const leads = heads || (!cue.within && holds('leadsPoint', after));
      entries.push({ ...cue, before, leads, heads });
      // A cue that opens a line hands the break on to its item.
      if (!isApart(before) || cue.kind !== 'mark') before = 'none';
    }
  }
  return entries;
}
