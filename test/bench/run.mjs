// Times this library beside onnxruntime-web in one Chromium. docs/performance.md gives the method.

import { existsSync } from 'node:fs';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright-core';
import { measureEngines } from './engines.mjs';
import { measureLimits } from './limits.mjs';
import { measureBatch, measureGrowth, measureStart, measureWarm } from './measures.mjs';
import { measureReferences } from './references.mjs';
import { FOLDER, buildSite, serveSite } from './site.mjs';
import { withTab } from './tabs.mjs';
import { measureTiers } from './tiers.mjs';
import { GPU_FLAGS, measureWebGpu } from './webgpu.mjs';
import { createWorkload } from './workload.mjs';

const USAGE = `Usage: npm run bench -- [options]

  --quick       fewer rounds and cases, and a batch of 160
  --only NAMES  some of start, warm, batch and tiers, which are the default, and of
                webgpu, references, limits, engines and growth
  --data FILE   a grading set, .jsonl or .jsonl.gz; may be repeated
  --rounds N    the rounds of every measurement
  --answers N   the size of the batch
  --software    try webgpu on Chromium's software adapter, and show no times`;

const MEASURES = {
  start: measureStart,
  warm: measureWarm,
  batch: measureBatch,
  tiers: measureTiers,
  webgpu: measureWebGpu,
  references: measureReferences,
  limits: measureLimits,
  engines: measureEngines,
  growth: measureGrowth,
};
const FULL = { answers: 1000, rounds: { start: 7, warm: 15, batch: 3 } };
const QUICK = { answers: 160, rounds: { start: 3, warm: 5, batch: 2 } };
const DEFAULT_DATA = ['training/data/courses.jsonl', 'training/data/primary.jsonl'];

function stop(message) {
  console.error(message);
  process.exit(2);
}

function readOptions() {
  const text = { type: 'string' };
  const options = {
    quick: { type: 'boolean' },
    software: { type: 'boolean' },
    only: text,
    data: { ...text, multiple: true },
    rounds: text,
    answers: text,
  };
  let given;
  try {
    given = parseArgs({ options }).values;
  } catch {
    stop(USAGE);
  }
  const count = (value, least) =>
    Number.isInteger(+value) && +value >= least ? +value : stop(USAGE);
  const only = (given.only ?? 'start,warm,batch,tiers').split(',');
  if (!only.every((name) => Object.hasOwn(MEASURES, name))) stop(USAGE);
  const plan = given.quick ? QUICK : FULL;
  const rounds = given.rounds && count(given.rounds, 1);
  return {
    only,
    quick: given.quick,
    software: given.software,
    data: given.data?.map((path) => resolve(process.env.INIT_CWD ?? '.', path)) ?? DEFAULT_DATA,
    answers: count(given.answers ?? plan.answers, 2),
    rounds: rounds ? { start: rounds, warm: rounds, batch: rounds } : plan.rounds,
  };
}

const options = readOptions();
process.chdir(fileURLToPath(new URL('../../', import.meta.url)));
if (!existsSync('dist/cli.js')) stop('Run `npm run build` first.');
for (const path of options.data) if (!existsSync(path)) stop(`There is no file ${path}.`);

const [load] = loadavg();
const onGpu = options.only.includes('webgpu');
const site = await buildSite(onGpu ? ['wasm', 'webgpu'] : ['wasm']);
const workload = createWorkload(options.data, site);
const server = await serveSite();
// A profile on disk, since a private one would keep IndexedDB and the caches in memory.
const context = await chromium.launchPersistentContext(
  `${FOLDER}/profile`,
  site.launchOptions(onGpu && !options.software ? GPU_FLAGS : []),
);
try {
  console.log(
    `Chromium ${context.browser().version()} on ${availableParallelism()} cores of ${cpus()[0].model}, ` +
      `load ${load.toFixed(1)} beforehand. The peer is onnxruntime-web ${site.peerVersion}.\n` +
      "A ratio is the median of the rounds' ratios, with the lowest and the highest.",
  );
  const inTab = (work) => withTab(context, server.url, work);
  for (const [name, measure] of Object.entries(MEASURES)) {
    if (options.only.includes(name))
      await measure({ ...options, ...site, workload, server, inTab });
  }
} finally {
  await context.close();
  server.close();
}
