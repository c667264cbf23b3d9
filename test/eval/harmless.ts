/** How often a change that says nothing turns right into wrong, or wrong into right. */

import type { Grade } from '../../src/index.js';
import { readLines, type Row } from './data-sets.js';
import type { Session } from './in-browser.js';
import { mean } from './metrics.js';
import { percent } from './report.js';
import { seededShuffle } from './seeded.js';

const ANSWERS = 1000;

interface Misspelling {
  typed: string;
  meant: string;
}

/** `undefined` where the answer has nothing to change. */
type Change = (answer: string) => string | undefined;

function changesOf(misspellings: Misspelling[]): Record<string, Change> {
  const shuffle = seededShuffle(2);
  const typedFor = new Map(shuffle(misspellings).map((it) => [it.meant, it.typed]));
  return {
    spacing: (answer) => ` ${answer.replace(/(?=[,;:.?!])/g, ' ').replace(/ /g, '  ')} `,
    quotes: (answer) => (answer.includes("'") ? answer.replaceAll("'", '’') : `“${answer}”`),
    '"I think"': (answer) => `I think ${answer}`,
    'a real misspelling': (answer) => {
      const words = [...answer.matchAll(/\p{L}+/gu)];
      const [word] = shuffle(words.filter((it) => typedFor.has(it[0].toLowerCase())));
      if (!word) return undefined;
      const typed = typedFor.get(word[0].toLowerCase());
      return answer.slice(0, word.index) + typed + answer.slice(word.index + word[0].length);
    },
  };
}

/** Each kind of change is tried on the same answers. */
export async function reportHarmless(
  session: Session,
  outcomes: (Pick<Row, 'input'> & { grade: Grade })[],
  misspellingsFile: string,
): Promise<void> {
  const misspellings = readLines<Misspelling>(misspellingsFile, (it) => it.typed && it.meant);
  const sample = seededShuffle(1)(outcomes).slice(0, ANSWERS);
  const all: boolean[] = [];
  console.log(`\nGrades that flip, of ${sample.length} answers\n  %`);
  for (const [kind, change] of Object.entries(changesOf(misspellings))) {
    const changed = sample.flatMap(({ input, grade }) => {
      const answer = change(input.answer);
      return answer === undefined ? [] : [{ input: { ...input, answer }, before: grade.correct }];
    });
    const grades = await session.gradeAll(changed.map((it) => it.input));
    const flips = grades.map((grade, i) => grade.correct !== changed[i]!.before);
    console.log(`  ${percent(mean(flips))}   ${kind} (${flips.length})`);
    all.push(...flips);
  }
  console.log(`  ${percent(mean(all))}   all changes`);
}
