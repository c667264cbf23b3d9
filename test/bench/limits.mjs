// One grade of the costliest inputs that the limits allow, through the public API.

import { figure, printTable } from './report.mjs';

const CHARACTERS = 10_000;
const CANCEL_AFTER_MS = 1500;
/** `--quick` leaves out the cases after these, which take minutes. */
const QUICK_CASES = 3;

/** Random letters, which take about a token for every two. */
function gibberish(length, seed) {
  let state = seed;
  const next = () => (state = (state * 48_271) % 2_147_483_647);
  const letter = () => (next() % 6 ? String.fromCharCode(97 + (next() % 26)) : ' ');
  return Array.from({ length }, letter).join('');
}

function cases({ workload }) {
  const prose = () => workload.ofLength(512).input.answer;
  const long = () => Array.from({ length: 12 }, prose).join('. ').slice(0, CHARACTERS);
  const keys = (count) =>
    Array.from({ length: count }, () => workload.ofLength(64).input.reference);
  const noise = gibberish(CHARACTERS, 1);
  return {
    '10,000 random letters, 1 reference': { reference: keys(1), answer: noise },
    '10,000 random letters, 64 references': { reference: keys(64), answer: noise },
    '10,000 random letters, 32 criteria': { rubric: { criteria: keys(32) }, answer: noise },
    // Four windows, so as many passes as a grade may take.
    '3,000 random letters, 64 references': { reference: keys(64), answer: noise.slice(0, 3000) },
    '300 words, 64 references': { reference: keys(64), answer: prose() },
    '300 words, 32 criteria': { rubric: { criteria: keys(32) }, answer: prose() },
    'two texts of 10,000 characters': { reference: long(), literal: true, answer: long() },
  };
}

/** Runs in the page. */
async function gradeOnce([input, cancelAfter]) {
  const { gradeAnswer } = await import('/gradelet/gradelet.js');
  const grade = (given, options) => gradeAnswer(given, { backend: 'wasm', ...options });
  const short = () => grade({ reference: 'It is less dense than water.', answer: 'it is light' });
  await short();
  const times = [performance.now()];
  const { reasons } = await grade(input, { onProgress: () => times.push(performance.now()) });
  times.push(performance.now());
  const silence = Math.max(...times.slice(1).map((time, at) => time - times[at]));

  const controller = new AbortController();
  grade(input, { signal: controller.signal }).catch(() => undefined);
  await new Promise((resolve) => setTimeout(resolve, cancelAfter));
  const cancelled = performance.now();
  controller.abort();
  await short();
  const next = performance.now() - cancelled;
  return {
    times: [times.at(-1) - times[0], silence, next],
    declined: reasons.includes('too-long'),
  };
}

export function measureLimits(setup) {
  return setup.inTab(async ({ page }) => {
    const rows = [];
    for (const [name, input] of Object.entries(cases(setup)).slice(
      0,
      setup.quick ? QUICK_CASES : undefined,
    )) {
      const { times, declined } = await page.evaluate(gradeOnce, [input, CANCEL_AFTER_MS]);
      rows.push([name, declined ? '`too-long`' : 'read', ...times.map((it) => figure(it / 1000))]);
    }
    const header = [
      'input',
      'outcome',
      'seconds',
      'longest without progress',
      'cancel to next grade',
    ];
    printTable('One grade at the limits', header, rows);
  });
}
