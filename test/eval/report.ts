import { atBestThreshold, coverage, overlap } from './baseline.js';
import type { Row } from './data-sets.js';
import * as metrics from './metrics.js';
import { isRight, mean, type Outcome } from './metrics.js';

export const percent = (share: number): string => (100 * share).toFixed(1).padStart(5);

function describeBaseline(outcomes: (Row & Outcome)[], measure: typeof overlap): string {
  const gold = outcomes.map((it) => String(it.labels.includes('correct')));
  const values = outcomes.map(({ input }) =>
    Math.max(...input.reference.map((it) => measure(it, input.answer))),
  );
  const f1 = atBestThreshold(values, (passed) => metrics.scores(gold, passed.map(String)).macroF1);
  const area = metrics.areaUnder(metrics.rocCurve(outcomes, values));
  return `area under ROC ${percent(area)}, 2-way macro-F1 at its best threshold ${percent(f1)}`;
}

export function printReport(name: string, outcomes: (Row & Outcome)[]): void {
  console.log(`\n${name}: ${outcomes.length} rows\n         accuracy  macro-F1  weighted F1`);
  // The papers leave this class, of which SciEntsBank has a handful, out of its macro mean.
  const skip = /^scientsbank|unseen-domains$/.test(name) ? 'non-domain' : undefined;
  for (const ways of [2, 3, 5] as const) {
    const figures = metrics.scoresByWays(outcomes, ways, skip);
    const cells = figures ? Object.values(figures).map(percent).join('     ') : 'labels too coarse';
    console.log(`  ${ways}-way  ${cells}`);
  }
  const sure = outcomes.filter((it) => !it.grade.needsReview);
  const plainlyCorrect = mean(
    outcomes
      .filter((it) => it.labels.includes('correct'))
      .map(({ grade }) => grade.correct && !grade.needsReview),
  );
  console.log(
    [
      `  area under ROC ${percent(metrics.areaUnder(metrics.rocCurve(outcomes)))}`,
      `  calibration error ${metrics.calibrationError(outcomes).toFixed(3)}`,
      `  not sent to review ${percent(sure.length / outcomes.length)}%, ` +
        `of which right ${percent(mean(sure.map(isRight)))}%`,
      `  right answers that are correct with no review ${percent(plainlyCorrect)}%`,
      `  trigram overlap: ${describeBaseline(outcomes, overlap)}`,
      `  trigram coverage: ${describeBaseline(outcomes, coverage)}`,
    ].join('\n'),
  );
}

/** A line of a table of false accepts: all, then those that no person would see. */
export function printAccepted(kind: string, grades: Outcome['grade'][]): void {
  const shares = [
    mean(grades.map((it) => it.correct)),
    mean(grades.map((it) => it.correct && !it.needsReview)),
  ];
  console.log(`  ${shares.map(percent).join('   ')}   ${kind} (${grades.length})`);
}
