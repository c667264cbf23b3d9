// Opens the benchmark's page, and reads the memory of its process where the system is Linux.

import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

function readMemory(id) {
  try {
    const status = readFileSync(`/proc/${id}/status`, 'utf8');
    const megabytes = (field) => (status.match(`${field}:\\s+(\\d+) kB`)[1] * 1024) / 1e6;
    return { id, peak: megabytes('VmHWM'), now: megabytes('VmRSS') };
  } catch {
    return undefined;
  }
}

/** With one tab open, the largest renderer holds the page and its workers. */
async function largestRenderer(session) {
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const renderers = processInfo.filter(({ type }) => type === 'renderer');
  const readings = renderers.map(({ id }) => readMemory(id)).filter(Boolean);
  return readings.sort((a, b) => b.peak - a.peak)[0] ?? { peak: NaN, now: NaN };
}

/** Lends `work` a new tab in a new process. */
export async function withTab(context, url, work) {
  const session = await context.browser().newBrowserCDPSession();
  const page = await context.newPage();
  await page.goto(url);
  const call = (name, ...args) =>
    page.evaluate(([name, args]) => globalThis.bench[name](...args), [name, args]);
  const memory = () => largestRenderer(session);
  const empty = await memory();

  const result = await work({
    call,
    stage: (items) => call('stage', JSON.stringify(items)),
    /** Megabytes above the empty page. */
    async memory() {
      const { peak, now } = await memory();
      return { peak: peak - empty.now, now: now - empty.now };
    },
  });

  const { id } = await memory();
  await page.close();
  // A process that lingered would pass its peak on to the next tab's reading.
  for (let tries = 0; readMemory(id) && tries < 100; tries++) await sleep(100);
  await session.detach();
  return result;
}
