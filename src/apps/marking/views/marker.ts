/** The ways to mark an answer, which its buttons and its keys share. */

import { inSteps, metOf, type ShownMark, type Verdict, verdictOf } from '../state/marks.js';
import type { Session } from '../state/session.js';
import type { Sheet } from '../state/sheet.js';

/** Each ticks a point of a scheme. J, K and U have other work. */
export const POINT_KEYS = [...'abcdefghi'];
const VERDICT_KEYS: Record<string, Verdict> = { 1: 'correct', 2: 'partial', 3: 'incorrect' };

export interface Target {
  session: Session;
  sheet: Sheet;
  /** The responses that one mark goes to. */
  places: number[];
  /** The grader's mark is hidden, so that it can't sway the teacher. */
  blind?: boolean;
  /** Called after a mark that finishes the answer. */
  onMarked?(): void;
}

export type Marker = ReturnType<typeof markerOf>;

export function markerOf({ session, sheet, places, blind, onMarked }: Target) {
  const shown: ShownMark | undefined = blind ? undefined : sheet.shown[places[0]!];
  const { points } = sheet.question;

  function score(score: number) {
    // Agreeing with a total agrees with the points behind it.
    const met = score === shown?.score && shown.by === 'grader' ? metOf(shown) : undefined;
    const stands = places.every((place) => sheet.edits.marks.get(place)?.score === score);
    if (stands) session.moveOn();
    else session.give(sheet, places, { score, met });
    onMarked?.();
  }

  function verdict(wanted: Verdict) {
    if (shown && verdictOf(shown.score) === wanted) return score(shown.score);
    score({ correct: 1, partial: inSteps(0.5, points, sheet.step) || 0.5, incorrect: 0 }[wanted]);
  }

  function toggle(point: number) {
    const met = metOf(shown!)!.map((each, at) => (at === point ? !each : each));
    session.give(sheet, places, { met }, true);
  }

  /** Returns whether the key was one of its own. */
  function press(key: string, { repeat }: KeyboardEvent): boolean {
    const point = POINT_KEYS.indexOf(key);
    // A key that is held down would mark answers that nobody has read.
    if (repeat) return false;
    if (Object.hasOwn(VERDICT_KEYS, key)) verdict(VERDICT_KEYS[key]!);
    else if (key === 'enter' && shown) score(shown.score);
    else if (sheet.marking && shown?.criteria?.[point]) toggle(point);
    else return false;
    return true;
  }

  const clear = () => session.give(sheet, places, undefined);
  return { shown, points, score, verdict, toggle, clear, press };
}
