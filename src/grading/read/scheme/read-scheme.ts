/** Reads a reference as a mark scheme, if it is one. `docs/rubrics.md` lists the notations. */

import { cleanText } from '../../../text/clean-text.js';
import { MAX_CRITERIA } from '../../limits.js';
import { attachRiders } from './attach-riders.js';
import { makeGroups, makePoint } from './make-groups.js';
import { isMenu, readBlocks, type Layout } from './read-blocks.js';
import { readEntries, type Entry } from './read-entries.js';
import type { Scheme, SchemePoint, UnreadPart } from './scheme.js';
import { showsScheme } from './shows-scheme.js';
import { holds, numberIn, trimmed } from './vocabulary.js';

/** The most wordings and accepted, ignored and refused terms that one scheme may have. */
const MAX_TERMS = 128;

const termsOf = ({
  wordings = [],
  accepted = [],
  ignored = [],
  refused = [],
}: Partial<SchemePoint>) => [wordings, accepted, ignored, refused].flat();

function unreadOf(entries: Entry[]): UnreadPart[] {
  return entries.flatMap(({ kind, text }): UnreadPart[] => {
    if (kind === 'mark' && /^[MP]\d/.test(text)) return [{ code: 'method-marks', text }];
    const beyond =
      kind === 'levels' ||
      kind === 'carried-error' ||
      kind === 'method-marks' ||
      kind === 'instruction';
    return beyond ? [{ code: kind, text: trimmed(text) }] : [];
  });
}

/** Marks that run "3, 2, 1" or end in a 0 describe ever poorer answers. */
function areLevels(entries: Entry[], text: string): boolean {
  const heads = (entry: Entry) =>
    entry.kind === 'mark' && !entry.bare && /^ ?[-:=]/.test(text.slice(entry.end, entry.end + 2));
  const marks = entries.flatMap((entry) => (entry.kind === 'mark' && heads(entry) ? entry.n : []));
  const steps = new Set(marks.slice(1).map((mark, at) => mark - marks[at]!));
  const graded = steps.size === 1 && (steps.has(1) || steps.has(-1));
  const leading = entries[0]?.kind === 'mark';
  return graded && leading && (marks.length > 2 || /(?:^|[\n.;] ?)0 \p{L}+ ?[:=-]/u.test(text));
}

/** A scheme that can't be split into points is one point, which a person must mark. */
function asOnePoint(text: string, marks: number, unread: UnreadPart[]): Scheme {
  const point = { ...makePoint(text, marks), text, wordings: [text] };
  return {
    marks,
    groups: [{ points: [point], needed: 1, marks, open: false }],
    accepted: [],
    ignored: [],
    refused: [],
    ordered: false,
    guessed: false,
    unread,
  };
}

/** A bare list takes its total from a question that ends in "(2 marks)". */
function withStatedMarks(layout: Layout, question: string): Layout {
  const [only, second] = layout.blocks;
  const stated = numberIn('statesMarks', question) ?? Infinity;
  const bare = only && !second && !isMenu(only) && (layout.total ?? only.marks) === undefined;
  return bare && only.items.length >= Math.max(2, stated) ? { ...layout, total: stated } : layout;
}

/**
 * `undefined` where the text is plain.
 *
 * @param question Only read where the scheme leaves a count open, or could be plain text.
 */
export function readScheme(source: string, question = ''): Scheme | undefined {
  const { text } = cleanText(source);
  const entries = readEntries(text);
  if (entries.length === 1 && entries[0]!.kind === 'item' && entries[0]!.riders.length === 0) {
    return undefined;
  }
  const layout = withStatedMarks(readBlocks(entries), question);
  const draft = makeGroups(layout, numberIn('asksCount', question));
  const { groups, guessed } = draft;
  // "Answers will vary", and no more.
  if (groups.length === 0 && entries.some((it) => it.kind === 'open' && !it.loose)) {
    return asOnePoint(text, layout.total ?? 1, [{ code: 'instruction', text }]);
  }
  const graded = areLevels(entries, text) && !holds('asksScore', question);
  if (!graded && !showsScheme({ text, question, entries, layout, groups })) return undefined;

  const unread = unreadOf(entries);
  const levels = unread.filter(({ code }) => code === 'levels');
  if (levels.length > 0 || graded) {
    const numbers = entries
      .filter(({ kind }) => kind === 'levels' || kind === 'mark' || kind === 'total')
      .flatMap((entry) => entry.text.match(/\d+/g) ?? []);
    const part: UnreadPart = levels[0] ?? { code: 'levels', text: text.split('\n', 1)[0]! };
    return asOnePoint(text, Math.max(1, ...numbers.map(Number)), [part]);
  }

  const sum = groups.reduce((marks, group) => marks + group.marks, 0);
  const marks = Math.min(sum, layout.total || sum);
  if (marks <= 0) return undefined;
  const tooLong = (what: string) => asOnePoint(text, marks, [{ code: 'too-long', text: what }]);
  const points = groups.flatMap((group) => group.points);
  if (points.length > MAX_CRITERIA) return tooLong(`${points.length} points`);
  const terms = attachRiders(draft);
  const count = [terms, ...points].flatMap(termsOf).length;
  if (count > MAX_TERMS) return tooLong(`${count} terms`);
  if ((layout.total ?? 0) > sum) {
    unread.push({ code: 'marks', text: `a total of ${layout.total}, but points worth ${sum}` });
  }
  const most = Math.max(...points.map((point) => point.marks));
  if (groups.length > 2 && layout.total !== undefined && layout.total <= most) {
    unread.push({ code: 'marks', text: `a total of ${layout.total} for ${groups.length} points` });
  }
  const ordered = entries.some(({ kind }) => kind === 'ordered');
  return { marks, groups, ...terms, ordered, guessed, unread: [...unread, ...draft.unread] };
}
