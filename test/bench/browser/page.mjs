// The benchmark's page. Each side is loaded on request, and timed from the page's thread.

import { connect } from './calls.mjs';

async function onIds(url, provider) {
  const worker = connect(url);
  await worker.call('load', provider);
  return {
    call: worker.call,
    run: (items) =>
      worker.call(
        'logits',
        items.map(({ ids }) => ids),
      ),
    close: worker.close,
  };
}

async function onTexts(backend, code = '/gradelet/gradelet.js') {
  const { createGrader } = await import(code);
  const grader = await createGrader({ backend });
  return {
    run: (items) =>
      items.length === 1
        ? grader.grade(items[0].input)
        : grader.gradeAll(items.map(({ input }) => input)),
    close: () => grader.dispose(),
  };
}

const LOADERS = {
  peer: () => onIds('/peer-worker.js', 'wasm'),
  gpuPeer: () => onIds('/peer-worker.js', 'webgpu'),
  network: () => onIds('/network-worker.js'),
  library: () => onTexts('wasm'),
  bundled: () => onTexts('wasm', '/bundled.js'),
  gpuLibrary: () => onTexts('webgpu'),
};

const sides = {};
const longTasks = [];
let staged;

async function timed(work) {
  // In a task of its own, so that receiving the items is no part of it.
  await new Promise((resolve) => setTimeout(resolve));
  const observer = new PerformanceObserver((list) => longTasks.push(...list.getEntries()));
  if (PerformanceObserver.supportedEntryTypes.includes('longtask')) {
    observer.observe({ type: 'longtask' });
  }
  const start = performance.now();
  await work();
  const elapsed = performance.now() - start;
  await new Promise((resolve) => setTimeout(resolve));
  longTasks.push(...observer.takeRecords());
  observer.disconnect();
  return elapsed;
}

globalThis.bench = {
  stage: (json) => void (staged = JSON.parse(json)),
  /** Milliseconds from nothing to the result for the staged items. */
  start: (side) =>
    timed(async () => {
      sides[side] = await LOADERS[side]();
      await sides[side].run(staged);
    }),
  time: (side) => timed(() => sides[side].run(staged)),
  results: (side) => sides[side].run(staged),
  close: (side) => sides[side].close(),
  /** Makes a little garbage every second, as any page does that someone is using. */
  async stayInUse(seconds) {
    for (let second = 0; second < seconds; second++) {
      globalThis.garbage = Array.from({ length: 10_000 }, (_, at) => ({ at }));
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  },
  rates: (...sizes) => sides.network.call('rates', ...sizes),
  /** The durations of the tasks over 50 ms during timed work, since the last call. */
  takeLongTasks: () => longTasks.splice(0).map(({ duration }) => duration),
};

/** For engines with no driver. The plan is groups of items; both sides grade each item. */
async function runPlan(plan) {
  for (const side of ['library', 'peer']) sides[side] = await LOADERS[side]();
  const times = plan.map(() => ({ library: [], peer: [] }));
  for (const [group, items] of plan.entries()) {
    for (const [round, item] of items.entries()) {
      for (const side of round % 2 ? ['peer', 'library'] : ['library', 'peer']) {
        times[group][side].push(await timed(() => sides[side].run([item])));
      }
    }
  }
  return { times };
}

if (location.search === '?plan') {
  const plan = await (await fetch('/exchange')).json();
  const report = await runPlan(plan).catch((error) => ({ error: String(error) }));
  await fetch('/exchange', { method: 'POST', body: JSON.stringify(report) });
}
