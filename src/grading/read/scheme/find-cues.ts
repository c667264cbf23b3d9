/** Finds the notations in a text: marks, menus, riders and notes, each where it can be one. */

import type { CuePattern } from '../../../languages/scheme-words.js';
import type { Range } from '../../../text/clean-text.js';
import { findBreaks, type Break } from './find-breaks.js';
import { holds, numberOf, sourceOf, vocabularies } from './vocabulary.js';

export interface Cue extends Range, Omit<CuePattern, 'pattern'> {
  text: string;
  /** Its number; 1 where it has none. */
  n: number;
  /** It has no word: "(1)", "✓", "B1". */
  bare?: boolean;
  /** The brackets that it stands in. */
  within?: Range;
}

/** How far the tests of a cue's place look. */
const REACH = 12;
const BRACKETS = /\((?:[^()\n]|\([^()\n]{0,40}\)){1,300}\)|\[[^[\]\n]{1,300}\]/g;
/** A bracket after an operator or within a name is maths or code: "x = [1]", "f(1)". */
const BARE_MARK =
  /(?<![=*^<>\\] ?|[-+_]|(?<!\p{L}{3})\p{L}|\d)[([] ?(\d|0?[.,]5|1[.,]5|1\/2) ?(?:m|AO\d[a-z]?)?[)\]](?![\p{L}\d(]| ?[=*^<>])/gu;
const TICK = /[✓✔]/g;
/** A column of marks, pasted from a table. */
const LINE_END_MARK = /(?<=[\p{L})][ \n]|\p{L}{3} [-=] )1(?=\n|$)|(?<=^|\n)\+1(?= \p{L})/gu;
/** An examiner's codes for method, accuracy and independent marks. */
const CODED_MARK = /(?<=^|[\s([])[MABCP]([1-3])(?:ft)?(?=$|[\s)\].;,:])/g;
const TIMES = /(?<![\d.] ?|[=×*+-] ?|\bx ?)([2-9]) ?[x×] ?1(?: ?(?:marks?|P))?(?=[)\]]|$|\n)/g;

function matchesOf(text: string, { pattern, ...rest }: CuePattern, bare?: boolean): Cue[] {
  return [...text.matchAll(pattern)].map((match) => {
    const { index, 0: found } = match;
    const written = match.slice(1).find(Boolean);
    const n = written === undefined ? 1 : numberOf(written);
    return { ...rest, start: index, end: index + found.length, text: found, n, bare };
  });
}

function findBareMarks(text: string): Cue[] {
  const marks = (pattern: RegExp) => matchesOf(text, { kind: 'mark', pattern, loose: true }, true);
  const several = (cues: Cue[]) => (cues.length > 1 ? cues : []);
  const bracketed = [...marks(BARE_MARK), ...marks(TICK)];
  const times = matchesOf(text, { kind: 'menu', pattern: TIMES, loose: true }, true);
  if (bracketed.length > 1) return [...bracketed, ...times];
  // Cells and vitamins have such names too, but a scheme repeats one or pairs M with A.
  const coded = marks(CODED_MARK);
  const codes = coded.map((cue) => cue.text);
  const paired = codes.includes('M1') && codes.some((code) => code[0] === 'A');
  const areMarks = paired || (codes.length > 1 && codes.every((code) => code === 'B1'));
  return [...bracketed, ...times, ...(areMarks ? coded : several(marks(LINE_END_MARK)))];
}

/** Where two overlap, the earlier counts, then the longer. */
function apart<T extends Range>(all: T[]): T[] {
  let end = 0;
  return all
    .sort((a, b) => a.start - b.start || b.end - a.end)
    .filter((each) => each.start >= end && (end = each.end));
}

/** Gives the test of whether a cue stands where it can be one. */
function placeTest(text: string, candidates: Cue[], breaks: Break[]) {
  const neighbours = [...candidates.filter((cue) => !cue.follows), ...breaks];
  const ends = new Set(neighbours.map(({ end }) => end));
  const starts = new Set(neighbours.map(({ start }) => start));
  const joined = new RegExp(`(?:${sourceOf('and')}|\\bbut|\\baber|\\bplus) $`, 'i');
  const runsOn = candidates.some(
    ({ kind, at, text }) => kind === 'refuse' && !at && text.length > 5,
  );
  const shouts = !/\p{Ll}/u.test(text);

  function opens({ start, kind, text: found }: Cue): boolean {
    const before = text.slice(Math.max(0, start - REACH), start);
    if (/(?:^|[\n.;,:([\])+—!?]| -) ?$/.test(before) || ends.has(start - 1)) return true;
    // A capital shows where a line break was lost: "osmosis Accept diffusion".
    const capital = !shouts && /^\p{Lu}/u.test(found) && !/^(NOT|NICHT|DO NOT)$/.test(found);
    // In "lungs accept alveoli reject heart", the refusal shows what the first word is.
    const paired = kind === 'accept' && runsOn;
    return (capital && kind !== 'menu') || paired || joined.test(before);
  }
  const closes = ({ end }: Cue): boolean =>
    /^ ?(?:$|[\n;:()[\]]|[.,](?!\d)|[-—] )/.test(text.slice(end, end + 3)) || starts.has(end + 1);

  // In "Wien 1P Donau 1P", the last mark shows what the first is.
  const closing = new Set(candidates.filter(closes).map((cue) => cue.text));

  return (cue: Cue): boolean => {
    if (cue.kind === 'mark' && !cue.bare) {
      const after = text.slice(cue.end, cue.end + REACH);
      return (
        closing.has(cue.text) || (opens(cue) && (holds('leadsPoint', after) || /^ =/.test(after)))
      );
    }
    if (cue.at === 'alone') return opens(cue) && closes(cue);
    return cue.at === 'start' ? opens(cue) : cue.at === 'end' ? closes(cue) : true;
  };
}

/** The cues and breaks of a clean text, in order. Brackets without a cue hold no break. */
export function findCues(text: string): (Cue | Break)[] {
  const breaks = findBreaks(text);
  const worded = vocabularies()
    .flatMap(({ cues, signs }) => cues.filter(({ kind }) => signs[kind]!.test(text)))
    .flatMap((pattern) => matchesOf(text, pattern))
    .filter(({ n, kind }) => n > 0 || kind === 'mark');
  const candidates = [...worded, ...findBareMarks(text)];
  // Most keys are plain, and end here.
  if (candidates.length === 0 && breaks.every(({ level }) => level === 'sentence')) return [];
  const fits = placeTest(text, candidates, breaks);
  const found = apart([...breaks, ...candidates.filter(fits)]);

  const brackets = [...text.matchAll(BRACKETS)].map(({ index, 0: whole }) => ({
    start: index,
    end: index + whole.length,
  }));
  let next = 0;
  const around = found.map(({ start, end }) => {
    while (brackets[next] && brackets[next]!.end <= start) next++;
    const bracket = brackets[next];
    return bracket && bracket.start < start && end < bracket.end ? bracket : undefined;
  });
  const cued = new Set(around.filter((_, at) => found[at]!.kind !== 'break'));
  return found.flatMap((each, at): (Cue | Break)[] => {
    const within = around[at];
    if (each.kind !== 'break') return [{ ...each, within }];
    return within && !cued.has(within) ? [] : [each];
  });
}
