// Opens the benchmark's page, and reads the memory of its process where the system is Linux.

import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

function readMemory(id) {
  try {
    const status = readFileSync(`/proc/${id}/status`, 'utf8');
    const megabytes = (field) => (status.match(`${field}:\\s+(\\d+) kB`)[1] * 1024) / 1e6;
    return { peak: megabytes('VmHWM'), now: megabytes('VmRSS') };
  } catch {
    return undefined;
  }
}

const BUSY_MS = 300;
/** Chromium resets the system's record of the peak now and then, so it is read this often. */
const PEAK_EVERY_MS = 250;

/**
 * The process of a page and its workers: the renderer that gets busy when the page does. Another
 * may be starting at the same time, so this tries until only one is.
 */
async function findProcess(browser, page) {
  const session = await browser.newBrowserCDPSession();
  const renderers = async () =>
    (await session.send('SystemInfo.getProcessInfo')).processInfo.filter(
      ({ type }) => type === 'renderer',
    );
  try {
    for (let tries = 0; tries < 20; tries++) {
      const before = new Map((await renderers()).map(({ id, cpuTime }) => [id, cpuTime]));
      await page.evaluate((ms) => {
        for (const end = performance.now() + ms; performance.now() < end;);
      }, BUSY_MS);
      const busy = (await renderers()).filter(
        ({ id, cpuTime }) => 1000 * (cpuTime - (before.get(id) ?? 0)) > BUSY_MS / 10,
      );
      if (busy.length === 1) return busy[0].id;
    }
    throw new Error("The tab's process can't be told from the others.");
  } finally {
    await session.detach();
  }
}

/** Lends `work` a new tab in a new process. */
export async function withTab(context, url, work) {
  const page = await context.newPage();
  await page.goto(url);
  const call = (name, ...args) =>
    page.evaluate(([name, args]) => globalThis.bench[name](...args), [name, args]);
  const id = await findProcess(context.browser(), page);
  const empty = readMemory(id)?.now;
  let peak = 0;
  /** Megabytes above the empty page; NaN where they can't be read. */
  function memory() {
    const read = readMemory(id);
    peak = Math.max(peak, read?.peak - empty);
    return { peak, now: read?.now - empty };
  }
  const watch = setInterval(memory, PEAK_EVERY_MS).unref();

  const result = await work({
    page,
    call,
    stage: (items) => call('stage', JSON.stringify(items)),
    memory,
  });

  clearInterval(watch);
  await page.close();
  // The next tab must neither inherit this process, with its peak, nor compete with it.
  for (let tries = 0; readMemory(id) && tries < 100; tries++) await sleep(100);
  return result;
}
