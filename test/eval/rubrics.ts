/** Criterion decisions on a set whose questions have `criteria` and whose answers have `statuses`. */

import { atBestThreshold, wordsOf } from './baseline.js';
import { readLines } from './data-sets.js';
import type { Session } from './in-browser.js';
import { mean } from './metrics.js';
import { percent } from './report.js';

interface RubricQuestion {
  question: string;
  criteria: string[];
  answers: { text: string; statuses: string[] }[];
}

/** The share of a criterion's longer words that the answer has, by their first five letters. */
function keywordShare(criterion: string, answer: string): number {
  const stems = (text: string) =>
    wordsOf(text).flatMap((word) => (word.length > 3 ? word.slice(0, 5) : []));
  const given = new Set(stems(answer));
  return mean(stems(criterion).map((stem) => given.has(stem))) || 0;
}

export async function reportRubrics(session: Session, path: string): Promise<void> {
  const answers = readLines<RubricQuestion>(path, ({ criteria, answers }) =>
    answers.every((it) => it.statuses.length === criteria.length),
  ).flatMap(({ answers, ...question }) => answers.map((it) => ({ ...question, ...it })));
  const grades = await session.gradeAll(
    answers.map(({ question, criteria, text }) => ({
      question,
      rubric: { criteria },
      answer: text,
    })),
  );
  const gold = answers.flatMap((it) => it.statuses);
  const metOrNot = (given: string[]) =>
    mean(gold.map((it, i) => (it === 'met') === (given[i] === 'met')));
  const threeStates = (given: string[]) => mean(gold.map((it, i) => it === given[i]));
  const given = grades.flatMap((grade) => grade.criteria!.map((it) => it.status));
  const shares = answers.flatMap(({ criteria, text }) =>
    criteria.map((it) => keywordShare(it, text)),
  );

  console.log(`\n${gold.length} criterion decisions\n  Gradelet  key words`);
  for (const [name, figure] of Object.entries({
    'met or not': metOrNot,
    'three states': threeStates,
  })) {
    const baseline = atBestThreshold(shares, (met) =>
      figure(met.map((it) => (it ? 'met' : 'missing'))),
    );
    console.log(`  ${percent(figure(given))}     ${percent(baseline)}   ${name}`);
  }
}
