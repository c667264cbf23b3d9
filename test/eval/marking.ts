/** Drives `createMarking` with a set's labels in a teacher's place. */

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Grade, GradeInput, Label } from '../../src/index.js';
import { createMarking } from '../../src/train/marking/create-marking.js';
import { isRight, mean, type Outcome, type Point } from './metrics.js';
import { markingPlots } from './plots.js';
import { percent } from './report.js';

/** The curves have a point for each hundredth of the set, up to this. */
const LAST_PERCENT = 50;
const PRINTED = [0, 10, 20, 30, 50];

type Graded = Outcome & { input: GradeInput; grade: Grade };

const worthOf = (label: Label) => (label === 'correct' || label === 'partial' ? label : 'nothing');
const hasPartMarks = (rows: Graded[]) => rows.some(({ labels }) => labels.join() === 'partial');

/** One mark is one row: a copy of a marked answer follows it, and counts as wrong if its label differs. */
function simulate(rows: Graded[], partMarks: boolean) {
  const marking = createMarking(
    rows.map(({ input }) => input),
    rows.map(({ grade }) => grade),
    { partMarks },
  );
  const agrees = (grade: Grade, at: number) =>
    partMarks
      ? rows[at]!.labels.map(worthOf).includes(worthOf(grade.label))
      : isRight({ ...rows[at]!, grade });

  let marked = 0;
  return Array.from({ length: LAST_PERCENT + 1 }, (_, hundredths) => {
    for (; marked < Math.floor((hundredths * rows.length) / 100); marked++) {
      const index = marking.next();
      if (index === undefined) break;
      const { labels } = rows[index]!;
      marking.mark(index, labels.length === 1 ? labels[0]! : labels.includes('correct'));
    }
    const grades = marking.grades();
    const errors = grades.filter((grade, at) => !agrees(grade, at)).length;
    const twoWay = mean(grades.map((grade, at) => isRight({ ...rows[at]!, grade })));
    return {
      agreement: 1 - errors / rows.length,
      twoWay,
      errors,
      expected: marking.expectedErrors(),
    };
  });
}

/** The same effort on the least sure answers, with nothing learnt. */
function withoutLearning(rows: Graded[]): number[] {
  const leastSureFirst = [...rows].sort((a, b) => a.grade.confidence - b.grade.confidence);
  return Array.from({ length: LAST_PERCENT + 1 }, (_, hundredths) => {
    const marked = Math.floor((hundredths * rows.length) / 100);
    return mean(leastSureFirst.map((row, at) => at < marked || isRight(row)));
  });
}

/** Prints a table, and returns agreement against the share marked, with learning and without. */
function reportSet(rows: Graded[]): { learning: Point[]; plain: Point[] } {
  const line = (name: string, cell: (hundredths: number) => string) =>
    console.log(`  ${name.padEnd(34)}${PRINTED.map((it) => cell(it).padStart(7)).join('')}`);
  const lines = (name: string, steps: ReturnType<typeof simulate>) => {
    line(name, (at) => percent(steps[at]!.agreement));
    line('  errors left', (at) => String(steps[at]!.errors));
    line('  expectedErrors', (at) => steps[at]!.expected.toFixed(0));
  };
  const [plain, learning] = [withoutLearning(rows), simulate(rows, false)];
  line('share marked, %', String);
  line('agreement, least sure first', (at) => percent(plain[at]!));
  lines('agreement, createMarking', learning);
  if (hasPartMarks(rows)) {
    const inParts = simulate(rows, true);
    lines('on all, part or none (partMarks)', inParts);
    line('  on right or wrong', (at) => percent(inParts[at]!.twoWay));
  }

  const curve = (shares: number[]) => shares.map((share, at): Point => [at / 100, share]);
  return { learning: curve(learning.map(({ agreement }) => agreement)), plain: curve(plain) };
}

export function reportMarking(sets: { name: string; rows: Graded[] }[], folder = 'build'): void {
  const curves = sets.map(({ name, rows }) => {
    const models = new Set(rows.map(({ grade }) => grade.model));
    console.log(`\n${name}: ${rows.length} rows, graded by ${[...models].join(' and ')}`);
    return { name, ...reportSet(rows) };
  });
  const path = join(folder, 'marking.svg');
  mkdirSync(folder, { recursive: true });
  writeFileSync(path, markingPlots(curves));
  console.log(`\nThe curves are in ${path}`);
}
