// The three packs beside each other, and training beside grading, all through the public API.

import { figure, median, printTable, ratio } from './report.mjs';

const MODELS = ['distilroberta', 'multilingual', 'jmd'];
const ANSWERS_A_ROUND = 20;
const EXAMPLES = 200;

/** Runs in the page. For each model, each round's mean time of a grade. */
async function timeGrades([models, rounds]) {
  const { createGrader } = await import('/gradelet/gradelet.js');
  const graders = await Promise.all(
    models.map((model) => createGrader({ model, backend: 'wasm' })),
  );
  const times = models.map(() => []);
  for (const inputs of rounds) {
    for (const [at, grader] of graders.entries()) {
      const start = performance.now();
      for (const input of inputs) await grader.grade(input);
      times[at].push((performance.now() - start) / inputs.length);
    }
  }
  for (const grader of graders) grader.dispose();
  return times.map((it) => it.slice(1));
}

/** Runs in the page. */
async function timeTraining(inputs) {
  const { createGrader } = await import('/gradelet/gradelet.js');
  const { trainDomain, trainJoint } = await import('/gradelet/train.js');
  const [large, small] = [await createGrader(), await createGrader({ model: 'jmd' })];
  const examples = inputs.map((it, at) => ({ ...it, label: at % 2 === 0 }));
  const seconds = async (work) => {
    const start = performance.now();
    await work();
    return (performance.now() - start) / 1000;
  };
  await large.gradeAll(inputs.slice(0, 10));
  return [
    await seconds(() => large.gradeAll(inputs)),
    await seconds(() => trainDomain(large, { name: 'bench', examples })),
    await seconds(() => trainJoint(small, { name: 'bench', domains: { examples }, epochs: 1 })),
  ];
}

export function measureTiers({ inTab, workload, rounds }) {
  const inputs = (count) => workload.answers(count).map((it) => it.input);
  return inTab(async ({ page }) => {
    // The first round warms up.
    const all = inputs((rounds.warm + 1) * ANSWERS_A_ROUND);
    const byRound = Array.from({ length: rounds.warm + 1 }, (_, round) =>
      all.filter((_, at) => at % (rounds.warm + 1) === round),
    );
    const times = await page.evaluate(timeGrades, [MODELS, byRound]);
    printTable(
      'One warm grade of a real answer',
      ['pack', 'ms', 'times as quick as `distilroberta`'],
      MODELS.map((name, at) => [
        name,
        figure(median(times[at])),
        at ? ratio(times[0], times[at]) : '',
      ]),
    );
    const [grading, domain, joint] = await page.evaluate(timeTraining, inputs(EXAMPLES));
    printTable(
      `${EXAMPLES} marked answers`,
      ['', 'seconds', 'beside grading them'],
      [
        ['`gradeAll` on `distilroberta`', figure(grading), ''],
        ['`trainDomain` on `distilroberta`', figure(domain), (domain / grading).toFixed(2)],
        ['`trainJoint`, starting and one epoch', figure(joint), ''],
      ],
    );
  });
}
