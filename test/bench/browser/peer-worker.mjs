// onnxruntime-web on one thread or on the GPU, with its model in the Cache API as transformers.js keeps it.

import { answerCalls } from './calls.mjs';

/** Sequences of one length run together, up to this many, so the peer pays for no padding. */
const BATCH = { wasm: 8, webgpu: 32 };

let ort, session, batchSize;

async function run(sequences) {
  const values = BigInt64Array.from(sequences.flat(), BigInt);
  const ids = new ort.Tensor('int64', values, [sequences.length, sequences[0].length]);
  const [{ data }] = Object.values(await session.run({ ids }));
  return sequences.map((_, i) => [...data.subarray(5 * i, 5 * i + 5)]);
}

answerCalls({
  async load(provider) {
    ort = await import(`/peer/ort.${provider}.bundle.min.mjs`);
    batchSize = BATCH[provider];
    const url = `/peer/${provider}.onnx`;
    const cache = await caches.open('peer');
    if (!(await cache.match(url))) await cache.add(url);
    const model = await (await cache.match(url)).arrayBuffer();
    ort.env.wasm.numThreads = 1;
    session = await ort.InferenceSession.create(model, { executionProviders: [provider] });
  },

  async logits(sequences) {
    const logits = [];
    for (const places of Map.groupBy(sequences.keys(), (i) => sequences[i].length).values()) {
      while (places.length > 0) {
        const batch = places.splice(0, batchSize);
        const rows = await run(batch.map((i) => sequences[i]));
        batch.forEach((place, i) => (logits[place] = rows[i]));
      }
    }
    return logits;
  },
});
