// The benchmark's measurements. Each prints a table.

import { setTimeout as sleep } from 'node:timers/promises';
import { figure, median, printTable, ratio } from './report.mjs';

export const LENGTHS = [32, 64, 128, 512];
const TYPICAL_LENGTH = 64;
/** Chromium has ended a worker by then. */
const ENDED_SECONDS = 3;
/** It pools that worker's heap, and empties the pool some time after the page next collects garbage. */
const IN_USE_SECONDS = 30;

/** Measures each side once a round, in an order that rotates. Gives each side's values. */
export async function interleave(sides, rounds, measure, beforeRound = () => {}) {
  const values = Object.fromEntries(sides.map((side) => [side, []]));
  for (let round = 0; round < rounds; round++) {
    await beforeRound();
    for (let turn = 0; turn < sides.length; turn++) {
      const side = sides[(round + turn) % sides.length];
      values[side].push(await measure(side));
    }
  }
  return values;
}

export const middle = (values) => figure(median(values));
const describeLongTasks = (tasks) =>
  tasks.length ? `${tasks.length}, the longest ${figure(Math.max(...tasks))} ms` : 'none';

/** Starts a side in a new tab, and lends `work` that tab and the time that the start took. */
function afterStart({ inTab, workload }, side, work) {
  return inTab(async (tab) => {
    await tab.stage([workload.ofLength(TYPICAL_LENGTH)]);
    return work(tab, await tab.call('start', side));
  });
}

/** Runs first, while the caches are still empty. */
export async function measureStart(setup) {
  const { server, rounds } = setup;
  const visit = (side) =>
    afterStart(setup, side, async (tab, time) => ({
      time,
      ...tab.memory(),
      longTasks: await tab.call('takeLongTasks'),
    }));
  const first = await interleave(['library', 'peer'], 1, visit);
  const [ours, theirs] = [server.downloaded('gradelet'), server.downloaded('peer')];
  const sides = ['library', 'bundled', 'peer'];
  const { library, bundled, peer } = await interleave(sides, rounds.start, visit);

  const measured = (name, field, ourVisits = library) => {
    const [a, b] = [ourVisits, peer].map((visits) => visits.map((it) => it[field]));
    return [name, middle(a), middle(b), ratio(a, b)];
  };
  const counted = (name, size) => [
    name,
    figure(size(ours)),
    figure(size(theirs)),
    (size(ours) / size(theirs)).toPrecision(2),
  ];
  printTable(
    'Starting',
    ['', 'Gradelet', 'peer', 'Gradelet / peer'],
    [
      measured('cached start to first grade, ms', 'time'),
      measured('the same in a bundled page', 'time', bundled),
      measured('peak memory above an empty page, MB', 'peak'),
      counted('download in all, MB', ({ code, model }) => (code + model) / 1e6),
      counted('code and WASM, kB gzip', ({ code }) => code / 1e3),
    ],
  );
  const longTasks = [...first.library, ...library].flatMap((it) => it.longTasks);
  console.log(
    `\nTasks over 50 ms on the page while Gradelet loads: ${describeLongTasks(longTasks)}.`,
  );
}

/** A peer that computed something else would make every ratio meaningless. */
export async function checkAgreement(tab, items, peer) {
  await tab.stage(items);
  const [ours, theirs] = [await tab.call('results', 'network'), await tab.call('results', peer)];
  const likeliest = (row) => row.indexOf(Math.max(...row));
  const same = ours.filter((row, i) => likeliest(row) === likeliest(theirs[i])).length;
  const gaps = ours.flatMap((row, i) => [...row].map((it, k) => Math.abs(it - theirs[i][k])));
  console.log(
    `\nThe two give the same label to ${same} of ${items.length} answers. ` +
      `Their logits differ by at most ${Math.max(...gaps).toPrecision(2)}.`,
  );
  if (same < 0.7 * items.length) throw new Error('The peer does not compute the same network.');
}

async function measureLengths(tab, { workload, rounds }) {
  const rows = [];
  for (const length of LENGTHS) {
    const { library, network, peer } = await interleave(
      ['library', 'network', 'peer'],
      rounds.warm,
      (side) => tab.call('time', side),
      () => tab.stage([workload.ofLength(length)]),
    );
    rows.push([
      length,
      middle(library),
      middle(network),
      middle(peer),
      ratio(peer, library),
      ratio(peer, network),
    ]);
  }
  const header = [
    'tokens',
    '`grade`, ms',
    'network, ms',
    'peer, ms',
    'peer / `grade`',
    'peer / network',
  ];
  printTable('One warm grade, one thread each', header, rows);
}

async function measureProduct(tab, { manifest: { sizes }, rounds }) {
  const shape = [TYPICAL_LENGTH, sizes.intermediate, sizes.width];
  await tab.call('rates', ...shape);
  const { both } = await interleave(['both'], rounds.warm, () => tab.call('rates', ...shape));
  const [product, ceiling] = [both.map((it) => it.product), both.map((it) => it.ceiling)];
  printTable(
    'The matrix product',
    ['rows x outputs x inputs', 'GOP/s', 'ceiling, GOP/s', 'share'],
    [[shape.join(' x '), middle(product), middle(ceiling), ratio(product, ceiling)]],
  );
}

export function measureWarm(setup) {
  return setup.inTab(async (tab) => {
    await tab.stage([setup.workload.ofLength(TYPICAL_LENGTH)]);
    for (const side of ['library', 'network', 'peer']) {
      await tab.call('start', side);
      for (let pass = 0; pass < 3; pass++) {
        await tab.stage([setup.workload.ofLength(TYPICAL_LENGTH)]);
        await tab.call('time', side);
      }
    }
    await checkAgreement(tab, setup.workload.answers(20), 'peer');
    await measureLengths(tab, setup);
    await measureProduct(tab, setup);
  });
}

/** Playwright keeps a copy of each response in its tab, so a download must not fall into a batch's. */
const storeModel = (setup, side) => afterStart(setup, side, () => {});

async function timeBatch(tab, side, items) {
  await tab.stage(items);
  const time = await tab.call('time', side);
  return { time, peak: tab.memory().peak, longTasks: await tab.call('takeLongTasks') };
}

async function memoryAfterDispose(tab, side) {
  await tab.call('close', side);
  await sleep(1000 * ENDED_SECONDS);
  const left = tab.memory().now;
  await tab.call('stayInUse', IN_USE_SECONDS);
  return { left, leftLater: tab.memory().now };
}

/** Each batch has a new tab, so that no side remembers an earlier round. */
export async function measureBatch(setup) {
  const items = setup.workload.answers(setup.answers);
  for (const side of ['library', 'peer']) await storeModel(setup, side);
  const { library, peer } = await interleave(['library', 'peer'], setup.rounds.batch, (side) =>
    afterStart(setup, side, async (tab) => ({
      ...(await timeBatch(tab, side, items)),
      ...(await memoryAfterDispose(tab, side)),
    })),
  );
  const both = (read) => [library.map(read), peer.map(read)];
  const row = (name, [a, b]) => [name, middle(a), middle(b), ratio(a, b)];
  const tokens = items.reduce((sum, { ids }) => sum + ids.length, 0) / items.length;
  printTable(
    `${figure(items.length)} distinct answers of ${figure(tokens)} tokens on average`,
    ['', 'Gradelet', 'peer', 'Gradelet / peer'],
    [
      row(
        'answers a second',
        both(({ time }) => (1000 * items.length) / time),
      ),
      row(
        'peak memory above an empty page, MB',
        both(({ peak }) => peak),
      ),
      row(
        `${ENDED_SECONDS} s after \`dispose\`, MB`,
        both(({ left }) => left),
      ),
      row(
        `once the page has been in use for ${IN_USE_SECONDS} s more, MB`,
        both(({ leftLater }) => leftLater),
      ),
    ],
  );
  const longTasks = library.flatMap((it) => it.longTasks);
  console.log(
    `\nTasks over 50 ms on the page while Gradelet grades: ${describeLongTasks(longTasks)}.`,
  );
}

export async function measureGrowth(setup) {
  const rows = [];
  let base;
  await storeModel(setup, 'library');
  for (const count of [setup.answers, 10 * setup.answers]) {
    const { time, peak, longTasks } = await afterStart(setup, 'library', (tab) =>
      timeBatch(tab, 'library', setup.workload.answers(count)),
    );
    base ??= time;
    rows.push([
      ...[count, time / 1000, time / base, peak].map(figure),
      describeLongTasks(longTasks),
    ]);
  }
  printTable('Growth', ['answers', 'seconds', 'cost', 'peak memory, MB', 'tasks over 50 ms'], rows);
}
