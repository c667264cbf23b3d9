import { atBestThreshold, overlap } from './baseline.js';
import type { Row } from './data-sets.js';
import * as metrics from './metrics.js';
import { isRight, mean, type Outcome } from './metrics.js';

export const percent = (share: number): string => (100 * share).toFixed(1).padStart(5);

function baselineF1(rows: Row[]): number {
  const gold = rows.map((it) => String(it.labels.includes('correct')));
  const overlaps = rows.map(({ input }) =>
    Math.max(...input.reference.map((it) => overlap(it, input.answer))),
  );
  return atBestThreshold(
    overlaps,
    (accepted) => metrics.scores(gold, accepted.map(String)).macroF1,
  );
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
  console.log(
    [
      `  area under ROC ${percent(metrics.areaUnder(metrics.rocCurve(outcomes)))}`,
      `  calibration error ${metrics.calibrationError(outcomes).toFixed(3)}`,
      `  not sent to review ${percent(sure.length / outcomes.length)}%, ` +
        `of which right ${percent(mean(sure.map(isRight)))}%`,
      `  trigram overlap, 2-way macro-F1 ${percent(baselineF1(outcomes))}`,
    ].join('\n'),
  );
}
