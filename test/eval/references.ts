/** Ways to combine several references, from the grades against each one alone. */

import type { Row } from './data-sets.js';
import { mean, scores, type Outcome } from './metrics.js';
import { percent } from './report.js';

const WAYS: Record<string, (chances: number[]) => number> = {
  'the first': ([first]) => first!,
  'the better of two': (chances) => Math.max(...chances.slice(0, 2)),
  'the best of all': (chances) => Math.max(...chances),
  "Camus's sum of all": mean,
};

/** `outcomes` are pooled: an answer's rows are neighbours, one for each reference. */
export function reportReferences(outcomes: (Row & Outcome)[]): void {
  const answers: (typeof outcomes)[] = [];
  for (const row of outcomes) {
    if (answers.at(-1)?.[0]!.labels === row.labels) answers.at(-1)!.push(row);
    else answers.push([row]);
  }
  const several = answers.filter((it) => it.length > 1);
  const gold = several.map(([row]) => String(row!.labels.includes('correct')));
  console.log(`  2-way macro-F1 on ${several.length} answers with several references:`);
  for (const [name, join] of Object.entries(WAYS)) {
    const given = several.map(
      (rows) => join(rows.map((it) => it.grade.probabilities.correct)) >= 0.5,
    );
    console.log(`    ${percent(scores(gold, given.map(String)).macroF1)}  ${name}`);
  }
}
