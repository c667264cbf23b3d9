/** The arithmetic of marks: what met points earn, and how likely each total is. */

import { pointsOf, type Group, type Point, type Rubric } from '../read/rubric.js';

/** Sums of thirds and tenths miss their total by less than this. */
const EPSILON = 1e-6;

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
const byWorth = (points: Point[]) => [...points].sort((a, b) => b.worth - a.worth);

export function roundDown(marks: number, step: number | undefined): number {
  return step ? Math.floor(marks / step + EPSILON) * step : marks;
}

/** @param earned What each point earns before any ceiling. */
export function groupMarks(group: Group, earned: (point: Point) => number, step?: number): number {
  const best = group.points.map(earned).sort((a, b) => b - a);
  return roundDown(Math.min(sum(best.slice(0, group.needed)), group.marks), step);
}

export function marksFor(
  { groups, marks, step }: Rubric,
  earned: (point: Point) => number,
): number {
  // In a `rubric`, any `needed` criteria are enough, even the lighter ones.
  const isEnough = ({ points, needed }: Group) => points.filter(earned).length >= needed;
  if (!step && groups.every(isEnough)) return marks;
  return Math.min(sum(groups.map((group) => groupMarks(group, earned, step))), marks);
}

/** The chance of each total. */
type Spread = Map<number, number>;

function add(spread: Spread, marks: number, chance: number): void {
  const total = Math.round(marks / EPSILON) * EPSILON;
  spread.set(total, (spread.get(total) ?? 0) + chance);
}

function groupSpread(group: Group, chanceOf: (point: Point) => number, step?: number): Spread {
  // By how many points have scored. Weights without a step count as equal, which bounds the totals.
  let counts: Spread[] = [new Map([[0, 1]])];
  for (const point of byWorth(group.points)) {
    const next = Array.from(
      { length: Math.min(counts.length, group.needed) + 1 },
      (): Spread => new Map(),
    );
    const worth = step ? point.worth : group.marks / group.needed;
    for (const [count, spread] of counts.entries()) {
      const scores = count < group.needed ? chanceOf(point) : 0;
      for (const [marks, chance] of spread) {
        add(next[count]!, marks, chance * (1 - scores));
        if (scores > 0) add(next[count + 1]!, marks + worth, chance * scores);
      }
    }
    counts = next;
  }
  const spread: Spread = new Map();
  for (const [marks, chance] of counts.flatMap((each) => [...each])) {
    add(spread, roundDown(Math.min(marks, group.marks), step), chance);
  }
  return spread;
}

/** The chances of full marks and of none, taking the points as independent. */
export function chancesOf(rubric: Rubric, chanceOf: (point: Point) => number) {
  let totals: Spread = new Map([[0, 1]]);
  for (const group of rubric.groups) {
    const next: Spread = new Map();
    for (const [marks, chance] of groupSpread(group, chanceOf, rubric.step)) {
      for (const [before, earlier] of totals) add(next, before + marks, chance * earlier);
    }
    totals = next;
  }
  const least = rubric.marks - EPSILON * (1 + pointsOf(rubric).length);
  const full = sum([...totals].flatMap(([marks, chance]) => (marks >= least ? chance : [])));
  return { full: Math.min(full, 1), none: totals.get(0) ?? 0 };
}
