// onnxruntime-web on one thread, with its model in the Cache API as transformers.js keeps it.

import { InferenceSession, Tensor, env } from '/peer/ort.wasm.bundle.min.mjs';
import { answerCalls } from './calls.mjs';

const MODEL = '/peer/model.onnx';
/** Sequences of one length run together, up to this many, so the peer pays for no padding. */
const BATCH = 8;

let session;

async function run(sequences) {
  const values = BigInt64Array.from(sequences.flat(), BigInt);
  const ids = new Tensor('int64', values, [sequences.length, sequences[0].length]);
  const [{ data }] = Object.values(await session.run({ ids }));
  return sequences.map((_, i) => [...data.subarray(5 * i, 5 * i + 5)]);
}

answerCalls({
  async load() {
    const cache = await caches.open('peer');
    if (!(await cache.match(MODEL))) await cache.add(MODEL);
    const model = await (await cache.match(MODEL)).arrayBuffer();
    env.wasm.numThreads = 1;
    session = await InferenceSession.create(model, { executionProviders: ['wasm'] });
  },

  async logits(sequences) {
    const logits = [];
    for (const places of Map.groupBy(sequences.keys(), (i) => sequences[i].length).values()) {
      while (places.length > 0) {
        const batch = places.splice(0, BATCH);
        const rows = await run(batch.map((i) => sequences[i]));
        batch.forEach((place, i) => (logits[place] = rows[i]));
      }
    }
    return logits;
  },
});
