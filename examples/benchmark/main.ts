import { createGrader, preloadModel, type Backend, type GradeInput } from 'gradelet';

const ROUNDS = 7;
const BATCH = 100;
const SENTENCE = 'the warm air rises over the land and cooler air moves in from the sea';

const status = document.querySelector('[role=status]')!;
const table = document.querySelector('table')!;
const buttons = document.querySelectorAll('button');

/** Each `n` gives another answer, since a repeated one is graded only once. */
function input(words: number, n: number): GradeInput {
  const pool = SENTENCE.split(' ');
  const answer = Array.from({ length: words - 2 }, (_, i) => pool[i % pool.length]);
  return { reference: 'Convection drives a sea breeze.', answer: `${answer.join(' ')} at ${n}` };
}

async function timed<T>(work: () => Promise<T>): Promise<[milliseconds: number, result: T]> {
  const start = performance.now();
  const result = await work();
  return [performance.now() - start, result];
}

function show(...cells: string[]): void {
  const row = table.insertRow();
  for (const text of cells) row.insertCell().textContent = text;
}

async function measure(backend: Backend): Promise<void> {
  const { cached } = await preloadModel({
    onProgress: ({ done, total }) => {
      status.textContent = `Downloading the model: ${Math.round((100 * done) / total)}%`;
    },
  });
  status.textContent = `Timing ${backend}…`;
  const [loading, grader] = await timed(() => createGrader({ backend }));
  try {
    const [first] = await timed(() => grader.grade(input(20, 0)));
    show(
      backend,
      `${cached ? 'cached' : 'uncached'} start to first grade`,
      `${Math.round(loading + first)} ms`,
    );
    for (const words of [20, 50, 110]) {
      const times: number[] = [];
      for (let n = 1; n <= ROUNDS; n++)
        times.push((await timed(() => grader.grade(input(words, n))))[0]);
      const median = times.sort((a, b) => a - b)[ROUNDS >> 1]!;
      show(
        backend,
        `one answer of ${words} words, median of ${ROUNDS}`,
        `${Math.round(median)} ms`,
      );
    }
    const inputs = Array.from({ length: BATCH }, (_, n) => input(20, ROUNDS + 1 + n));
    const [batch] = await timed(() => grader.gradeAll(inputs));
    show(
      backend,
      `${BATCH} answers of 20 words`,
      `${((1000 * BATCH) / batch).toFixed(1)} a second`,
    );
  } finally {
    grader.dispose();
  }
}

for (const button of buttons) {
  button.addEventListener('click', async () => {
    for (const each of buttons) each.disabled = true;
    status.textContent = await measure(button.value as Backend).then(() => 'Done.', String);
    for (const each of buttons) each.disabled = false;
  });
}
