/** How far a few marked answers to a question cut the errors on its other answers. */

import { applyDomain } from '../../src/grading/domain/apply-domain.js';
import { fitDomain } from '../../src/grading/domain/fit-domain.js';
import { answerId, questionId } from '../../src/grading/domain/fingerprints.js';
import type { Grade } from '../../src/index.js';
import type { Row } from './data-sets.js';
import { isRight } from './metrics.js';
import { percent } from './report.js';
import { seededShuffle } from './seeded.js';

const MARKED = [5, 10, 20, 50];
const DRAWS = 3;

type Graded = Row & { grade: Grade };

function byQuestion(rows: Graded[]): Graded[][] {
  const groups = new Map<string, Graded[]>();
  for (const row of rows) {
    const id = questionId(row.input);
    groups.set(id, [...(groups.get(id) ?? []), row]);
  }
  return [...groups.values()];
}

/** The errors on the other answers, with one domain trained on the `marked` ones. */
async function errorsAfter(marked: Graded[], others: Graded[]): Promise<number> {
  const distinct = [
    ...new Map(marked.map((it) => [questionId(it.input) + answerId(it.input), it])).values(),
  ];
  const examples = distinct.map(({ input, labels }) => ({
    ...input,
    label: labels.includes('correct'),
  }));
  const { marks } = await fitDomain(
    examples,
    distinct.map((it) => it.grade),
    async () => undefined,
  );
  return others.filter(
    (it) => !isRight({ ...it, grade: applyDomain(marks, it.input, it.grade, 0) }),
  ).length;
}

/**
 * Runs the worker's own fitting and applying on the grades that the browser gave, which saves
 * grading the set again for each point of the curve.
 */
export async function reportDomains(rows: Graded[]): Promise<void> {
  console.log(
    '  marked a question  questions  errors, %: generic  one domain  a domain a question',
  );
  for (const count of MARKED) {
    const questions = byQuestion(rows).filter((it) => it.length > count);
    const totals = { answers: 0, generic: 0, together: 0, apart: 0 };
    for (let draw = 1; draw <= DRAWS && questions.length > 0; draw++) {
      const shuffled = questions.map(seededShuffle(draw));
      const marked = shuffled.map((it) => it.slice(0, count));
      const others = shuffled.map((it) => it.slice(count));
      totals.answers += others.flat().length;
      totals.generic += others.flat().filter((it) => !isRight(it)).length;
      totals.together += await errorsAfter(marked.flat(), others.flat());
      for (const [i, own] of marked.entries()) totals.apart += await errorsAfter(own, others[i]!);
    }
    const { answers, ...errors } = totals;
    const cells = Object.values(errors).map((it) => percent(it / answers));
    if (answers > 0) console.log(`  ${count}\t\t${questions.length}\t\t${cells.join('\t')}`);
  }
}
