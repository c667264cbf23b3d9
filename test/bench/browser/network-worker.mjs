// This library's network alone, on token ids, with no tokenizer and no rules.

import { compute, load, selectedBackend, upload } from '../../../src/kernels/backend.js';
import { linear, loadMatrix } from '../../../src/kernels/ops.js';
import { startWasm } from '../../../src/kernels/wasm/start-wasm.js';
import { createRoberta } from '../../../src/models/roberta.js';
import { readTensors } from '../../../src/packs/safetensors.js';
import { randomFloats, randomMatrix, seeded } from '../../kernels/random-pack.js';
import { answerCalls } from './calls.mjs';

const PACK = '/gradelet/models/distilroberta/';

const fetchBytes = async (url) => (await fetch(url)).arrayBuffer();

let network;

/** Billions of operations a second. `work` returns how many it made. */
async function rate(work) {
  const start = performance.now();
  let operations = 0;
  while (performance.now() - start < 100) operations += await work();
  return operations / (performance.now() - start) / 1e6;
}

answerCalls({
  async load() {
    await startWasm(await fetchBytes('/kernels.wasm'));
    const { sizes, shards } = await (await fetch(`${PACK}manifest.json`)).json();
    const buffers = await Promise.all(shards.map(({ file }) => fetchBytes(PACK + file)));
    network = createRoberta(sizes, readTensors(buffers));
  },

  async logits(sequences) {
    return (await network.logits(sequences)).map((row) => [...row]);
  },

  /** The whole matrix product, from floats to floats, beside the bare instructions. */
  async rates(rows, outputs, inputs) {
    const { instance } = await WebAssembly.instantiate(await fetchBytes('/ceiling.wasm'));
    const backend = selectedBackend();
    const random = seeded(1);
    const [x, matrix, bias] = load(backend, () => [
      upload(randomFloats(random, rows * inputs), [rows, inputs]),
      loadMatrix(randomMatrix(random, outputs, inputs)),
      upload(randomFloats(random, outputs)),
    ]);
    const ceiling = await rate(() => instance.exports.spin(100_000));
    const product = await rate(async () => {
      await compute(backend, () => {
        linear(x, { matrix, bias });
        return [];
      });
      return 2 * rows * outputs * inputs;
    });
    for (const tensor of [x, matrix, bias]) tensor.dispose();
    return { product, ceiling };
  },
});
