/** Finds what stands between the points of a scheme. */

import type { Range } from '../../../text/clean-text.js';
import { holds } from './vocabulary.js';

/** From weakest to strongest. A `part` is a lettered part of the question, as "(b)". */
export const BREAKS = ['none', 'comma', 'item', 'sentence', 'line', 'bullet', 'part'] as const;
export type BreakKind = (typeof BREAKS)[number];

export interface Break extends Range {
  kind: 'break';
  level: BreakKind;
  /** The letter or number that counts it. */
  label?: string;
}

const BULLET =
  /(?<=^|\n)(?:[-*+>·o] |[-*](?=\p{L}{2}))|[•▪◦‣●○■□➢►]|(?<=^|\s)MP ?\d[:.)]?(?= )|(?<=^|\n)(?:Mark|Point|Punkt) \d:(?= \p{L})/gu;
/** Marking points, unless an "A1" shows that the M is for method. */
const CODED_POINT = /(?<=^|\n)M\d[:.]?(?= (?!is |=)\S)/g;
/** "1.", "(2)", "b)", "(iii)"; at the start of a line, also a bare "4". */
const COUNTER =
  /(?<=^|\s)(?:\((\d\d?|[a-h]|[ivx]{1,4})\)|(\d\d?)[.)]|([a-h]|[ivx]{1,4})\))(?= \S)|(?<=^|\n)(\d\d?)(?= \p{L})/gu;
const ROMAN = ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix', 'x'];
const SERIES: ((place: number) => string | undefined)[] = [
  (place) => String(place + 1),
  (place) => 'abcdefgh'[place],
  (place) => ROMAN[place],
];

const at = (match: RegExpExecArray, level: BreakKind, label?: string): Break => ({
  kind: 'break',
  level,
  start: match.index,
  end: match.index + match[0].length,
  label,
});

/** A number counts an item only in a run from 1 that opens a line or follows a colon. */
export function findCounters(text: string): Break[] {
  const matches = [...text.matchAll(COUNTER)];
  const labelOf = (match: RegExpExecArray) => match.slice(1).find(Boolean)!;
  const styleOf = (match: RegExpExecArray) => match[0].replace(labelOf(match), '');
  const opens = ({ index }: RegExpExecArray) =>
    /(?:^|[\n:\]]|[.)] )\s?$/.test(text.slice(Math.max(0, index - 3), index)) || index === 0;

  return SERIES.flatMap((series, kind) => {
    const runs: RegExpExecArray[][] = [];
    for (const match of matches) {
      const run = runs.at(-1);
      if (run && labelOf(match) === series(run.length) && styleOf(match) === styleOf(run[0]!)) {
        run.push(match);
      } else if (labelOf(match) === series(0) && opens(match)) runs.push([match]);
    }
    return runs
      .filter((run) => run.length > 1)
      .flat()
      .map((match) => at(match, kind === 0 ? 'bullet' : 'part', labelOf(match)));
  });
}

/** A list whose line breaks were lost keeps its dashes: "Any two: - wind - tides". */
function findInlineBullets(text: string): Break[] {
  const sign = /(?:^|: |\b(?:from|of|von|aus) (?=- [^-]+ - [^-]+ - ))([-*]) \S/.exec(text);
  if (!sign || text.includes('\n')) return [];
  return [...text.matchAll(/(?<= )[-*](?= )/g)]
    .filter((match) => match[0] === sign[1] && match.index >= sign.index)
    .map((match) => at(match, 'bullet'));
}

function endsSentence(text: string, stop: number): boolean {
  const before = text.slice(Math.max(0, stop - 12), stop);
  // An initial, "e.g." or the German "9. November".
  return !/(?:^|[ .(])(?:\p{L}|\d\d?)$/u.test(before) && !holds('abbreviation', before);
}

export function findBreaks(text: string): Break[] {
  const all = (pattern: RegExp, level: BreakKind) =>
    [...text.matchAll(pattern)].map((match) => at(match, level));
  return [
    ...findCounters(text),
    ...findInlineBullets(text),
    ...all(BULLET, 'bullet'),
    ...(/\nM2/.test(text) && !/\bA[1-3]\b/.test(text) ? all(CODED_POINT, 'bullet') : []),
    ...all(/\n/g, 'line'),
    ...all(/;|(?<= )\|(?= )/g, 'item'),
    ...all(/\.(?= [\p{Lu}\d'"([])/gu, 'sentence').filter(({ start }) => endsSentence(text, start)),
  ];
}
