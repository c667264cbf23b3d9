/**
 * Counts how often each rule settles an answer of some grading sets, and how often rightly.
 * `--errors` lists the wrong verdicts. `--no-language` grades German sets without saying so.
 *
 *   npx tsx scripts/measure-rules.ts FILE.jsonl[.gz]...
 */

import { checkAnswer } from '../src/grading/check-answer.js';
import { ruleKindOf } from '../src/grading/combine/precision.js';
import { MAX_REFERENCES } from '../src/grading/limits.js';
import { readLines, type Question } from '../test/eval/data-sets.js';

const counts = new Map<string, { settled: number; right: number }>();
function count(row: string, right: boolean): void {
  const { settled, right: before } = counts.get(row) ?? { settled: 0, right: 0 };
  counts.set(row, { settled: settled + 1, right: before + Number(right) });
}

for (const path of process.argv.slice(2).filter((each) => !each.startsWith('--'))) {
  const named = path.includes('german') ? 'de' : 'en';
  const language = process.argv.includes('--no-language') ? undefined : named;
  for (const { question, references, answers } of readLines<Question>(path, (it) => it.answers)) {
    const reference = references
      .map(({ text }) => text)
      .filter((text) => text.trim())
      .slice(0, MAX_REFERENCES);
    for (const { text, labels } of reference.length > 0 ? answers : []) {
      const grade = checkAnswer({ question, reference, answer: text, language });
      if (!grade) continue;
      const right = grade.correct === labels.includes('correct');
      const rule = `${grade.correct ? 'accept' : 'reject'} ${grade.reasons[0]}`;
      count(rule, right);
      const kind = grade.reasons.map(ruleKindOf).findLast(Boolean) ?? 'other';
      if (!grade.needsReview) count(`kind ${kind}`, right);
      count(grade.needsReview ? 'total, sent to review' : 'total, sure', right);
      if (!grade.needsReview) count(`set ${path.split('/').slice(-2).join('/')}`, right);
      if (!right && process.argv.includes('--errors')) {
        console.log(
          [rule, path.split('/').at(-2), question?.slice(-90), grade.reference?.text, text].join(
            ' | ',
          ),
        );
      }
    }
  }
}
for (const [row, { settled, right }] of [...counts].sort(([a], [b]) => a.localeCompare(b))) {
  const share = ((100 * right) / settled).toFixed(1);
  const precision = row.startsWith('kind')
    ? `, precision ${((right + 1) / (settled + 2)).toFixed(3)}`
    : '';
  console.log(`${row}: ${right} of ${settled} (${share}%)${precision}`);
}
