// Counts the passes that five references take, and compares the grades with those from reading all.
// The public API shows no passes, so this runs the same pipeline and kernels in Node.

import { readFileSync } from 'node:fs';
import { readQuestions } from '../eval/data-sets.js';
import { figure, printTable } from './report.mjs';

const REFERENCES = 5;

function readRows(paths, count) {
  const rows = paths
    .flatMap(readQuestions)
    .filter(({ references }) => references.length >= REFERENCES)
    .flatMap(({ question, references, answers }) => {
      const reference = references.slice(0, REFERENCES).map(({ text }) => text);
      return answers.map(({ text, labels }) => ({
        input: { question, reference, answer: text },
        right: labels.includes('correct'),
      }));
    });
  const stride = Math.max(1, rows.length / count);
  return rows.slice(0, count).map((_, at) => rows[Math.floor(at * stride)]);
}

async function countingScorer({ sources, manifest, tensors, tokenizer, kernels }) {
  await sources.startWasm(readFileSync(kernels));
  const design = await sources.designOf(manifest, tokenizer);
  const scorer = sources.createScorer(manifest, design.encoder(), design.createNetwork(tensors));
  const known = new Map();
  const counting = {
    ...scorer,
    passes: 0,
    score: (pairs) =>
      Promise.all(
        pairs.map(async (pair) => {
          counting.passes++;
          const key = JSON.stringify(pair);
          if (!known.has(key)) known.set(key, (await scorer.score([pair]))[0]);
          return known.get(key);
        }),
      ),
  };
  return counting;
}

export async function measureReferences(setup) {
  const { gradeInput, readInput } = setup.sources;
  const rows = readRows(setup.data, setup.answers);
  if (rows.length === 0) return console.log(`\nNo question has ${REFERENCES} references.`);
  const scorer = await countingScorer(setup);
  async function grade(input, reviewBelow) {
    scorer.passes = 0;
    const result = await gradeInput(readInput(input), async () => scorer, { reviewBelow });
    return { ...result, passes: scorer.passes };
  }
  // No grade is this sure, so every reference is read.
  for (const row of rows)
    [row.early, row.all] = [await grade(row.input), await grade(row.input, 1)];

  const byModel = rows.filter(({ all }) => all.passes > 0);
  const line = (name, some) => [
    name,
    some.length,
    ...['all', 'early'].map((way) =>
      figure(some.reduce((sum, row) => sum + row[way].passes, 0) / some.length),
    ),
    some.filter(({ early, all }) => early.label !== all.label || early.score !== all.score).length,
    some.filter(({ early, all }) => early.needsReview !== all.confidence < scorer.reviewBelow)
      .length,
  ];
  printTable(
    `${REFERENCES} references, where the rules leave the answer open`,
    ['answers', 'count', 'passes to read all', 'passes', 'other label or score', 'other review'],
    [
      line(
        'graded right',
        byModel.filter(({ all }) => all.correct),
      ),
      line(
        'labelled right',
        byModel.filter(({ right }) => right),
      ),
      line('all', byModel),
    ],
  );
}
