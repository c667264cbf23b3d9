/** The teacher marks a few answers drawn by lot, unprompted. That bounds the errors in the rest. */

import type { ClassWork, Spot } from './class-work.js';
import { inPoints } from './marks.js';

export const CHECK_SIZE = 20;
/** The chance that the bound is too low. */
const RISK = 0.05;

export interface RandomCheck {
  /** How many marks were the grader's when the lots were drawn. */
  among: number;
  /** Each with the score that it had then. */
  drawn: (Spot & { score: number })[];
}

export const gradersMarks = ({ spots }: ClassWork): Spot[] =>
  spots.filter(({ sheet, place }) => sheet.shown[place]?.by === 'grader');

export function drawCheck(work: ClassWork): RandomCheck {
  const pool = gradersMarks(work);
  const among = pool.length;
  const drawn = Array.from({ length: Math.min(CHECK_SIZE, among) }, () => {
    const { sheet, place } = pool.splice(Math.floor(Math.random() * pool.length), 1)[0]!;
    return { sheet, place, score: sheet.shown[place]!.score };
  });
  return { among, drawn };
}

export function progressOf({ drawn }: RandomCheck) {
  const done = drawn.filter(({ sheet, place }) => sheet.shown[place]?.by === 'teacher');
  const wrong = done.filter(({ sheet, place, score }) => {
    const { points } = sheet.question;
    return inPoints(sheet.shown[place]!.score, points) !== inPoints(score, points);
  });
  return { done: done.length, wrong: wrong.length, next: drawn.find((it) => !done.includes(it)) };
}

/** The chance of at most `found` wrong marks in a draw without replacement. */
function chanceOfAtMost(found: number, drawn: number, wrong: number, among: number): number {
  let chances = [1];
  for (let draw = 0; draw < drawn; draw++) {
    const hit = (hits: number) => Math.max(wrong - hits, 0) / (among - draw);
    chances = Array.from(
      { length: found + 1 },
      (_, hits) =>
        (chances[hits] ?? 0) * (1 - hit(hits)) + (chances[hits - 1] ?? 0) * hit(hits - 1),
    );
  }
  return chances.reduce((a, b) => a + b);
}

/** The most wrong marks among all, at 95% confidence: the exact hypergeometric bound. */
export function mostWrong(found: number, drawn: number, among: number): number {
  let [possible, ruledOut] = [found, among - (drawn - found) + 1];
  while (ruledOut - possible > 1) {
    const wrong = Math.floor((possible + ruledOut) / 2);
    if (chanceOfAtMost(found, drawn, wrong, among) > RISK) possible = wrong;
    else ruledOut = wrong;
  }
  return possible;
}
