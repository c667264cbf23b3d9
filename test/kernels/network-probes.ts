/** Probes of the whole network. All but the last two use a tiny random pack. */

import { memory } from '@tensorflow/tfjs-core';
import type { Network } from '../../src/models/network.js';
import { createRoberta } from '../../src/models/roberta.js';
import type { Manifest } from '../../src/packs/manifest.js';
import { takeTensors } from '../../src/packs/safetensors.js';
import { TINY, randomIds, randomPack, seeded } from './random-pack.js';
import { largestDifference, roberta } from './reference.js';

const idsOf = (length: number) => randomIds(seeded(length), length, TINY.vocabulary);
const flatten = (arrays: Float32Array[]) => arrays.flatMap((array) => [...array]);

async function withNetwork<T>(work: (network: Network) => Promise<T>): Promise<T> {
  const tensors = randomPack(TINY);
  const network = createRoberta(TINY, tensors);
  // A network that still read the layers' bytes from the pack would now go wrong.
  for (const [name, { data }] of tensors) if (!/^(words|positions)\./.test(name)) data.fill(0);
  try {
    return await work(network);
  } finally {
    network.dispose();
  }
}

export function logitsError(lengths: number[]) {
  const sequences = lengths.map(idsOf);
  const expected = sequences.flatMap((ids) => roberta(TINY, randomPack(TINY), ids).logits);
  return withNetwork(async (it) =>
    largestDifference(flatten(await it.logits(sequences)), expected),
  );
}

export function logitsOf(sequences: number[][]) {
  return withNetwork(async (network) => (await network.logits(sequences)).map((row) => [...row]));
}

export function batchedAndAlone(lengths: number[]) {
  const sequences = lengths.map(idsOf);
  return withNetwork(async (network) => ({
    batched: flatten(await network.logits(sequences)),
    alone: flatten((await Promise.all(sequences.map((ids) => network.logits([ids])))).flat()),
  }));
}

export function traceErrors(length: number, layer: number, attention: boolean) {
  const ids = idsOf(length);
  return withNetwork(async (network) => {
    const trace = await network.trace(ids, { layer, attention });
    const expected = roberta(TINY, randomPack(TINY), ids);
    return {
      fromLogits: largestDifference(trace.logits, (await network.logits([ids]))[0]!),
      hidden: largestDifference(trace.hidden, expected.hidden[layer]!.flat()),
      mapSizes: trace.attention?.map((heads) => heads.map((map) => map.length)),
      maps:
        trace.attention &&
        largestDifference(flatten(trace.attention.flat()), expected.maps.flat(3)),
    };
  });
}

export async function tensorCounts() {
  const before = memory().numTensors;
  const counts = await withNetwork(async (network) => {
    const loaded = memory().numTensors;
    await network.logits([idsOf(3), idsOf(9)]);
    await network.trace(idsOf(5), { layer: 1, attention: true });
    await network.trace(idsOf(5), { layer: 0, attention: false });
    return { loaded, used: memory().numTensors };
  });
  return { before, ...counts, disposed: memory().numTensors };
}

/** Bytes that the back end holds after some lengths, and then after others in their range. */
export function heldBytes(first: number[], then: number[]) {
  return withNetwork(async (network) => {
    async function after(lengths: number[]) {
      for (const length of lengths) await network.logits([idsOf(length)]);
      const held = memory() as { arenaBytes?: number; numBytesAllocatedInGPU?: number };
      return held.arenaBytes ?? held.numBytesAllocatedInGPU!;
    }
    return { first: await after(first), then: await after(then) };
  });
}

export function useAfterDispose() {
  return withNetwork((network) => {
    network.dispose();
    return network.logits([idsOf(2)]);
  });
}

async function loadShipped() {
  const { sizes, shards } = (await (await fetch('/pack/manifest.json')).json()) as Manifest;
  const buffers = shards.map(async ({ file }) => (await fetch(`/pack/${file}`)).arrayBuffer());
  const loaded = await Promise.all(buffers);
  return { loaded, network: createRoberta(sizes, takeTensors(loaded)) };
}

export async function bytesLeftInShards() {
  const { loaded, network } = await loadShipped();
  network.dispose();
  return loaded.reduce((sum, shard) => sum + shard.byteLength, 0);
}

export async function shippedLogits(sequences: number[][]) {
  const { network } = await loadShipped();
  const logits = await network.logits(sequences);
  network.dispose();
  return logits.map((row) => [...row]);
}
