// The warm grade in Firefox and WebKit. No driver is used: the page runs a plan and posts its times.

import { OTHER_BROWSERS, visitIn } from '../support/other-browsers.js';
import { figure, median, printTable, ratio } from './report.mjs';

const LENGTHS = [32, 64, 128, 512];
const WARM_UP = 4;

export async function measureEngines({ workload, server, rounds }) {
  const rows = [];
  for (const engine of Object.keys(OTHER_BROWSERS)) {
    const items = (length, count) => Array.from({ length: count }, () => workload.ofLength(length));
    const plan = [items(64, WARM_UP), ...LENGTHS.map((length) => items(length, rounds.warm))];
    const { error, times } = await visitIn(engine, `${server.url}?plan`, server.exchange(plan));
    if (error) throw new Error(`${engine}: ${error}`);
    times.slice(1).forEach(({ library, peer }, at) => {
      const middles = [library, peer].map((it) => figure(median(it)));
      rows.push([engine, LENGTHS[at], ...middles, ratio(peer, library)]);
    });
  }
  const header = ['engine', 'tokens', '`grade`, ms', 'peer, ms', 'peer / `grade`'];
  printTable('One warm grade in other engines', header, rows);
}
