// The warm grade and the batch on the GPU, beside onnxruntime-web's WebGPU provider and beside WASM.

import { checkAgreement, interleave, LENGTHS, middle } from './measures.mjs';
import { figure, printTable, ratio } from './report.mjs';

const SIDES = ['gpuLibrary', 'gpuPeer', 'library'];
const HEADER = ['WebGPU', 'peer', 'WASM'];
const SOFTWARE = /swiftshader|llvmpipe|lavapipe|software|basic render/i;
/** All that a software adapter is asked for. */
const TRIAL = { tokens: 12, answers: 2 };

/** Headless Chromium leaves the GPU alone unless it is told otherwise. */
export const GPU_FLAGS = [
  '--enable-gpu',
  '--ignore-gpu-blocklist',
  ...(process.platform === 'linux'
    ? ['--enable-features=Vulkan', '--use-angle=vulkan', '--disable-vulkan-surface']
    : []),
];

/** Runs in the page. */
async function describeAdapter() {
  const info = (await navigator.gpu?.requestAdapter({ powerPreference: 'high-performance' }))?.info;
  const parts = info && [info.vendor, info.architecture, info.description];
  return parts && [...parts, info.isFallbackAdapter && 'software'].filter(Boolean).join(' ');
}

async function timeSides(tab, rounds, items, warmUp) {
  // The peer compiles shaders for each new shape, which is no part of a warm figure.
  await tab.stage(items());
  for (const side of warmUp) await tab.call('time', side);
  const times = await interleave(
    SIDES,
    rounds,
    (side) => tab.call('time', side),
    () => tab.stage(items()),
  );
  return SIDES.map((side) => times[side]);
}

async function measureSides(tab, { workload, rounds, answers, software }, lengths, print) {
  const warmUp = software ? [] : SIDES.slice(0, 2);
  const rows = [];
  for (const length of lengths) {
    const times = await timeSides(tab, rounds.warm, () => [workload.ofLength(length)], warmUp);
    const [ours, peer, wasm] = times;
    rows.push([length, ...times.map(middle), ratio(peer, ours), ratio(wasm, ours)]);
  }
  const header = ['tokens', ...HEADER, 'peer / WebGPU', 'WASM / WebGPU'];
  print('One warm grade on the GPU, ms', header, rows);

  const items = workload.answers(answers);
  const times = await timeSides(tab, rounds.batch, () => items, warmUp);
  const rates = times.map((side) => side.map((time) => (1000 * answers) / time));
  print(
    `${figure(answers)} distinct answers on the GPU, answers a second`,
    [...HEADER, 'WebGPU / peer'],
    [[...rates.map(middle), ratio(rates[0], rates[1])]],
  );
}

export function measureWebGpu(setup) {
  return setup.inTab(async (tab) => {
    const { workload, software } = setup;
    const adapter = await tab.page.evaluate(describeAdapter);
    if (!software && (adapter === undefined || SOFTWARE.test(adapter))) {
      console.error(
        `\nChromium offers no hardware GPU (${adapter ?? 'no adapter'}), so there is nothing to time.\n` +
          'Add --software to try the benchmark itself on the software adapter.',
      );
      process.exitCode = 1;
      return;
    }
    console.log(`\nThe adapter is ${adapter}.`);
    const short = () => workload.ofLength(TRIAL.tokens);
    await tab.stage([short()]);
    for (const side of [...SIDES, 'network']) await tab.call('start', side);
    await checkAgreement(tab, software ? [short()] : workload.answers(20), 'gpuPeer');
    if (!software) return measureSides(tab, setup, LENGTHS, printTable);

    const trial = {
      workload: { ...workload, answers: (count) => Array.from({ length: count }, short) },
      rounds: { warm: 1, batch: 1 },
      answers: TRIAL.answers,
      software,
    };
    await measureSides(tab, trial, [TRIAL.tokens], (title) => console.log(`Ran: ${title}.`));
    console.log('A software adapter says nothing of a GPU, so no time is shown.');
  });
}
