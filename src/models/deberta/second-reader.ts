/** A second reader: it reads again the pairs that the first is in doubt of, and adds its logits. */

import type { Manifest, SecondReader } from '../../packs/manifest.js';
import { refusePack } from '../check-tensor.js';
import { calibrate } from '../create-scorer.js';
import type { Joint, JointDesign, JointInput } from '../joint-design.js';
import type { Design, Network, Tensors } from '../network.js';
import { PairEncoder } from '../pair-encoder.js';
import { detach } from '../roberta-weights.js';
import { createDeberta } from './deberta.js';

const PREFIX = 'second.';

function secondTensors(tensors: Tensors): Tensors {
  const own = [...tensors].filter(([name]) => name.startsWith(PREFIX));
  return new Map(own.map(([name, tensor]) => [name.slice(PREFIX.length), tensor]));
}

function createReaders(
  first: Joint,
  tensors: Tensors,
  manifest: Manifest,
  second: SecondReader,
): Network<JointInput> {
  const tokenizer = tensors.get('tokenizer') ?? refusePack(`it has no tensor ${PREFIX}tokenizer`);
  const encoder = new PairEncoder(detach(tokenizer).slice().buffer, second);
  const deberta = createDeberta(second.sizes, tensors);

  function inDoubt(logits: Float32Array): boolean {
    const { correct } = calibrate(logits, manifest);
    return Math.max(correct, 1 - correct) < second.doubtBelow;
  }

  /** Changes `all` in place. A pair that is too long in the second's tokens keeps its logits. */
  async function reread(inputs: readonly JointInput[], all: Float32Array[]): Promise<void> {
    const doubted = inputs
      .map(({ pair }, at) => ({ pair, logits: all[at]! }))
      .filter(({ logits }) => inDoubt(logits))
      .map((it) => ({ ...it, ids: encoder.encode(it.pair).ids }))
      .filter(({ ids }) => ids.length <= second.sizes.positions);
    const again = await deberta.logits(doubted.map((it) => it.ids));
    doubted.forEach(({ pair, logits }, at) => {
      const aligned = first.aligner.scores(pair);
      const fromFirst = (label: number) =>
        second.firstShare * logits[label]! + second.alignerShare * aligned[label]!;
      logits.set(again[at]!.map((score, label) => score + fromFirst(label)));
    });
  }

  return {
    async logits(inputs) {
      const all = await first.logits(inputs);
      await reread(inputs, all);
      return all;
    },
    async trace(input, options) {
      const trace = await first.trace(input, options);
      await reread([input], [trace.logits]);
      return trace;
    },
    dispose() {
      first.dispose();
      deberta.dispose();
    },
  };
}

export function withSecondReader(
  first: JointDesign,
  manifest: Manifest,
  second: SecondReader,
): Design<JointInput> {
  return {
    encoder: () => first.encoder(),
    createNetwork(tensors) {
      const network = first.createNetwork(tensors);
      try {
        return createReaders(network, secondTensors(tensors), manifest, second);
      } catch (error) {
        network.dispose();
        throw error;
      }
    },
  };
}
