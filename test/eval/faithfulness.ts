/** Whether the words that `explain` weighs highest are the ones that the grade rests on. */

import type { Span } from '../../src/index.js';
import type { Row } from './data-sets.js';
import type { Session } from './in-browser.js';
import { mean } from './metrics.js';
import { seededShuffle } from './seeded.js';

const ANSWERS = 200;
/** In a shorter answer nearly any word is a top word. */
const LEAST_WORDS = 8;
const REMOVED_SHARE = 0.2;
const RANDOM_DRAWS = 3;

const without = (text: string, spans: Span[]) =>
  spans
    .toSorted((a, b) => b.start - a.start)
    .reduce((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), text);

export async function reportFaithfulness(session: Session, rows: Row[]): Promise<void> {
  const shuffled = seededShuffle(1);
  const drops: { top: number; random: number }[] = [];

  for (const { input } of shuffled(rows.filter((it) => it.labels.includes('correct')))) {
    if (drops.length === ANSWERS) break;
    if (input.answer.split(/\s+/).length < LEAST_WORDS) continue;
    const { grade, weights } = await session.grader.evaluate(
      (it, input) => it.explain(input),
      input,
    );
    if (!grade.correct) continue;
    const count = Math.round(weights.length * REMOVED_SHARE);
    const orders = [
      weights.toSorted((a, b) => b.weight - a.weight),
      ...Array.from({ length: RANDOM_DRAWS }, () => shuffled(weights)),
    ];
    const grades = await session.gradeAll(
      orders.map((words) => ({ ...input, answer: without(input.answer, words.slice(0, count)) })),
    );
    const [top, ...others] = grades.map(
      (it) => grade.probabilities.correct - it.probabilities.correct,
    );
    drops.push({ top: top!, random: mean(others) });
  }
  const [top, chance] = [mean(drops.map((it) => it.top)), mean(drops.map((it) => it.random))];
  console.log(
    `\nOn ${drops.length} answers, removing a fifth of the words lowers P(correct) by ` +
      `${top.toFixed(3)} (top-weighted) and ${chance.toFixed(3)} (random): ${(top / chance).toFixed(1)} times`,
  );
}
