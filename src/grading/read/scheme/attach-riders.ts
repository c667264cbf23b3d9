/** Gives each accepted, ignored or refused term to the point that it is for. */

import type { RiderCue } from '../../../languages/scheme-words.js';
import { makePoint, type Draft } from './make-groups.js';
import { isApart, type Rider } from './read-entries.js';
import type { Scheme, SchemePoint } from './scheme.js';
import { splitTerms, unquoted } from './split-text.js';
import {
  findPhrase,
  holds,
  numberOf,
  sharedWords,
  sourceOf,
  trimmed,
  withoutPhrase,
} from './vocabulary.js';

type Terms = Pick<Scheme, 'accepted' | 'ignored' | 'refused'>;

const LISTS = { accept: 'accepted', ignore: 'ignored', refuse: 'refused' } as const;

/** The one point that shares most words with a text, if there is one. */
function nearest(text: string, points: SchemePoint[]): SchemePoint | undefined {
  const lower = unquoted(text).toLowerCase();
  const named = points.filter(({ label, wordings }) =>
    [label, ...wordings].some((each) => each?.toLowerCase() === lower),
  );
  if (named.length === 1) return named[0];
  const shares = points.map((point) => sharedWords(text, `${point.label ?? ''} ${point.text}`));
  const most = Math.max(...shares);
  const only = most > 0 && shares.indexOf(most) === shares.lastIndexOf(most);
  return only ? points[shares.indexOf(most)] : undefined;
}

/** Takes "for the second mark" or "for oxygen" off a rider's terms. */
function readTarget(text: string, points: SchemePoint[]) {
  const match = findPhrase('target', text);
  if (!match) return { text };
  const { place, number, marks, point: words } = match.groups!;
  const terms = text.slice(0, match.index);
  if (marks) return { text: terms, marks: numberOf(marks) };
  if (words) {
    const point = nearest(words, points);
    return point ? { text: terms, point, replaces: unquoted(words) } : { text };
  }
  const ordinal = place && findPhrase('ordinal', place)?.slice(1).findIndex(Boolean);
  return { text: terms, point: points.at(number ? Number(number) - 1 : (ordinal ?? -1) || 0) };
}

/** "Accept N2 for nitrogen and O2 for oxygen" holds two riders. */
function clausesOf({ text }: Rider): string[] {
  const clauses = text.split(new RegExp(`(?:[,;]| (?:${sourceOf('and')})) `, 'i'));
  const targeted = clauses.length > 1 && clauses.every((clause) => holds('target', clause));
  return targeted ? clauses : [text];
}

/** "Warm" for "heat" in "heat the acid" is "warm the acid", and "±1" is for the value. */
function inPlace(term: string, replaces: string | undefined, point: SchemePoint): string {
  if (/^(?:±|\+\/?-)/.test(term)) return `${point.wordings[0]} ${term}`;
  const lower = replaces?.toLowerCase();
  const wording = lower && point.wordings.find((each) => each.toLowerCase().includes(lower));
  if (!wording) return term;
  const at = wording.toLowerCase().indexOf(lower);
  const rest = wording.slice(0, at) + wording.slice(at + lower.length);
  if (!trimmed(withoutPhrase('article', rest))) return term;
  return wording.slice(0, at) + term + wording.slice(at + lower.length);
}

/** Returns the terms that are for no point in particular. */
export function attachRiders({ groups, riders }: Draft): Terms {
  const points = groups.flatMap((group) => group.points);
  const loose: Terms = { accepted: [], ignored: [], refused: [] };
  // Where other points have their riders after them, so has the last.
  const interleaved = riders.some(
    ({ rider, point }) => point !== points.at(-1) && !rider.cue.within,
  );
  let closing = false;

  for (const { rider, point: before } of riders) {
    closing ||= before === points.at(-1) && points.length > 1 && isApart(rider.before);
    for (const clause of clausesOf(rider)) {
      const target = readTarget(withoutPhrase('leadOut', clause), points);
      const text = withoutPhrase('riderLeadIn', target.text);
      const tooLittle = rider.kind === 'refuse' && holds('alone', text);
      const kind: RiderCue = tooLittle ? 'ignore' : rider.kind;

      for (const given of splitTerms(text)) {
        const term = unquoted(trimmed(withoutPhrase('alone', withoutPhrase('riderLeadIn', given))));
        if (!/[\p{L}\d]/u.test(term)) continue;
        const guess = closing
          ? (nearest(term, points) ?? (interleaved ? before : undefined))
          : before;
        const point = target.point ?? guess;
        const group = groups.find((each) => each.points.includes(point!));
        if (
          kind === 'accept' &&
          target.marks &&
          group?.needed === 1 &&
          target.marks < point!.marks
        ) {
          group.points.push(makePoint(term, target.marks));
        } else if (!point) loose[LISTS[kind]].push(term);
        else
          point[LISTS[kind]].push(kind === 'accept' ? inPlace(term, target.replaces, point) : term);
      }
    }
  }
  return loose;
}
